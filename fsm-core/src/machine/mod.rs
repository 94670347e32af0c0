//! The running machine.

mod fallible;
mod questions;
mod std_traits;

use crate::rt::errors::FirstError;
use crate::rt::outbox::Discard;
use crate::rt::store::{Cells, Store, poisoned};
use crate::rt::timers::{Clocks, nanos};
use crate::{Handle, Rejected, Run, Start, StateMachine, Step};
use core::time::Duration;

/// A running machine: one state of the enum `S`, which changes only as its table says.
///
/// It is the size of `Option<S>` unless the table uses clocks, history, a queue or a stack.
///
/// # Panics
///
/// A panic in a guard, an exit hook or a body leaves the source state whole, and one in an enter
/// hook leaves the target. Only a body that has taken the state's fields leaves no state. The
/// machine is then *poisoned*: every call that needs the state panics, until [`force`](Self::force).
pub struct Machine<S: StateMachine> {
    pub(crate) store: Store<S>,
}

impl<S: StateMachine> Machine<S> {
    /// Enters the initial state, running its enter hooks and its groups'.
    #[inline]
    pub fn start<C: ?Sized>(ctx: &mut C) -> Self
    where
        S: Start + Run<C>,
    {
        Self::start_in(S::__initial(), ctx)
    }

    /// Enters any state, running its enter hooks and its groups'.
    #[inline]
    pub fn start_in<C: ?Sized>(state: S, ctx: &mut C) -> Self
    where
        S: Run<C>,
    {
        let mut machine = Self::resume(state);
        S::__enter(&mut machine.store, Discard, &mut FirstError::none(), ctx);
        machine
    }

    /// Adopts a state and runs no hooks, as when loading it. Its clocks start at zero.
    #[inline]
    pub const fn resume(state: S) -> Self {
        Self { store: Store::new(state) }
    }

    /// [`resume`](Self::resume), for a state that has already been active for `elapsed`, as when a
    /// database holds the state and a time stamp.
    ///
    /// The clocks of its groups read the same. An `after` that is overdue fires in the next tick.
    /// A region keeps the clocks that it comes with, so build it with this call too.
    ///
    /// The target of an overdue `after` starts its clock at zero. To catch up on a chain of timers,
    /// use [`resume`](Self::resume) and then [`advance`](Self::advance).
    #[inline]
    pub fn resume_after(state: S, elapsed: Duration) -> Self {
        let mut machine = Self::resume(state);
        machine.store.advance_own_clocks(nanos(elapsed));
        machine
    }

    /// Runs the first row that matches the event: the state's own, then its groups' from the
    /// inside out, then the enum's.
    ///
    /// # Errors
    ///
    /// Gives the event back if no row matches, or if it is deferred and the queue is full.
    #[inline(always)]
    pub fn send<E, C: ?Sized>(&mut self, event: E, ctx: &mut C) -> Result<Step<S>, Rejected<S, E>>
    where
        S: Handle<E, C>,
    {
        S::__send(&mut self.store, event, Discard, &mut FirstError::none(), ctx)
    }

    /// Sends a clone of each event in turn, and gives the number that were taken. It stops before
    /// the first one that is rejected.
    ///
    /// It does what a loop of [`send`](Self::send) does, except that an `on_run` row fires once for
    /// a whole run of events. Where no row runs any code, it is several times as fast as that loop.
    #[inline]
    pub fn feed<E: Clone, C: ?Sized>(&mut self, events: &[E], ctx: &mut C) -> usize
    where
        S: Handle<E, C>,
    {
        S::__feed(&mut self.store, events, E::clone, &mut FirstError::none(), ctx)
    }

    /// Advances the clocks by `dt`, then runs tick rows until one fires: the enum's, then the
    /// groups' from the outside in, then the state's.
    ///
    /// It does not catch up on several deadlines within `dt`. [`advance`](Self::advance) does.
    #[inline(always)]
    pub fn tick<C: ?Sized>(&mut self, dt: Duration, ctx: &mut C) -> Step<S>
    where
        S: Run<C>,
    {
        S::__tick(&mut self.store, dt, Clocks::Behind, Discard, &mut FirstError::none(), ctx)
    }

    /// Lets `dt` pass exactly: it ticks up to each deadline in turn, and then ticks what is left.
    /// So no period of an `every` is dropped, and no chain of timers drifts.
    ///
    /// With no timer due it is one [`tick`](Self::tick). It never spins: if a deadline stays at zero
    /// and nothing moves, the rest passes in one tick. So it does after 1,000 transitions with no
    /// time between them, and the step's [`overran`](Step::overran) is then true.
    #[inline]
    pub fn advance<C: ?Sized>(&mut self, dt: Duration, ctx: &mut C) -> Step<S>
    where
        S: Run<C>,
    {
        let Ok(step) = self.try_advance(dt, ctx);
        step
    }

    /// [`start_in`](Self::start_in), in place: no exit hooks run, and clocks, history, queue and stack
    /// start empty. This also recovers a poisoned machine.
    #[inline]
    pub fn force<C: ?Sized>(&mut self, state: S, ctx: &mut C)
    where
        S: Run<C>,
    {
        let Ok(()) = self.try_force(state, ctx);
    }

    /// Runs the exit hooks, from the inside out, and gives back the state. Suspended states are left too.
    #[inline]
    pub fn stop<C: ?Sized>(mut self, ctx: &mut C) -> S
    where
        S: Run<C>,
    {
        S::__exit(&mut self.store, &mut FirstError::none(), ctx);
        self.into_state()
    }

    /// Changes fields in place and keeps the clocks, as when entity ids are remapped after loading.
    ///
    /// It visits the active state, each one that history remembers, and each suspended one. To reach
    /// into a region, call `edit` on that field.
    ///
    /// # Panics
    ///
    /// If `change` turns a state into another variant. That poisons the machine, as does a panic in `change`.
    #[track_caller]
    pub fn edit(&mut self, mut change: impl FnMut(&mut S)) {
        let Store { state, history, stack, .. } = &mut self.store;
        let Some(mut active) = state.take() else { poisoned() };
        let others = history.cells_mut().iter_mut().chain(stack.cells_mut()).flatten();
        for state in [&mut active].into_iter().chain(others.map(|other| &mut other.state)) {
            let before = state.__tag();
            change(state);
            let after = state.__tag();
            assert!(
                after == before,
                "`edit` may change only fields, but it turned `{before}` into `{after}`; use `force`"
            );
        }
        *state = Some(active);
    }

    /// Gives back the state, and runs no hooks.
    #[inline]
    #[track_caller]
    pub fn into_state(self) -> S {
        let Some(state) = self.store.state else { poisoned() };
        state
    }
}
