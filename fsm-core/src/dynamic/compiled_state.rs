//! This module turns a state of the model into the form that a tick runs.
//!
//! `fsm-graph` is asked at load time for the order of the rows and for the [`Plan`] of each
//! transition. A tick then only walks lists of functions and slots, and never allocates.

use super::model::{Branch, Decision, State, TransitionEntry};
use super::prelude::*;
use super::registry::Registry;
use super::slots::{Slot, Slots};
use crate::rt::timers::{Mark, open_once};
use fsm_graph::{Chart, Owner, Plan, RowOrder, Target};

#[derive(Clone)]
pub(super) struct CompiledState<A, D> {
    pub(super) slot: Slot,
    /// The actions of each tick, in the order that they run.
    pub(super) actions: Box<[A]>,
    /// The entries of `transitions`, in the order that a tick tries them.
    pub(super) conditions: Box<[Condition<D>]>,
    pub(super) enter: Box<[A]>,
    pub(super) exit: Box<[A]>,
    /// The hooks of an agent that starts or stops in this state.
    pub(super) start_and_stop: Hooks,
}

/// When one entry of `transitions` fires, and where it leads.
#[derive(Clone)]
pub(super) struct Condition<D> {
    /// The deadline of its `after`. It is zero if there is none, so one comparison serves both.
    pub(super) opens_at: u64,
    pub(super) decision: Option<D>,
    /// Where it leads if the decision is false, and if it is true. The boxes keep a condition
    /// small, because every tick reads the conditions and few take a jump.
    pub(super) jumps: [Option<Box<Jump>>; 2],
    is_timed: bool,
}

/// A [`Plan`] in terms of slots.
#[derive(Clone)]
pub(super) struct Jump {
    pub(super) target: Slot,
    pub(super) row: u32,
    pub(super) hooks: Hooks,
}

/// The slots whose `exit` and `enter` actions run, in order, without those that have none.
///
/// The actions are not copied here, since a state with many actions and many transitions would
/// then take quadratic memory.
#[derive(Clone)]
pub(super) struct Hooks {
    pub(super) exits: Box<[Slot]>,
    pub(super) entries: Box<[Slot]>,
}

impl<A: Clone, D: Clone> CompiledState<A, D> {
    pub(super) fn new(position: usize, slots: &Slots, registry: &Registry<A, D>) -> Self {
        let model = &slots.model;
        let function = |&action: &usize| registry.actions[action].clone();
        let (mut actions, mut conditions) = (Vec::new(), Vec::new());
        for owner in model.row_owners(position, RowOrder::OutsideIn) {
            let Some(written) = model.position_of(owner).map(|at| &model.states[at]) else {
                continue;
            };
            let jump = |branch| Box::new(Jump::new(slots, owner, position, branch));
            actions.extend(written.actions.iter().map(function));
            conditions.extend(written.transitions.iter().map(|entry| {
                let jumps = [entry.otherwise.map(jump), entry.then.map(jump)];
                Condition::new(entry, jumps, &registry.decisions)
            }));
        }
        let exits = fsm_graph::exits(model, position, Owner::Machine);
        let entries = fsm_graph::entries(model, Owner::State(position), Owner::Machine);
        Self {
            slot: slots.slot_at(position),
            actions: actions.into(),
            conditions: conditions.into(),
            enter: model.states[position].enter.iter().map(function).collect(),
            exit: model.states[position].exit.iter().map(function).collect(),
            start_and_stop: Hooks::new(slots, &exits, &entries),
        }
    }
}

impl<D: Clone> Condition<D> {
    fn new(entry: &TransitionEntry, jumps: [Option<Box<Jump>>; 2], decisions: &[D]) -> Self {
        let decision = match entry.decision {
            Some(Decision::Registered(position)) => Some(decisions[position].clone()),
            Some(Decision::Unknown) | None => None,
        };
        Self {
            opens_at: entry.after.unwrap_or(0),
            decision,
            jumps,
            is_timed: entry.after.is_some(),
        }
    }
}

impl<D> Condition<D> {
    /// The time that the target's clock starts at, given this clock before and after the tick.
    #[inline]
    pub(super) fn overshoot(&self, before: u64, clock: u64) -> u64 {
        if !self.is_timed {
            return 0;
        }
        // An agent stores no marks. A timer that was open when the tick began counts as tried if it
        // has a decision, because only a decision can have declined it.
        let was_tried = self.decision.is_some() && before >= self.opens_at;
        let mark = if was_tried { Mark::Tried } else { Mark::Waiting };
        open_once(clock, self.opens_at, clock - before, mark).unwrap_or(0)
    }
}

impl Jump {
    fn new(slots: &Slots, owner: Owner, source: usize, branch: Branch) -> Self {
        let target = Target::Enter(Owner::State(branch.target));
        let Plan { exits, entries, .. } = Plan::new(&slots.model, owner, source, target);
        Self {
            target: slots.slot_at(branch.target),
            // The limit on a file's size keeps its rows far below `u32::MAX`.
            row: branch.row as u32,
            hooks: Hooks::new(slots, &exits, &entries),
        }
    }
}

impl Hooks {
    fn new(slots: &Slots, exits: &[Owner], entries: &[Owner]) -> Self {
        let with_actions = |owners: &[Owner], actions: fn(&State) -> &[usize]| {
            let positions = owners.iter().filter_map(|&owner| slots.model.position_of(owner));
            positions
                .filter(|&position| !actions(&slots.model.states[position]).is_empty())
                .map(|position| slots.slot_at(position))
                .collect()
        };
        Self {
            exits: with_actions(exits, |state| &state.exit),
            entries: with_actions(entries, |state| &state.enter),
        }
    }
}
