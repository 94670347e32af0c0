//! Decides what follows the first row of a call: `always` rows, then `done`, then queued events.

use super::outbox::{Outbox, forward_or_keep};
use super::steps::{fired, idle};
use super::store::{Cells, Mailbox, Store};
use super::timers::Mark;
use crate::queue::Origin;
use crate::step::Motion;
use crate::{StateMachine, Step};
use core::mem::{replace, take};

pub(crate) const STEPS_PER_CALL: u16 = 1_000;

/// One call, between its rows.
pub struct Completion<S: StateMachine> {
    whole: Step<S>,
    steps_left: u16,
    /// `done` has a limit of its own. One that stays fires only in the call in which its regions
    /// finish, so it would be lost if the events before it could use up its turn.
    dones_left: u16,
    always_is_untried: bool,
    done_is_untried: bool,
    /// What the last row did, until the regions have been looked at.
    last_motion: Motion,
    /// The regions have finished, or were entered finished, since `done` was last tried.
    just_finished: bool,
    /// As last seen. A row that stays can finish a region too, through its field.
    regions_were_terminal: bool,
    /// What the timer that began this chain of `always` rows carries, in nanoseconds.
    overshoot: u64,
}

impl<S: StateMachine> Completion<S> {
    #[inline]
    pub fn after_tick(step: Step<S>) -> Self {
        Self {
            whole: step,
            steps_left: STEPS_PER_CALL,
            dones_left: STEPS_PER_CALL,
            always_is_untried: did_something(step),
            done_is_untried: true,
            last_motion: step.motion,
            just_finished: false,
            regions_were_terminal: true,
            overshoot: 0,
        }
    }

    #[inline]
    pub fn after_send(step: Step<S>) -> Self {
        let left = STEPS_PER_CALL - 1;
        Self { steps_left: left, dones_left: left, ..Self::after_tick(step) }
    }

    #[inline]
    pub fn after_start(state: S::Tag) -> Self {
        Self {
            always_is_untried: true,
            last_motion: Motion::Transitioned,
            ..Self::after_tick(idle(state))
        }
    }

    #[inline]
    pub fn after_wake(state: S::Tag) -> Self {
        Self { always_is_untried: true, ..Self::after_tick(idle(state)) }
    }

    /// Notes how the regions stood before the call's first row.
    #[inline]
    pub fn since(self, regions_were_terminal: bool) -> Self {
        Self { regions_were_terminal, ..self }
    }

    /// Notes the overshoot of the timer that was the call's first row.
    #[inline]
    pub fn carrying(self, overshoot: u64) -> Self {
        Self { overshoot, ..self }
    }

    /// Gives the overshoot to pass on, if the active state's `always` rows are to be tried now.
    #[inline]
    pub fn try_always(&mut self, state_has_any: bool, backlog: &mut Mark) -> Option<u64> {
        if !(take(&mut self.always_is_untried) && state_has_any) {
            return None;
        }
        if self.steps_left == 0 {
            *backlog = Mark::Firing;
            return None;
        }
        Some(self.overshoot)
    }

    /// Looks at the regions after a row. Says whether they have finished anew within the active state.
    #[inline]
    pub fn watch_regions(&mut self, are_terminal: bool) -> bool {
        let were_running = !replace(&mut self.regions_were_terminal, are_terminal);
        let motion = replace(&mut self.last_motion, Motion::Stayed);
        let have_finished = are_terminal && (were_running || motion >= Motion::RegionsMoved);
        self.just_finished |= have_finished;
        have_finished && motion != Motion::Transitioned
    }

    /// If `done` is to be tried now, gives whether the regions have only just finished.
    #[inline]
    pub fn try_done(&mut self) -> Option<bool> {
        let just_finished = take(&mut self.just_finished);
        let is_due = take(&mut self.done_is_untried) && self.regions_were_terminal;
        self.whole.overran |= is_due && self.dones_left == 0;
        (is_due && self.dones_left > 0).then_some(just_finished)
    }

    /// Notes that an error has ended the call, so that `always` rows must wait for the next tick.
    #[inline]
    pub fn put_off_always(&mut self, state_has_any: bool, backlog: &mut Mark) {
        self.steps_left = 0;
        // Those that an earlier call put off are still waiting too.
        self.always_is_untried |= *backlog == Mark::Tried;
        self.try_always(state_has_any, backlog);
    }

    #[inline]
    pub fn next_event<Q: Mailbox>(&mut self, queue: &mut Q) -> Option<(Q::Event, Origin)> {
        if self.steps_left == 0 {
            self.whole.overran |= queue.has_ready();
            return None;
        }
        let next = queue.pop()?;
        (self.steps_left, self.overshoot) = (self.steps_left - 1, 0);
        Some(next)
    }

    /// Passes on an event that no row took. If the parent has no room, it and those behind it wait.
    #[inline]
    pub fn forward<Q: Mailbox>(
        &mut self,
        queue: &mut Q,
        outbox: &mut impl Outbox<Q>,
        event: Q::Event,
        origin: Origin,
    ) {
        if !forward_or_keep(queue, outbox, event, origin) {
            self.steps_left = 0;
        }
    }

    #[inline]
    pub fn count_always(&mut self) {
        (self.steps_left, self.always_is_untried) = (self.steps_left - 1, true);
    }

    #[inline]
    pub fn count_done(&mut self) {
        self.dones_left -= 1;
        (self.steps_left, self.overshoot) = (self.steps_left.saturating_sub(1), 0);
    }

    /// Takes the step of a row that has fired, or of an event that a region has taken.
    #[inline]
    pub fn record(&mut self, step: Step<S>) {
        (self.last_motion, self.done_is_untried) = (step.motion, true);
        self.always_is_untried |= did_something(step);
        self.whole = self.whole.then(step);
    }

    #[inline]
    pub fn finish(self) -> Step<S> {
        self.whole
    }

    /// [`finish`](Self::finish), for a machine whose first mark is its backlog mark.
    #[inline]
    pub fn finish_with_backlog(self, store: &mut Store<S>) -> Step<S> {
        let backlog = &mut store.marks.cells_mut()[0];
        *backlog = if *backlog == Mark::Firing { Mark::Tried } else { Mark::Waiting };
        Step { overran: self.whole.overran || store.status().backlog, ..self.whole }
    }
}

/// Whether a row fired, here or in a region.
#[inline]
fn did_something<S: StateMachine>(step: Step<S>) -> bool {
    fired(step) || step.motion != Motion::Stayed
}
