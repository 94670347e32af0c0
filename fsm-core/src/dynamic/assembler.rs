//! This module writes the steps of one state. It works from the last step to the first, so that the
//! place where a test leads is always known by the time that the test is written.

use super::bind::Bound;
use super::marks::Timer;
use super::model::{Condition, Model, TransitionEntry, Trigger};
use super::prelude::*;
use super::steps::{FirstStep, Next, Step, Steps};
use fsm_graph::{Chart, Owner, RowOrder};

pub(super) struct Assembler<'a, A, D> {
    model: &'a Model,
    bound: &'a Bound<A, D>,
    state: usize,
    steps: Vec<Step<A, D>>,
}

impl<'a, A: Clone, D: Clone> Assembler<'a, A, D> {
    pub(super) fn new(model: &'a Model, bound: &'a Bound<A, D>, state: usize) -> Self {
        Self { model, bound, state, steps: Vec::new() }
    }

    pub(super) fn finish(self) -> Steps<A, D> {
        self.steps.into()
    }

    /// Writes a tick: each owner's actions and then its transitions, from the outside in.
    pub(super) fn tick(&mut self, timers: &[Timer]) -> FirstStep<A, D> {
        let mut rest = Next::END;
        for owner in self.model.row_owners(self.state, RowOrder::OutsideIn).into_iter().rev() {
            rest = self.tick_transitions(owner, timers, rest);
            for action in self.bound.actions[self.model.node(owner).actions.clone()].iter().rev() {
                // The action can share the newest step, since no other leads there yet.
                let is_free = self.steps.last().is_some_and(|step| step.action.is_none());
                if !is_free || rest != self.newest() {
                    rest = self.push(None, [rest; 2]);
                }
                self.newest_mut().action = Some(action.clone());
            }
        }
        let is_untimed = self.steps.last().is_some_and(|it| it.opens_at == 0 && it.field.is_none());
        if !is_untimed || rest != self.newest() {
            self.push(None, [rest; 2]);
        }
        let Step { action, decision, next, .. } = self.steps.swap_remove(self.steps.len() - 1);
        FirstStep { action, decision, next }
    }

    /// Writes every send, and gives where each event of the registry begins. That list ends with
    /// the last event that the state takes.
    pub(super) fn sends(&mut self) -> Vec<Next> {
        let mut starts = Vec::new();
        for (_, entry) in self.model.transitions_in(self.state, RowOrder::InsideOut).rev() {
            let Trigger::On(event) = entry.trigger else { continue };
            let event = self.bound.events[event];
            starts.resize(starts.len().max(event + 1), Next::END);
            let declined = starts[event];
            starts[event] = self.branch(entry, |row| row.map_or(declined, Next::fire));
        }
        starts
    }

    /// A shared `when` whose target is active skips the later `when`s of its owner, but not the
    /// later timers. So those timers are written a second time, for such a row to lead to.
    fn tick_transitions(&mut self, owner: Owner, timers: &[Timer], after_owner: Next) -> Next {
        let (model, state) = (self.model, self.state);
        let is_satisfied = |row| model.is_satisfied(row, state);
        let entries = model.transitions_of(owner);
        let first_satisfied = entries.clone().find(|(_, entry)| entry.branches().any(is_satisfied));

        let (mut rest, mut only_timers) = (after_owner, after_owner);
        for (position, entry) in entries.rev() {
            if let Ok(place) = timers.binary_search_by_key(&position, |timer| timer.transition) {
                if first_satisfied.is_some_and(|(first, _)| first < position) {
                    only_timers = self.timer(entry, &timers[place], only_timers);
                }
                rest = self.timer(entry, &timers[place], rest);
            } else if entry.trigger == Trigger::When {
                rest = self.branch(entry, |row| match row {
                    Some(row) if is_satisfied(row) => only_timers,
                    Some(row) => Next::fire(row),
                    None => rest,
                });
            }
        }
        rest
    }

    fn timer(&mut self, entry: &TransitionEntry, timer: &Timer, rest: Next) -> Next {
        let open = self.branch(entry, |row| row.map_or(rest, Next::fire));
        // The condition's first step can also check the time, if it fails to the same place.
        if entry.condition.is_none() || self.newest_mut().next[0] != rest {
            self.push(None, [rest, open]);
        }
        let (early, later_frames) = (self.skip_later(rest, timer), self.later_frames(rest, timer));
        let step = self.newest_mut();
        (step.opens_at, step.field) = (timer.opens_at, timer.field());
        (step.early, step.later_frames) = (early, later_frames);
        self.newest()
    }

    /// The first step from `rest` on that may do something before this timer is due.
    fn skip_later(&self, mut rest: Next, timer: &Timer) -> Next {
        let is_later =
            |step: &&Step<A, D>| step.action.is_none() && step.opens_at >= timer.opens_at.max(1);
        while let Some(later) = self.steps.get(rest.position()).filter(is_later) {
            rest = later.early;
        }
        rest
    }

    /// How many steps straight after the newest are the next timers of its counter.
    fn later_frames(&self, rest: Next, timer: &Timer) -> u16 {
        let [.., following, _] = &self.steps[..] else { return 0 };
        let is_next_frame = rest == Next::step(self.steps.len() - 2)
            && following.action.is_none()
            && timer.field().is_some_and(|field| Some(field.next_frame()) == following.field);
        if is_next_frame { following.later_frames + 1 } else { 0 }
    }

    /// Writes a transition's condition. `goal` says where its `then` or its `else` leads.
    fn branch(&mut self, entry: &TransitionEntry, goal: impl Fn(Option<usize>) -> Next) -> Next {
        match &entry.condition {
            Some(condition) => self.test(condition, [goal(entry.otherwise), goal(entry.then)]),
            None => goal(entry.then),
        }
    }

    /// Like `&&` and `||`, a list stops at the first part that settles it.
    fn test(&mut self, condition: &Condition, [no, yes]: [Next; 2]) -> Next {
        match condition {
            Condition::Decision(position) => {
                self.push(Some(self.bound.decisions[*position].clone()), [no, yes])
            }
            Condition::Not(inner) => self.test(inner, [yes, no]),
            Condition::All(parts) => parts.iter().rfold(yes, |rest, it| self.test(it, [no, rest])),
            Condition::Any(parts) => parts.iter().rfold(no, |rest, it| self.test(it, [rest, yes])),
            Condition::Unread => unreachable!("a file with a problem is never compiled"),
        }
    }

    fn push(&mut self, decision: Option<D>, next: [Next; 2]) -> Next {
        self.steps.push(Step {
            action: None,
            opens_at: 0,
            early: next[0],
            field: None,
            later_frames: 0,
            decision,
            next,
        });
        self.newest()
    }

    fn newest(&self) -> Next {
        Next::step(self.steps.len() - 1)
    }

    fn newest_mut(&mut self) -> &mut Step<A, D> {
        self.steps.last_mut().expect("a step has just been written")
    }
}
