//! Finds the rows that an earlier row keeps from ever firing.

use super::coverage::covers;
use crate::errors::Errors;
use crate::model::{Effect, Machine, Owner, Row, Trigger};
use crate::parse::shape::Shape;
use crate::tokens::{Code, print};
use fsm_graph::{Check, Deadline, TickOrder};
use proc_macro2::TokenTree;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Shadows {
    /// For a state and a row that cannot fire in it, an earlier row that is the cause.
    blockers: BTreeMap<(usize, usize), usize>,
    /// The rows that can fire in some state, or that some state allows to be shadowed.
    excused: BTreeSet<usize>,
}

impl Shadows {
    pub fn find(machine: &Machine) -> Self {
        let mut shadows = Self::default();
        for state in 0..machine.states.len() {
            let allowed = machine.options.allowed.union(machine.states[state].variant.allowed);
            let done_rows = machine.done_rows(state);
            let later_done = done_rows
                .iter()
                .enumerate()
                .map(|(at, &row)| (row, (at > 0).then_some(done_rows[0])));
            for (row, blocker) in send_blockers(machine, state)
                .into_iter()
                .chain(tick_blockers(machine, state))
                .chain(later_done)
            {
                shadows.blockers.extend(blocker.map(|blocker| ((state, row), blocker)));
                if blocker.is_none() || allowed.contains(Check::Shadowed) {
                    shadows.excused.insert(row);
                }
            }
        }
        shadows
    }

    pub fn is_blocked(&self, state: usize, row: usize) -> bool {
        self.blockers.contains_key(&(state, row))
    }

    /// A row in error still counts as a way out, so that its target is not reported too.
    pub fn is_a_way_out(&self, state: usize, row: usize) -> bool {
        !self.is_blocked(state, row) || !self.excused.contains(&row)
    }

    pub fn report(&self, machine: &Machine, errors: &mut Errors) {
        let shadowed = self.blockers.iter().filter(|((_, row), _)| !self.excused.contains(row));
        let shadowed: BTreeMap<usize, usize> =
            shadowed.rev().map(|(&(_, row), &blocker)| (row, blocker)).collect();
        for (row, blocker) in shadowed {
            let (row, blocker) = (&machine.rows[row], &machine.rows[blocker]);
            errors.add(&row.head.source, message(machine, row, blocker));
        }
    }
}

fn message(machine: &Machine, row: &Row, blocker: &Row) -> String {
    let same_owner = row.owner == blocker.owner;
    let place = if same_owner {
        "above it".to_owned()
    } else {
        format!("on `{}`", machine.name(blocker.owner))
    };
    let (cause, advice) = match &blocker.head.trigger {
        _ if same_owner && row.label() == blocker.label() => {
            ("is the same", "remove one, or tell them apart with a guard")
        }
        Trigger::After(_) => {
            ("always leaves first", "shorten this time, give that row a guard, or remove this one")
        }
        Trigger::On(_) | Trigger::Defer(_) if same_owner => {
            ("takes the event first", "move this row above that one, or remove it")
        }
        Trigger::On(_) | Trigger::Defer(_) => (
            "takes the event first, and so does some row in each other state that shares this one",
            "remove it",
        ),
        _ if same_owner => ("always fires first", "move this row above that one, or remove it"),
        _ => ("always fires first", "give that row a condition, or remove this one"),
    };
    format!("`{}` can never fire: `{}` {place} {cause}; {advice}", row.label(), blocker.label())
}

fn send_blockers(machine: &Machine, state: usize) -> Vec<(usize, Option<usize>)> {
    let (mut unguarded, mut shapes): (Vec<usize>, Vec<&Shape>) = (Vec::new(), Vec::new());
    let mut guarded: Vec<usize> = Vec::new();
    let mut blockers = Vec::new();
    for index in machine.send_rows(state) {
        let row = &machine.rows[index];
        let Some(pattern) = row.pattern() else { continue };
        // Of several rows that cover it only together, the last completes the cover.
        let completes_cover = || {
            let counts: Vec<usize> = (1..=shapes.len()).collect();
            unguarded
                .get(counts.partition_point(|&count| !covers(&shapes[..count], &pattern.shape)))
                .copied()
        };
        let blocker = covers(&shapes, &pattern.shape).then(completes_cover).flatten();
        let repeated =
            || guarded.iter().copied().find(|&earlier| repeats(&machine.rows[earlier], row));
        blockers.push((index, blocker.or_else(repeated)));
        if row.is_guarded() {
            guarded.push(index);
        } else {
            unguarded.push(index);
            shapes.push(&pattern.shape);
        }
    }
    blockers
}

fn tick_blockers(machine: &Machine, state: usize) -> Vec<(usize, Option<usize>)> {
    let mut order = TickOrder::default();
    // A `when(true)` whose target is active: it ends its owner's priority list.
    let mut ends_list: Option<usize> = None;
    // The rows that end the tick if their condition holds, since anything last changed the world.
    let mut decisive: Vec<usize> = Vec::new();
    let mut blockers = Vec::new();
    for index in machine.tick_rows(state) {
        let row = &machine.rows[index];
        let clock_owner = if row.owner == Owner::Machine { Owner::State(state) } else { row.owner };
        let deadline = match &row.head.trigger {
            Trigger::After(time) | Trigger::Every(time) => time
                .nanos
                .map(|nanos| Deadline { depth: machine.chain(clock_owner).count(), nanos }),
            _ => None,
        };
        let same_owner = |earlier: &usize| machine.rows[*earlier].owner == row.owner;
        let outranked =
            ends_list.filter(|_| matches!(row.head.trigger, Trigger::When(_))).filter(same_owner);
        let repeated = || {
            decisive
                .iter()
                .copied()
                .filter(same_owner)
                .find(|&earlier| repeats(&machine.rows[earlier], row))
        };
        // `u64::MAX` stands in for a time that is in error.
        let deadline = deadline.filter(|deadline| deadline.nanos != u64::MAX);
        blockers.push((index, order.blocker(deadline).or(outranked).or_else(repeated)));

        match (&row.head.trigger, &row.effect) {
            (_, Effect::Work(_) | Effect::Choose { moves: false, .. }) => decisive.clear(),
            (Trigger::When(condition), _) if !condition.is_literally_true() => decisive.push(index),
            (Trigger::When(_), _) if outranked.is_some() => {}
            (Trigger::When(_), _) if machine.is_satisfied(row, state) => ends_list = Some(index),
            // An earlier satisfied row can end the list before this one, and the tick then goes on.
            (Trigger::When(_), _) if may_be_skipped(machine, state, index) => {
                ends_list = Some(index)
            }
            (Trigger::When(_) | Trigger::Update, _) => order.always_fires(index),
            (Trigger::After(_), _) if machine.always_leaves(row) => match deadline {
                Some(deadline) if !row.is_guarded() => order.leaves_at(deadline, index),
                _ => decisive.push(index),
            },
            _ => {}
        }
    }
    blockers
}

fn may_be_skipped(machine: &Machine, state: usize, row: usize) -> bool {
    let first = machine.node(machine.rows[row].owner).rows.start;
    machine.rows[first..row].iter().any(|earlier| machine.is_satisfied(earlier, state))
}

/// Whether a row asks the same question as an earlier one. A call may give another answer the
/// second time, as a dice roll does, so with one in it only a copy of the whole row counts.
fn repeats(earlier: &Row, later: &Row) -> bool {
    let comparable = earlier.head.guard.is_some() == later.head.guard.is_some();
    if !comparable || earlier.label() != later.label() {
        return false;
    }
    let trigger = match &later.head.trigger {
        Trigger::When(condition) => Some(condition),
        Trigger::After(time) => Some(&time.code),
        _ => None,
    };
    let may_call =
        |code: &Code| code.tokens.iter().any(|token| matches!(token, TokenTree::Group(_)));
    let is_pure = !trigger.into_iter().chain(&later.head.guard).any(may_call);
    is_pure || print(&earlier.head.source.tokens) == print(&later.head.source.tokens)
}
