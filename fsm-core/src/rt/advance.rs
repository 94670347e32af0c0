//! Cuts the time of one `advance` into ticks. The plain and the async call both follow it.

use super::run_to_completion::STEPS_PER_CALL;
use super::status::Status;
use super::steps::idle;
use super::timers::nanos;
use crate::step::Motion;
use crate::{Machine, StateMachine, Step};
use core::time::Duration;

pub struct Advance<S: StateMachine> {
    whole: Step<S>,
    left: Duration,
    /// The `dt` of the tick to make now, and the machine's digest before it.
    slice: Duration,
    digest: u64,
    /// How many ticks have ended at the present instant.
    ticks_now: u16,
    /// More empty ticks would spin, so all the time that is left passes in one.
    gave_up: bool,
}

impl<S: StateMachine> Advance<S> {
    #[inline]
    #[track_caller]
    pub fn new(machine: &Machine<S>, dt: Duration) -> Self {
        let mut advance = Self {
            whole: idle(machine.tag()),
            left: dt,
            slice: dt,
            digest: 0,
            ticks_now: 0,
            gave_up: false,
        };
        advance.aim_at_deadline(machine.store.status());
        advance
    }

    /// [`new`](Self::new), for a caller that already knows the first tick's time, which is not zero.
    #[cfg(feature = "alloc")]
    pub(crate) fn with_first_slice(source: S::Tag, dt: Duration, slice: Duration) -> Self {
        // Only an empty tick has its digest compared.
        Self { whole: idle(source), left: dt, slice, digest: 0, ticks_now: 0, gave_up: false }
    }

    /// The `dt` of the tick to make now.
    #[inline]
    pub fn slice(&self) -> Duration {
        self.slice
    }

    /// Takes the step of that tick. Gives the step of the whole call, if no tick is to follow.
    #[inline]
    pub fn record(
        &mut self,
        machine: &mut Machine<S>,
        step: Step<S>,
        has_failed: bool,
    ) -> Option<Step<S>> {
        self.whole = self.whole.then(step);
        self.left -= self.slice;
        if has_failed {
            // No more rows run, but the time still passes.
            machine.store.pass_time(nanos(self.left));
        }
        if has_failed || self.gave_up {
            return Some(self.whole);
        }
        self.ticks_now = if self.slice.is_zero() { self.ticks_now + 1 } else { 1 };
        let status = machine.store.status();
        let is_due = status.next_deadline() == Some(Duration::ZERO);
        self.whole.overran |= is_due && self.ticks_now >= STEPS_PER_CALL;
        let got_nowhere = self.slice.is_zero()
            && step.motion < Motion::RegionsMoved
            && status.digest == self.digest;
        self.gave_up = is_due && (got_nowhere || step.overran || self.ticks_now >= STEPS_PER_CALL);
        if self.left.is_zero() && (self.gave_up || !is_due) {
            return Some(self.whole);
        }
        self.aim_at_deadline(status);
        None
    }

    #[inline]
    fn aim_at_deadline(&mut self, status: Status) {
        let deadline = status.next_deadline().filter(|_| !self.gave_up);
        self.slice = deadline.map_or(self.left, |deadline| deadline.min(self.left));
        self.digest = status.digest;
    }
}
