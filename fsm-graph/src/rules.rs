//! Proves the rules of `assert`, or finds the shortest path that breaks one.

use crate::graph::flood;
use crate::{Edge, EdgeKind, Graph, Path};

/// A claim about two sets of states, a subject and an object. A path has at least one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Every path from the initial state to a subject includes an object.
    Requires,
    /// No path leads from a subject to an object.
    Forbids,
    /// From every subject, some path leads to an object.
    Reaches,
}

/// The evidence against a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    /// The shortest path that `Requires` or `Forbids` rules out.
    Path(Path),
    /// A subject of `Reaches` from which no path leads to an object.
    Stranded {
        /// The subject: of those that fail, the nearest to the initial state.
        state: usize,
        /// The shortest way to it, unless it is the initial state or none leads there.
        approach: Option<Path>,
    },
}

impl Graph {
    /// Looks for evidence against a rule. `None` means that the rule holds.
    pub fn breach(&self, subjects: &[usize], rule: Rule, objects: &[usize]) -> Option<Breach> {
        match rule {
            Rule::Requires => self.way_round(subjects, objects).map(Breach::Path),
            Rule::Forbids => {
                self.shortest_path(subjects, &|_| true, &self.membership(objects)).map(Breach::Path)
            }
            Rule::Reaches => self.stranded(subjects, objects),
        }
    }

    fn way_round(&self, goals: &[usize], avoided: &[usize]) -> Option<Path> {
        let (is_goal, is_avoided) = (self.membership(goals), self.membership(avoided));
        if is_avoided[self.initial] {
            return None;
        }
        let usable = |edge: &Edge| edge.kind == EdgeKind::Enters && !is_avoided[edge.target];
        self.shortest_path(&[self.initial], &usable, &is_goal)
    }

    fn stranded(&self, subjects: &[usize], objects: &[usize]) -> Option<Breach> {
        let leads_there = flood(&self.sources(), objects);
        let has_way = |state: usize| self.states[state].edges.iter().any(|e| leads_there[e.target]);
        let mut stranded = subjects.to_vec();
        stranded.retain(|&state| !has_way(state));
        let first = *stranded.first()?;
        let is_stranded = self.membership(&stranded);
        if is_stranded[self.initial] {
            return Some(Breach::Stranded { state: self.initial, approach: None });
        }
        let enters = |edge: &Edge| edge.kind == EdgeKind::Enters;
        let approach = self.shortest_path(&[self.initial], &enters, &is_stranded);
        let last_hop = approach.as_ref().and_then(|path| path.hops.last());
        Some(Breach::Stranded { state: last_hop.map_or(first, |hop| hop.target), approach })
    }
}
