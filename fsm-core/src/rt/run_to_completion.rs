//! Keeps count of what follows a step within one call: `done` rows and queued events.

use super::steps::{fired, idle, with_regions};
use super::store::Mailbox;
use crate::queue::Origin;
use crate::step::Motion;
use crate::{Queue, StateMachine, Step};

const EVENTS_PER_CALL: u16 = 1_000;

pub struct Cascade<S: StateMachine> {
    whole: Step<S>,
    budget: u16,
    regions_may_be_done: bool,
    /// As last seen. A row that stays can finish a region too, through its field.
    regions_were_terminal: bool,
}

impl<S: StateMachine> Cascade<S> {
    #[inline]
    pub fn after_tick(step: Step<S>) -> Self {
        let regions_may_be_done = step.motion != Motion::Stayed;
        Self {
            whole: step,
            budget: EVENTS_PER_CALL,
            regions_may_be_done,
            regions_were_terminal: true,
        }
    }

    #[inline]
    pub fn after_send(step: Step<S>) -> Self {
        Self { budget: EVENTS_PER_CALL - 1, ..Self::after_tick(step) }
    }

    #[inline]
    pub fn after_start(state: S::Tag) -> Self {
        Self::after_tick(with_regions(idle(state), true))
    }

    /// Whether `done` must fire now. It is offered once for each time that the regions finish.
    #[inline]
    pub fn is_done(&mut self, regions_are_terminal: bool) -> bool {
        let were_running =
            !core::mem::replace(&mut self.regions_were_terminal, regions_are_terminal);
        let is_news = core::mem::take(&mut self.regions_may_be_done) || were_running;
        is_news && regions_are_terminal && self.spend()
    }

    /// Notes how the regions stood before the call's first row.
    #[inline]
    pub fn since(self, regions_were_terminal: bool) -> Self {
        Self { regions_were_terminal, ..self }
    }

    #[inline]
    pub fn next_event<E, const N: usize>(
        &mut self,
        queue: &mut Queue<E, N>,
    ) -> Option<(E, Origin)> {
        if queue.has_ready() && self.spend() { queue.pop() } else { None }
    }

    #[inline]
    fn spend(&mut self) -> bool {
        let is_spent = self.budget == 0;
        self.whole.overran |= is_spent;
        self.budget = self.budget.saturating_sub(1);
        !is_spent
    }

    #[inline]
    pub fn record(&mut self, step: Step<S>) {
        self.regions_may_be_done = step.motion != Motion::Stayed;
        self.whole.target = step.target;
        self.whole.overran |= step.overran;
        if !fired(self.whole) {
            self.whole.row = step.row;
        }
        if step.transitioned() {
            self.whole.motion = Motion::Transitioned;
        }
    }

    #[inline]
    pub fn finish(self) -> Step<S> {
        self.whole
    }
}
