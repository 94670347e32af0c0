//! The default checks on a graph, one function each.

use crate::Graph;
use crate::graph::flood;
use alloc::vec::Vec;

/// A check that `allow` can turn off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// No path leads to a state.
    Unreachable,
    /// A state is not terminal and has no transition.
    DeadEnd,
    /// A loop of states has no way out.
    Trap,
    /// An earlier row keeps a row from ever firing.
    Shadowed,
    /// No row names some event.
    UnusedEvent,
}

impl Check {
    /// Every check.
    pub const ALL: [Self; 5] =
        [Self::Unreachable, Self::DeadEnd, Self::Trap, Self::Shadowed, Self::UnusedEvent];

    /// The name that users write in `allow`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unreachable => "unreachable",
            Self::DeadEnd => "dead_end",
            Self::Trap => "trap",
            Self::Shadowed => "shadowed",
            Self::UnusedEvent => "unused_event",
        }
    }

    /// The check that has this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|check| check.name() == name).copied()
    }
}

/// A set of checks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CheckSet(u8);

impl CheckSet {
    /// Adds a check.
    pub fn insert(&mut self, check: Check) {
        self.0 |= 1 << check as u8;
    }

    /// Whether the set has this check.
    pub fn contains(self, check: Check) -> bool {
        self.0 & (1 << check as u8) != 0
    }

    /// The checks in either set.
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A check that failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// No path leads to this state from the initial one, or from one that allows the check.
    Unreachable(usize),
    /// This state is not terminal and has no transition.
    DeadEnd(usize),
    /// These states, in declaration order, form a loop with no way out.
    Trap(Vec<usize>),
}

impl Graph {
    /// Runs every graph check that is not allowed, in time linear in the size of the graph.
    pub fn findings(&self) -> Vec<Finding> {
        let unreachable = self.unreachable().into_iter().map(Finding::Unreachable);
        let dead_ends = self.dead_ends().into_iter().map(Finding::DeadEnd);
        unreachable.chain(dead_ends).chain(self.traps().into_iter().map(Finding::Trap)).collect()
    }

    fn allows(&self, state: usize, check: Check) -> bool {
        self.states[state].allowed.contains(check)
    }

    fn unreachable(&self) -> Vec<usize> {
        let roots = self
            .states_where(|state| state == self.initial || self.allows(state, Check::Unreachable));
        let reached = flood(&self.first_visits(), &roots);
        self.states_where(|state| !reached[state])
    }

    fn dead_ends(&self) -> Vec<usize> {
        self.states_where(|index| {
            let state = &self.states[index];
            !state.terminal && state.edges.is_empty() && !self.allows(index, Check::DeadEnd)
        })
    }

    fn traps(&self) -> Vec<Vec<usize>> {
        let meant_to_end = self.states.iter().any(|state| state.terminal);
        let mut loops = if meant_to_end { self.closed_loops() } else { Vec::new() };
        loops.retain(|members| !members.iter().any(|&state| self.allows(state, Check::Trap)));
        loops
    }
}
