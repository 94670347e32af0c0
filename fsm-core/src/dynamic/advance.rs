//! This module cuts the time of one `advance` into ticks, as `rt/advance.rs` does for a `Machine`.

use super::agent::Agent;
use super::blueprint::Blueprint;
use super::functions::{ActionFn, DecisionFn};
use super::transition::Transition;
use crate::rt::run_to_completion::STEPS_PER_CALL;
use crate::rt::timers::Mark;
use core::time::Duration;

impl<A, D> Blueprint<A, D> {
    /// Lets `dt` pass exactly, like [`Machine::advance`](crate::Machine::advance). It ticks up to
    /// each deadline in turn, and then ticks what is left. It does not allocate.
    ///
    /// If several transitions fire, the result runs from the first source to the last target.
    pub fn advance<C: ?Sized>(
        &self,
        agent: &mut Agent,
        dt: Duration,
        ctx: &mut C,
    ) -> Option<Transition<'_>>
    where
        A: ActionFn<C>,
        D: DecisionFn<C>,
    {
        let mut whole: Option<Transition> = None;
        let overran = self.advance_observed(agent, dt, ctx, |fired, _| {
            whole = Some(whole.map_or(fired, |whole| whole.then(fired)));
        });
        whole.map(|whole| whole.with_overran(overran))
    }

    /// Shows `observe` each transition by itself, with the time that is left of `dt`. Gives whether
    /// the call hit the limit on ticks at one instant.
    pub(crate) fn advance_observed<'a, C: ?Sized>(
        &'a self,
        agent: &mut Agent,
        dt: Duration,
        ctx: &mut C,
        mut observe: impl FnMut(Transition<'a>, Duration),
    ) -> bool
    where
        A: ActionFn<C>,
        D: DecisionFn<C>,
    {
        if !agent.is_enabled() {
            return false;
        }
        if self.compiled.state(agent.slot()).is_none() {
            observe(self.restart(agent, ctx), dt);
        }
        let (mut left, mut deadline) = (dt, self.next_deadline(agent));
        let mut ticks_now = 0;
        loop {
            let (slice, marks) = (deadline.map_or(left, |it| it.min(left)), agent.marks());
            let fired = self.tick(agent, slice, ctx);
            left -= slice;
            if let Some(fired) = fired {
                observe(fired, left);
            }
            deadline = self.next_deadline(agent);
            let is_due = deadline == Some(Duration::ZERO);
            ticks_now = if slice.is_zero() { ticks_now + 1 } else { 1 };
            let overran = is_due && ticks_now >= STEPS_PER_CALL;
            let got_nowhere =
                slice.is_zero() && agent.marks() == marks && fired.is_none_or(|it| it.is_stay());
            if is_due && (got_nowhere || overran) {
                // More empty ticks would spin, so all the time that is left passes in one.
                let last = if left.is_zero() { None } else { self.tick(agent, left, ctx) };
                last.into_iter().for_each(|fired| observe(fired, Duration::ZERO));
                return overran;
            }
            if left.is_zero() && !is_due {
                return false;
            }
        }
    }

    /// The time until a timer needs a tick. One that has fired, or has declined, needs none.
    #[inline]
    fn next_deadline(&self, agent: &Agent) -> Option<Duration> {
        let state = self.compiled.state(agent.slot())?;
        let (clock, marks) = (agent.clock(), state.marks_of(agent));
        let waiting = state.timers.iter().filter(|timer| timer.mark(clock, marks) == Mark::Waiting);
        let soonest = waiting.map(|timer| timer.opens_at).min()?;
        Some(Duration::from_nanos(soonest.saturating_sub(clock)))
    }
}
