//! The calls that a user makes on the outermost machine.

use super::stack::innermost;
use super::{Interpreter, Outcome, Outside};
use crate::tally::{Case, Tally};
use fsm_random_charts::chart::{Chart, Id};
use fsm_random_charts::probe::Probe;
use fsm_random_charts::running::{Call, Reply, Running, View};
use std::time::Duration;

const TICKS_PER_INSTANT: usize = 1_000;

impl<'a> Interpreter<'a> {
    pub fn start(chart: &'a Chart, state: Id, tally: &'a Tally, probe: &mut Probe) -> Self {
        let mut this = Self::entered(chart, state, tally, probe);
        this.report_error(probe);
        this
    }

    fn entered(chart: &'a Chart, state: Id, tally: &'a Tally, probe: &mut Probe) -> Self {
        let stamp = if chart.nodes[state].stamped { probe.serial() } else { 0 };
        let mut this = Self::resume(chart, state, stamp, tally);
        this.enter_all(&mut Outside { probe, parent: None });
        this.finish_call();
        this
    }

    /// Gives whether the call failed.
    fn report_error(&mut self, probe: &mut Probe) -> bool {
        self.error.take().map(|fault| probe.returned(fault.into())).is_some()
    }

    fn pass(&mut self, dt: Duration, outside: &mut Outside) -> Outcome {
        self.advance_clocks(dt);
        self.tick(dt, outside)
    }

    /// Ticks to each deadline, until the time is used up and nothing is due, or it has to give up.
    fn advance(&mut self, mut left: Duration, outside: &mut Outside) -> Reply {
        let (mut whole, mut overran, mut ticks_at_instant) = (Outcome::Nothing, false, 0);
        loop {
            let slice = self.next_deadline().map_or(left, |deadline| deadline.min(left));
            let before = (self.countdowns(), self.waiting_rows());
            let outcome = self.pass(slice, outside);
            (whole, left) = (whole.max(outcome), left - slice);
            if self.error.is_some() {
                self.tally.count_if(!left.is_zero(), Case::AdvanceCutShort);
                self.advance_clocks(left);
                return step(whole, self.finish_call());
            }
            ticks_at_instant = if slice.is_zero() { ticks_at_instant + 1 } else { 1 };

            let is_due = self.next_deadline() == Some(Duration::ZERO);
            let tick_overran =
                self.finish_call() || (is_due && ticks_at_instant == TICKS_PER_INSTANT);
            overran |= tick_overran;
            let is_stuck = slice.is_zero()
                && outcome < Outcome::RegionMoved
                && (self.countdowns(), self.waiting_rows()) == before;
            if is_due && (is_stuck || tick_overran) {
                self.tally.count(Case::AdvanceGivesUp);
                if !left.is_zero() {
                    whole = whole.max(self.pass(left, outside));
                }
                return step(whole, self.finish_call() || overran);
            }
            if left.is_zero() && !is_due {
                return step(whole, overran);
            }
        }
    }
}

fn step(outcome: Outcome, overran: bool) -> Reply {
    Reply::Step { transitioned: outcome == Outcome::Moved, overran }
}

impl Running for Interpreter<'_> {
    fn call(&mut self, call: Call, probe: &mut Probe) -> Reply {
        let outside = &mut Outside { probe, parent: None };
        let reply = match call {
            Call::Send(event) => match self.send(event, outside) {
                Outcome::Nothing => Reply::Rejected(event, self.reason),
                outcome => step(outcome, self.finish_call()),
            },
            Call::Tick(dt) => step(self.pass(dt, outside), self.finish_call()),
            Call::Advance(dt) => self.advance(dt, outside),
            Call::Force(state) => {
                *self = Self::entered(self.chart, state, self.tally, outside.probe);
                Reply::Nothing
            }
            // A save holds everything, so the machine goes on as if nothing had happened.
            Call::Reload => Reply::Nothing,
        };
        if self.report_error(probe) { Reply::Failed } else { reply }
    }

    fn view(&self) -> View {
        View {
            state: self.state,
            suspended: self.stack.iter().map(innermost).collect(),
            elapsed: self.elapsed(),
            next_deadline: self.next_deadline(),
            overran: self.has_backlog(),
        }
    }

    fn stop(mut self: Box<Self>, probe: &mut Probe) {
        self.exit_all(probe);
        self.report_error(probe);
    }
}
