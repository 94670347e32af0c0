//! States, the moves between them, and shortest paths.

use crate::CheckSet;
use alloc::{vec, vec::Vec};

/// A machine as a directed graph. States are named by their position.
#[derive(Clone, Debug)]
pub struct Graph {
    /// Every state, in declaration order.
    pub states: Vec<State>,
    /// The state that runs begin in.
    pub initial: usize,
}

/// A state and the moves that leave it.
#[derive(Clone, Debug, Default)]
pub struct State {
    /// Whether the machine is meant to end here.
    pub terminal: bool,
    /// The checks that are off for this state.
    pub allowed: CheckSet,
    /// The moves that leave it, in the order that they are tried.
    pub edges: Vec<Edge>,
}

/// One possible move. Guards count as possibly true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The state that it enters.
    pub target: usize,
    /// The caller's number for the row that makes the move.
    pub row: usize,
    /// Whether it can be the first visit to its target.
    pub kind: EdgeKind,
}

/// Whether a move can be the first visit to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeKind {
    /// It can.
    Enters,
    /// It cannot: history only brings back a state that was active before.
    Restores,
}

/// A walk through the graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// Where it begins.
    pub start: usize,
    /// Its moves, in order.
    pub hops: Vec<Edge>,
}

impl Graph {
    /// The shortest path of one step or more from any of `starts` to a goal, over `usable` edges.
    pub(crate) fn shortest_path(
        &self,
        starts: &[usize],
        usable: &dyn Fn(&Edge) -> bool,
        is_goal: &[bool],
    ) -> Option<Path> {
        let mut seen = self.membership(starts);
        let mut reached_by: Vec<Option<(usize, Edge)>> = vec![None; self.states.len()];
        let (mut frontier, mut visited) = (starts.to_vec(), 0);
        while let Some(&state) = frontier.get(visited) {
            visited += 1;
            for &edge in &self.states[state].edges {
                if !usable(&edge) {
                    continue;
                }
                if is_goal[edge.target] {
                    let mut path = Path { start: state, hops: vec![edge] };
                    while let Some((earlier, hop)) = reached_by[path.start] {
                        path.start = earlier;
                        path.hops.push(hop);
                    }
                    path.hops.reverse();
                    return Some(path);
                }
                if !core::mem::replace(&mut seen[edge.target], true) {
                    reached_by[edge.target] = Some((state, edge));
                    frontier.push(edge.target);
                }
            }
        }
        None
    }

    /// For each state, whether it is one of `members`.
    pub(crate) fn membership(&self, members: &[usize]) -> Vec<bool> {
        let mut is_member = vec![false; self.states.len()];
        for &member in members {
            is_member[member] = true;
        }
        is_member
    }

    /// The states that pass a test, in order.
    pub(crate) fn states_where(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.states.len()).filter(|&state| test(state)).collect()
    }

    /// For each state, the states that a move from it can be the first visit to.
    pub(crate) fn first_visits(&self) -> Vec<Vec<usize>> {
        let targets = |state: &State| {
            let entering = state.edges.iter().filter(|edge| edge.kind == EdgeKind::Enters);
            entering.map(|edge| edge.target).collect()
        };
        self.states.iter().map(targets).collect()
    }

    /// For each state, the states with a move to it.
    pub(crate) fn sources(&self) -> Vec<Vec<usize>> {
        let mut sources = vec![Vec::new(); self.states.len()];
        for (source, state) in self.states.iter().enumerate() {
            for edge in &state.edges {
                sources[edge.target].push(source);
            }
        }
        sources
    }
}

/// For each state, whether `next` leads to it from `starts` in any number of steps, or none.
pub(crate) fn flood(next: &[Vec<usize>], starts: &[usize]) -> Vec<bool> {
    let mut seen = vec![false; next.len()];
    let mut pending = starts.to_vec();
    while let Some(state) = pending.pop() {
        if !core::mem::replace(&mut seen[state], true) {
            pending.extend_from_slice(&next[state]);
        }
    }
    seen
}
