//! A state in the form that a tick runs: the functions themselves, and slots for targets.

use super::model::{Decision, Exit, State};
use super::prelude::*;
use super::registry::Registry;
use super::roster::{Roster, Slot};

#[derive(Clone)]
pub(super) struct Routine<A, D> {
    pub(super) actions: Box<[A]>,
    pub(super) tests: Box<[Test<D>]>,
    pub(super) enter: Box<[A]>,
    pub(super) exit: Box<[A]>,
}

#[derive(Clone)]
pub(super) struct Test<D> {
    /// Zero unless it is timed, so that one comparison serves every kind.
    pub(super) opens_at: u64,
    pub(super) decision: Option<D>,
    /// Where it leads if the decision is false, and if it is true.
    pub(super) jumps: [Option<Jump>; 2],
    timed: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) target: Slot,
    pub(super) row: u32,
}

impl<A: Clone, D: Clone> Routine<A, D> {
    pub(super) fn new(state: &State, roster: &Roster, registry: &Registry<A, D>) -> Self {
        let actions = |list: &[usize]| list.iter().map(|&a| registry.actions[a].clone()).collect();
        // The limit on a file's size keeps its rows far below `u32::MAX`.
        let jump = |exit: Exit| Jump { target: roster.slot_at(exit.target), row: exit.row as u32 };
        let tests = state.rules.iter().map(|rule| Test {
            opens_at: rule.after.unwrap_or(0),
            decision: match rule.decision {
                Some(Decision::Registered(position)) => Some(registry.decisions[position].clone()),
                Some(Decision::Unknown) | None => None,
            },
            jumps: [rule.otherwise.map(jump), rule.then.map(jump)],
            timed: rule.after.is_some(),
        });
        Self {
            actions: actions(&state.actions),
            tests: tests.collect(),
            enter: actions(&state.enter),
            exit: actions(&state.exit),
        }
    }
}

impl<D> Test<D> {
    /// What the target's clock starts at: the overshoot, if the deadline fell within this tick.
    #[inline]
    pub(super) fn carry(&self, clock_before: u64, clock: u64) -> u64 {
        // A timer with a decision that was open when the tick began has already been declined.
        let just_opened = clock_before < self.opens_at
            || (clock_before == self.opens_at && self.decision.is_none());
        if self.timed && just_opened { clock - self.opens_at } else { 0 }
    }
}
