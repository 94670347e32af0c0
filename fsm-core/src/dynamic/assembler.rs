//! This module writes the steps of one state. It works from the last step to the first, so that the
//! place where a test leads is always known by the time that the test is written.

use super::bind::Bound;
use super::marks::Timer;
use super::model::{Condition, Model, TransitionEntry, Trigger};
use super::prelude::*;
use super::steps::{Next, Step, Steps};
use fsm_graph::{Chart, Owner, RowOrder};

/// Where a test leads.
#[derive(Clone, Copy)]
enum Goal {
    /// The place from which this many steps remain.
    Remaining(usize),
    Row(usize),
}

const END: Goal = Goal::Remaining(0);

pub(super) struct Assembler<'a, A, D> {
    model: &'a Model,
    bound: &'a Bound<A, D>,
    state: usize,
    /// The steps so far, last first.
    steps: Vec<Step<A, D>>,
}

impl<'a, A: Clone, D: Clone> Assembler<'a, A, D> {
    pub(super) fn new(model: &'a Model, bound: &'a Bound<A, D>, state: usize) -> Self {
        Self { model, bound, state, steps: Vec::new() }
    }

    /// The steps of a tick: each owner's actions and then its transitions, from the outside in.
    pub(super) fn tick(mut self, timers: &[Timer]) -> Steps<A, D> {
        for owner in self.model.row_owners(self.state, RowOrder::OutsideIn).into_iter().rev() {
            self.tick_transitions(owner, timers);
            let actions = &self.bound.actions[self.model.node(owner).actions.clone()];
            self.steps.extend(actions.iter().rev().cloned().map(Step::Act));
        }
        self.finish()
    }

    /// The steps of all sends, and for each event of the registry, where its send begins. That
    /// list ends with the last event that the state takes.
    pub(super) fn sends(mut self) -> (Steps<A, D>, Box<[Next]>) {
        let transitions = self.model.transitions_in(self.state, RowOrder::InsideOut);
        let handlers = transitions.rev().filter_map(|(_, entry)| match entry.trigger {
            Trigger::On(event) => Some((self.bound.events[event], entry)),
            Trigger::When | Trigger::After(_) => None,
        });
        // With each event's steps together, most tests go on to the very next step.
        let mut handlers: Vec<_> = handlers.collect();
        handlers.sort_by_key(|&(event, _)| event);
        let mut starts = Vec::new();
        for (event, entry) in handlers {
            starts.resize(event + 1, END);
            let declined = starts[event];
            starts[event] = self.branch(entry, |row| row.map_or(declined, Goal::Row));
        }
        let starts = starts.into_iter().map(|goal| self.next(goal)).collect();
        (self.finish(), starts)
    }

    fn finish(self) -> Steps<A, D> {
        self.steps.into_iter().rev().collect()
    }

    /// A shared `when` whose target is active skips the later `when`s of its owner, but not the
    /// later timers. So those timers are written a second time, for such a row to lead to.
    fn tick_transitions(&mut self, owner: Owner, timers: &[Timer]) {
        let (model, state) = (self.model, self.state);
        let timer = |position| {
            let place = timers.binary_search_by_key(&position, |timer| timer.transition).ok()?;
            Some(&timers[place])
        };
        let is_satisfied = |row| model.is_satisfied(row, state);
        let entries = model.transitions_of(owner);
        let first_satisfied = entries.clone().find(|(_, entry)| entry.branches().any(is_satisfied));

        let after_owner = self.here();
        let mut copies = Vec::new();
        let skippable =
            |&(position, _): &(usize, _)| first_satisfied.is_some_and(|it| it.0 < position);
        for (position, entry) in entries.clone().rev().take_while(skippable) {
            if let Some(timer) = timer(position) {
                copies.push(self.timer(entry, timer, self.here()));
            }
        }

        let (mut rest, mut only_timers) = (after_owner, after_owner);
        let mut copies = copies.into_iter();
        for (position, entry) in entries.rev() {
            if let Some(timer) = timer(position) {
                rest = self.timer(entry, timer, rest);
                only_timers = copies.next().unwrap_or(only_timers);
            } else if entry.trigger == Trigger::When {
                let goal = self.branch(entry, |row| match row {
                    Some(row) if is_satisfied(row) => only_timers,
                    Some(row) => Goal::Row(row),
                    None => rest,
                });
                // With no condition there is no step yet, and the one before may be an action.
                rest = if entry.condition.is_some() { goal } else { self.go_to(goal) };
            }
        }
    }

    fn timer(&mut self, entry: &TransitionEntry, timer: &Timer, rest: Goal) -> Goal {
        let open = self.branch(entry, |row| row.map_or(rest, Goal::Row));
        let next = [rest, open].map(|goal| self.next(goal));
        self.push(Step::Wait { opens_at: timer.opens_at, field: timer.field(), next })
    }

    fn go_to(&mut self, goal: Goal) -> Goal {
        self.push(Step::Wait { opens_at: 0, field: None, next: [self.next(goal); 2] })
    }

    /// Writes a transition's condition. `goal` says where its `then` or its `else` leads.
    fn branch(&mut self, entry: &TransitionEntry, goal: impl Fn(Option<usize>) -> Goal) -> Goal {
        match &entry.condition {
            Some(condition) => self.test(condition, [goal(entry.otherwise), goal(entry.then)]),
            None => goal(entry.then),
        }
    }

    /// Like `&&` and `||`, a list stops at the first part that settles it.
    fn test(&mut self, condition: &Condition, [no, yes]: [Goal; 2]) -> Goal {
        match condition {
            Condition::Decision(position) => {
                let decision = self.bound.decisions[*position].clone();
                self.push(Step::Ask { decision, next: [no, yes].map(|goal| self.next(goal)) })
            }
            Condition::Not(inner) => self.test(inner, [yes, no]),
            Condition::All(parts) => parts.iter().rfold(yes, |rest, it| self.test(it, [no, rest])),
            Condition::Any(parts) => parts.iter().rfold(no, |rest, it| self.test(it, [rest, yes])),
            Condition::Unread => unreachable!("a file with a problem is never compiled"),
        }
    }

    fn here(&self) -> Goal {
        Goal::Remaining(self.steps.len())
    }

    fn push(&mut self, step: Step<A, D>) -> Goal {
        self.steps.push(step);
        self.here()
    }

    /// A goal as seen from the step that is written next. The limits on a file keep its steps and
    /// rows far below `u32::MAX`.
    fn next(&self, goal: Goal) -> Next {
        match goal {
            Goal::Remaining(remaining) if remaining == self.steps.len() => Next::Continue,
            Goal::Remaining(remaining) => Next::Skip((self.steps.len() - remaining) as u32),
            Goal::Row(row) => Next::Fire(row as u32),
        }
    }
}
