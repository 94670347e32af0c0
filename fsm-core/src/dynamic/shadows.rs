//! This module finds the transitions that an earlier one keeps from ever firing. As in the derive, a
//! shared transition is reported only if that is so in every state that has it.

use super::model::{Condition, Model, TransitionEntry, Trigger};
use super::prelude::*;
use super::report::Report;
use super::wording::Quoted;
use fsm_graph::{Check, Deadline, Owner, RowOrder, TickOrder};
use std::collections::{BTreeMap, HashMap};

/// Transitions are named by their position in the model.
pub(super) struct Shadows {
    /// For each state, the transitions that cannot fire in it, in order.
    blocked: Vec<Vec<usize>>,
    /// For each transition, what keeps it from firing, in the first state where something does.
    blockers: Vec<Option<Blocker>>,
    /// For each transition, whether it can fire in some state, or some state lets it be shadowed.
    excused: Vec<bool>,
}

/// An earlier transition, and how it keeps a later one from firing.
#[derive(Clone, Copy)]
enum Blocker {
    Fires(usize),
    Same(usize),
}

type Verdicts = Vec<(usize, Option<usize>)>;

impl Shadows {
    pub(super) fn find(model: &Model) -> Self {
        let count = model.transitions.len();
        let (mut blockers, mut excused) = (std::vec![None; count], std::vec![false; count]);
        let originals = originals(model);
        let blocked = (0..model.states.len()).map(|state| {
            // An incomplete owner has lost some transitions, so their numbers would mislead.
            let is_excused = (model.nodes_around(state))
                .any(|node| node.is_incomplete || node.allowed.contains(Check::Shadowed));
            let mut blocked = Vec::new();
            for (position, earlier) in
                in_ticks(model, state).into_iter().chain(in_sends(model, state))
            {
                let blocker =
                    earlier.map(Blocker::Fires).or(originals[position].map(Blocker::Same));
                excused[position] |= is_excused || blocker.is_none();
                blockers[position] = blockers[position].or(blocker);
                blocked.extend(blocker.map(|_| position));
            }
            blocked.sort_unstable();
            blocked
        });
        Self { blocked: blocked.collect(), blockers, excused }
    }

    /// A transition in error still counts as a way out, so that its target is not reported too.
    pub(super) fn is_a_way_out(&self, state: usize, transition: usize) -> bool {
        !self.excused[transition] || self.blocked[state].binary_search(&transition).is_err()
    }

    pub(super) fn report(&self, model: &Model, report: &mut Report) {
        for (position, entry) in model.transitions.iter().enumerate() {
            if let Some(blocker) = self.blockers[position].filter(|_| !self.excused[position]) {
                report.add(entry.at, message(model, position, blocker));
            }
        }
    }
}

fn message(model: &Model, position: usize, blocker: Blocker) -> String {
    let (Blocker::Fires(earlier) | Blocker::Same(earlier)) = blocker;
    let (entry, first) = (&model.transitions[position], &model.transitions[earlier]);
    let is_sibling = entry.owner == first.owner;
    let name = |position: usize, with_owner: bool| {
        let owner = model.transitions[position].owner;
        let node = model.node(owner);
        let number = position - node.transitions.start + 1;
        match owner {
            Owner::Machine if with_owner => format!("shared transition {number}"),
            _ if with_owner => format!("transition {number} of {}", Quoted(&node.name)),
            _ => format!("transition {number}"),
        }
    };
    let (this, earlier) = (name(position, true), name(earlier, !is_sibling));
    let verb = if model.stays(first) || first.owner != entry.owner { "fires" } else { "leaves" };
    let cause = match (blocker, first.trigger) {
        (Blocker::Same(_), _) => format!("{earlier} is the same; remove one"),
        (_, Trigger::On(event)) => {
            let event = Quoted(&model.events[event]);
            if is_sibling {
                format!("{earlier} takes {event} first; move it up, remove it")
            } else {
                format!("each of its states takes {event} first, as in {earlier}; remove it")
            }
        }
        _ if is_sibling => format!("{earlier} always {verb} first; move it up, remove it"),
        _ => format!("{earlier} always {verb} first; give that one an `if`, remove this one"),
    };
    format!("{this} is shadowed, as {cause}, or put \"shadowed\" in `allow`")
}

/// For each transition, the earlier one of its owner that it is an exact copy of. A decision may
/// answer differently each time, so asking it twice is a mistake only in such a copy.
fn originals(model: &Model) -> Vec<Option<usize>> {
    let (mut seen, mut owner) = (BTreeMap::new(), Owner::Machine);
    let original = |(position, entry): (usize, &'_ TransitionEntry)| {
        if core::mem::replace(&mut owner, entry.owner) != entry.owner {
            seen.clear();
        }
        // Each copy of a timer that stays fires once.
        let repeats = matches!(entry.trigger, Trigger::After(_)) && model.stays(entry);
        if repeats || matches!(entry.condition, None | Some(Condition::Unread)) {
            return None;
        }
        let row = &model.rows[entry.first_row];
        let targets = [entry.then, entry.otherwise].map(|row| Some(model.rows[row?].target));
        let actions = &model.transitions[position].actions_text;
        let key = (entry.trigger, &row.trigger, &row.guard, targets, actions);
        Some(*seen.entry(key).or_insert(position)).filter(|&first| first != position)
    };
    model.transitions.iter().enumerate().map(original).collect()
}

fn in_sends(model: &Model, state: usize) -> Verdicts {
    let mut takers = HashMap::new();
    let verdict = |(position, entry): (usize, &TransitionEntry)| {
        let Trigger::On(event) = entry.trigger else { return None };
        let earlier = takers.get(&event).copied();
        if entry.is_certain() {
            takers.entry(event).or_insert(position);
        }
        Some((position, earlier))
    };
    model.transitions_in(state, RowOrder::InsideOut).filter_map(verdict).collect()
}

fn in_ticks(model: &Model, state: usize) -> Verdicts {
    let mut order = TickOrder::default();
    // The owner whose priority list may have ended at a row whose target is active.
    let mut satisfied_in = None;
    // The transition after which its owner's priority list is sure to have ended.
    let mut ends_list: Option<usize> = None;
    let verdict = |(position, entry): (usize, &TransitionEntry)| match entry.trigger {
        Trigger::On(_) => None,
        Trigger::After(nanos) => {
            // Groups have no timers, so every timer reads the state's clock.
            let deadline = Deadline { depth: 0, nanos };
            let earlier = order.blocker(Some(deadline));
            if entry.is_certain() && !model.stays(entry) {
                order.leaves_at(deadline, position);
            }
            Some((position, earlier))
        }
        Trigger::When => {
            let outranked = ends_list.filter(|&it| model.transitions[it].owner == entry.owner);
            let earlier = order.blocker(None).or(outranked);
            if entry.branches().any(|row| model.is_satisfied(row, state)) {
                satisfied_in = Some(entry.owner);
            }
            if entry.is_certain() && outranked.is_none() {
                if satisfied_in == Some(entry.owner) {
                    ends_list = Some(position);
                } else {
                    order.always_fires(position);
                }
            }
            Some((position, earlier))
        }
    };
    model.transitions_in(state, RowOrder::OutsideIn).filter_map(verdict).collect()
}
