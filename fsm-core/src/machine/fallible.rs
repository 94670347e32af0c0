//! The calls of a machine with `#[fsm(error = ..)]`.

use super::Machine;
use crate::failure::TrySent;
use crate::rt::advance::Advance;
use crate::rt::errors::FirstError;
use crate::rt::outbox::Discard;
use crate::rt::timers::Clocks;
use crate::{
    ErrorOf, QueryErrorOf, Start, StateMachine, Step, TryHandle, TryQuery, TryRun, Unfinished,
};
use core::time::Duration;

/// The calls of a machine whose rows and hooks can fail with `?`.
///
/// An error never poisons the machine. If a row fails, the machine is in the state that it was in,
/// and no hook has run. If a hook fails, the other hooks still run and the transition completes.
/// The call then ends and gives the first error, and queued events wait for the next call.
impl<S: StateMachine> Machine<S> {
    /// [`start`](Self::start), for a machine that can fail.
    ///
    /// # Errors
    ///
    /// Gives the started machine together with the first error.
    #[inline]
    pub fn try_start<C: ?Sized>(ctx: &mut C) -> Result<Self, Unfinished<Self, ErrorOf<S, C>>>
    where
        S: Start + TryRun<C>,
    {
        Self::try_start_in(S::__initial(), ctx)
    }

    /// [`start_in`](Self::start_in), for a machine that can fail.
    ///
    /// # Errors
    ///
    /// Gives the started machine together with the first error.
    #[inline]
    pub fn try_start_in<C: ?Sized>(
        state: S,
        ctx: &mut C,
    ) -> Result<Self, Unfinished<Self, ErrorOf<S, C>>>
    where
        S: TryRun<C>,
    {
        let (mut machine, mut errors) = (Self::resume(state), FirstError::none());
        S::__enter(&mut machine.store, Discard, &mut errors, ctx);
        errors.or_unfinished(machine)
    }

    /// [`send`](Self::send), for a machine that can fail.
    ///
    /// # Errors
    ///
    /// Gives the event back if no row takes it, or else the first error.
    #[inline(always)]
    pub fn try_send<E, C: ?Sized>(&mut self, event: E, ctx: &mut C) -> TrySent<S, E, ErrorOf<S, C>>
    where
        S: TryHandle<E, C>,
    {
        let mut errors = FirstError::none();
        let sent = S::__send(&mut self.store, event, Discard, &mut errors, ctx);
        errors.or_failure(sent)
    }

    /// [`feed`](Self::feed), for a machine that can fail.
    ///
    /// # Errors
    ///
    /// Gives the position of the event that failed, and the error. For a run, that is its first event.
    #[inline]
    pub fn try_feed<E: Clone, C: ?Sized>(
        &mut self,
        events: &[E],
        ctx: &mut C,
    ) -> Result<usize, (usize, ErrorOf<S, C>)>
    where
        S: TryHandle<E, C>,
    {
        let mut errors = FirstError::none();
        let taken = S::__feed(&mut self.store, events, E::clone, &mut errors, ctx);
        errors.or_error_at(taken)
    }

    /// [`tick`](Self::tick), for a machine that can fail.
    ///
    /// # Errors
    ///
    /// Gives the first error. The time has passed, and a timer whose row failed is still due.
    #[inline(always)]
    pub fn try_tick<C: ?Sized>(
        &mut self,
        dt: Duration,
        ctx: &mut C,
    ) -> Result<Step<S>, ErrorOf<S, C>>
    where
        S: TryRun<C>,
    {
        let mut errors = FirstError::none();
        let step = S::__tick(&mut self.store, dt, Clocks::Behind, Discard, &mut errors, ctx);
        errors.or_error(step)
    }

    /// [`advance`](Self::advance), for a machine that can fail.
    ///
    /// # Errors
    ///
    /// Gives the first error. The rest of `dt` has then been added to the clocks, with no row run.
    #[inline]
    pub fn try_advance<C: ?Sized>(
        &mut self,
        dt: Duration,
        ctx: &mut C,
    ) -> Result<Step<S>, ErrorOf<S, C>>
    where
        S: TryRun<C>,
    {
        let (mut advance, mut errors) = (Advance::new(self, dt), FirstError::none());
        loop {
            let step = S::__tick(
                &mut self.store,
                advance.slice(),
                Clocks::Behind,
                Discard,
                &mut errors,
                ctx,
            );
            if let Some(whole) = advance.record(self, step, errors.is_set()) {
                return errors.or_error(whole);
            }
        }
    }

    /// [`force`](Self::force), for a machine that can fail.
    ///
    /// # Errors
    ///
    /// Gives the first error. The state has been entered all the same.
    #[inline]
    pub fn try_force<C: ?Sized>(&mut self, state: S, ctx: &mut C) -> Result<(), ErrorOf<S, C>>
    where
        S: TryRun<C>,
    {
        let mut errors = FirstError::none();
        *self = Self::resume(state);
        S::__enter(&mut self.store, Discard, &mut errors, ctx);
        errors.or_error(())
    }

    /// [`stop`](Self::stop), for a machine that can fail.
    ///
    /// # Errors
    ///
    /// Gives the state together with the first error.
    #[inline]
    pub fn try_stop<C: ?Sized>(mut self, ctx: &mut C) -> Result<S, Unfinished<S, ErrorOf<S, C>>>
    where
        S: TryRun<C>,
    {
        let mut errors = FirstError::none();
        S::__exit(&mut self.store, &mut errors, ctx);
        errors.or_unfinished(self.into_state())
    }

    /// [`can`](Self::can), for a machine that can fail.
    ///
    /// # Errors
    ///
    /// Gives the error of a guard.
    #[inline]
    pub fn try_can<E, C: ?Sized>(&self, event: E, ctx: &C) -> Result<bool, QueryErrorOf<S, E, C>>
    where
        S: TryQuery<E, C>,
    {
        let mut errors = FirstError::none();
        let answer = S::__can(&self.store, event, &mut errors, ctx);
        errors.or_error(answer)
    }
}
