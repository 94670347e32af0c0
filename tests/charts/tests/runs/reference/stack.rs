//! Suspends states, and later wakes them or unwinds them.

use super::{Configuration, Interpreter, Outcome};
use crate::tally::Case;
use fsm_core::Reason;
use fsm_random_charts::chart::{Effect, Id, Phase, ROOT, Row, Target, Trigger};
use fsm_random_charts::probe::Probe;
use std::mem::take;
use std::time::Duration;

pub fn innermost(configuration: &Configuration) -> Id {
    *configuration.keys().next_back().expect("a configuration has a state")
}

impl<'a> Interpreter<'a> {
    /// Holds back a `push` on a full stack, and a `pop` on an empty one.
    pub(super) fn check_stack(&mut self, row: &Row) -> Result<(), Outcome> {
        self.tally.count(match row.effect {
            Effect::Go(_, Target::Push(_)) if Some(self.stack.len()) == self.chart.stack => {
                Case::StackFull
            }
            Effect::Go(_, Target::Pop) if self.stack.is_empty() => Case::StackEmpty,
            _ => return Ok(()),
        });
        self.meet(Reason::Stack);
        Err(Outcome::Nothing)
    }

    /// Runs the `suspend` hooks, in the order of exits.
    pub(super) fn suspend(&mut self, to: Option<Id>, probe: &mut Probe) {
        for index in (0..self.regions().len()).rev() {
            self.tally.count(Case::RegionSuspended);
            self.in_region(index, probe, |region, outside| {
                region.suspend(None, outside.probe);
                Outcome::Nothing
            });
        }
        for node in self.active().into_iter().rev() {
            self.hook(Phase::Suspend, node, to, probe);
        }
    }

    /// Puts everything but the enum itself on the stack.
    pub(super) fn push(&mut self, trigger: Trigger) {
        self.tally.count(match trigger {
            Trigger::After(_) => Case::PushByAfter,
            Trigger::Done => Case::PushByDone,
            _ => Case::Push,
        });
        self.tally.count_if(self.chart.number > 0, Case::PushInRegion);
        self.tally.count_if(self.configuration.len() > 2, Case::GroupSuspended);
        self.stack.push(self.configuration.split_off(&(ROOT + 1)));
    }

    pub(super) fn pop(&mut self, overshoot: Duration, probe: &mut Probe) {
        self.tally.count(Case::Pop);
        self.tally.count_if(!overshoot.is_zero(), Case::OvershootThroughPop);
        let (from, mut woken) = (self.state, self.stack.pop().expect("the stack held `pop` back"));
        woken.values_mut().for_each(|activation| activation.elapsed += overshoot);
        self.state = innermost(&woken);
        self.configuration.append(&mut woken);
        self.wake(Some(from), probe);
    }

    /// Runs the `wake` hooks, in the order of entries.
    fn wake(&mut self, from: Option<Id>, probe: &mut Probe) {
        for node in self.active() {
            self.hook(Phase::Wake, node, from, probe);
        }
        for index in 0..self.regions().len() {
            self.in_region(index, probe, |region, outside| {
                region.wake(None, outside.probe);
                region.run_to_completion(Outcome::Fired, Duration::ZERO, outside);
                Outcome::Nothing
            });
        }
    }

    /// Exits each suspended state, once the active one has been left. Gives them, top first.
    pub(super) fn unwind(&mut self, to: Option<Id>, probe: &mut Probe) -> Vec<Configuration<'a>> {
        let (top, left) = (self.state, take(&mut self.leaving));
        let mut unwound = Vec::new();
        while let Some(mut suspended) = self.stack.pop() {
            self.tally.count(if to.is_some() {
                Case::UnwoundByPopAll
            } else {
                Case::UnwoundByStop
            });
            self.state = innermost(&suspended);
            self.configuration.append(&mut suspended);
            self.exit_states(ROOT, to, probe);
            unwound.push(take(&mut self.leaving));
        }
        (self.state, self.leaving) = (top, left);
        unwound
    }
}
