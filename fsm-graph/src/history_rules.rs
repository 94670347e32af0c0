//! What the rules of `assert` must know about history, beyond the edges of the graph.
//!
//! An edge says that history may restore a state. Whether it can depends on where its group was last left.

use crate::{Edge, EdgeKind, Graph, Path};

/// How the moves of a graph use the history of one group.
pub struct GroupHistory<'a> {
    /// Whether a move from this state leaves the group, which then remembers that state.
    pub records: &'a dyn Fn(usize, &Edge) -> bool,
    /// Whether a move goes to the group's history. One that also leaves the group records first.
    pub recalls: &'a dyn Fn(&Edge) -> bool,
}

impl GroupHistory<'_> {
    fn restores(&self, edge: &Edge) -> bool {
        edge.kind == EdgeKind::Restores && (self.recalls)(edge)
    }
}

impl Graph {
    /// The shortest path on which a group's history brings back the initial state, with no visit to
    /// an avoided one.
    ///
    /// [`breach`](Self::breach) follows only first visits. That is enough for `Requires` of any other
    /// state, since a path has led to it before history can restore it. No path leads to the first
    /// visit of the initial state.
    #[doc(hidden)]
    pub fn return_by_history(&self, group: &GroupHistory, avoided: &[usize]) -> Option<Path> {
        let is_avoided = self.membership(avoided);
        if is_avoided[self.initial] {
            return None;
        }
        // The first move must record the initial state, and no later one may record another.
        let mut usable = self.clone();
        for (source, state) in usable.states.iter_mut().enumerate() {
            let is_first = source == self.initial;
            state.edges.retain(|edge| {
                let can_arrive = if edge.target == self.initial {
                    group.restores(edge)
                } else {
                    edge.kind == EdgeKind::Enters && !is_avoided[edge.target]
                };
                can_arrive && (group.records)(source, edge) == is_first
            });
        }
        usable.shortest_path(&[self.initial], &|_| true, &self.membership(&[self.initial]))
    }

    /// Removes the moves that restore a state in which the group is never left.
    #[doc(hidden)]
    pub fn remove_impossible_restores(&mut self, group: &GroupHistory) {
        let is_recorded =
            |state: usize| self.states[state].edges.iter().any(|edge| (group.records)(state, edge));
        let is_recorded = self.membership(&self.states_where(is_recorded));
        for state in &mut self.states {
            state.edges.retain(|edge| is_recorded[edge.target] || !group.restores(edge));
        }
    }
}
