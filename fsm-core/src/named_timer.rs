//! The handle through which rows and hooks restart and cancel a timer.

use crate::rt::timers::{Mark, computed, store_computed};
use core::fmt;
use core::time::Duration;

/// A timer with a name, as rows and hooks see it: the `hold` of `#[after(hold: 90s => Idle)]`.
///
/// None of its calls is a transition, and none changes `elapsed`.
///
/// ```
/// use core::time::Duration;
/// use fsm_core::{Machine, StateMachine};
///
/// #[derive(StateMachine)]
/// #[fsm(event = ())]
/// enum Watchdog {
///     #[initial]
///     #[after(bite: 2s => Reset)]
///     #[on(() => { bite.restart(); })]
///     Armed,
///     #[terminal]
///     Reset,
/// }
///
/// let mut dog = Machine::<Watchdog>::start(&mut ());
/// dog.advance(Duration::from_secs(1), &mut ());
/// dog.send((), &mut ()).unwrap();
/// assert_eq!(dog.next_deadline(), Some(Duration::from_secs(2)));
/// ```
pub struct NamedTimer<'a> {
    /// The reading of its owner's clock.
    clock: u64,
    /// How long ago its deadline was, in its own row. A restart counts from there, so as not to drift.
    overshoot: u64,
    /// The period that its row gives, if that is a literal.
    literal: Option<u64>,
    start: &'a mut u64,
    period: &'a mut u64,
    mark: &'a mut Mark,
}

impl<'a> NamedTimer<'a> {
    #[doc(hidden)]
    #[inline]
    pub fn __new(
        [clock, overshoot]: [u64; 2],
        literal: Option<u64>,
        start: &'a mut u64,
        period: &'a mut u64,
        mark: &'a mut Mark,
    ) -> Self {
        Self { clock, overshoot, literal, start, period, mark }
    }

    /// Counts from now with the duration in its row, and may fire again.
    ///
    /// A duration that is an expression is evaluated again in the next tick.
    #[inline]
    pub fn restart(&mut self) {
        *self.start = self.clock.saturating_sub(self.overshoot);
        (*self.period, *self.mark) = (0, Mark::Waiting);
    }

    /// Like [`restart`](Self::restart), with this duration until the next restart. `None` cancels it.
    #[inline]
    pub fn restart_with(&mut self, duration: impl Into<Option<Duration>>) {
        let Some(duration) = duration.into() else { return self.cancel() };
        self.restart();
        store_computed(self.period, duration);
    }

    /// Turns it off until it is restarted.
    #[inline]
    pub fn cancel(&mut self) {
        (*self.start, *self.period, *self.mark) = (0, 0, Mark::Off);
    }

    /// The time until it is due. It is `None` if the timer is off or has fired, or if its duration
    /// has not yet been evaluated.
    #[inline]
    pub fn remaining(&self) -> Option<Duration> {
        let period = computed(*self.period).or(self.literal)?;
        let left = self.start.saturating_add(period).saturating_sub(self.clock);
        matches!(self.mark, Mark::Waiting | Mark::Tried).then_some(Duration::from_nanos(left))
    }
}

impl fmt::Debug for NamedTimer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NamedTimer").field("remaining", &self.remaining()).finish_non_exhaustive()
    }
}
