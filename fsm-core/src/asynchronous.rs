//! The calls of a machine with `#[fsm(async)]`.
//!
//! The derive implements these for each machine. One generic implementation would hide the
//! future's type behind a bound, and the compiler could then not prove it `Send` inside `spawn`.

use crate::failure::TrySent;
use crate::rt::errors::FirstError;
use crate::rt::outbox::Outbox;
use crate::rt::timers::Clocks;
use crate::{Rejected, Start, StateMachine, Step, Unfinished};
use core::convert::Infallible;
use core::future::ready;
use core::time::Duration;

/// Starts, ticks and stops a [`Machine<S>`](crate::Machine) whose rows and hooks may `.await`.
///
/// The futures are not boxed and run on any executor. Dropping one before it finishes counts as a
/// panic at that `.await`: the machine is left in its source state, its target, or poisoned.
#[diagnostic::on_unimplemented(
    message = "`{S}` does not run asynchronously with the context `{C}`",
    label = "this needs `#[fsm(async)]`, and `&mut` of the type in `#[fsm(context = ..)]`",
    note = "with `#[fsm(error = ..)]` the calls begin with `try_`, as in `try_tick_async`"
)]
pub trait RunAsync<S: StateMachine, C: ?Sized>:
    AsyncChild<S, C, __Error = Infallible> + Sized
{
    /// Like [`start`](crate::Machine::start).
    fn start_async(ctx: &mut C) -> impl Future<Output = Self>
    where
        S: Start;

    /// Like [`start_in`](crate::Machine::start_in).
    fn start_in_async(state: S, ctx: &mut C) -> impl Future<Output = Self>;

    /// Like [`tick`](crate::Machine::tick).
    fn tick_async(&mut self, dt: Duration, ctx: &mut C) -> impl Future<Output = Step<S>>;

    /// Like [`advance`](crate::Machine::advance).
    fn advance_async(&mut self, dt: Duration, ctx: &mut C) -> impl Future<Output = Step<S>>;

    /// Like [`force`](crate::Machine::force).
    fn force_async(&mut self, state: S, ctx: &mut C) -> impl Future<Output = ()>;

    /// Like [`stop`](crate::Machine::stop).
    fn stop_async(self, ctx: &mut C) -> impl Future<Output = S>;
}

/// Sends events to a [`Machine<S>`](crate::Machine) whose rows and hooks may `.await`.
#[diagnostic::on_unimplemented(
    message = "`{S}` does not take the event `{E}` asynchronously with the context `{C}`",
    label = "this needs `#[fsm(async)]`, and the types in `#[fsm(event = .., context = ..)]`",
    note = "with `#[fsm(error = ..)]` the call is `try_send_async`"
)]
pub trait HandleAsync<S: StateMachine, E, C: ?Sized>:
    RunAsync<S, C> + AsyncListener<S, E, C>
{
    /// Like [`send`](crate::Machine::send). See [`RunAsync`] on dropping the future.
    fn send_async(
        &mut self,
        event: E,
        ctx: &mut C,
    ) -> impl Future<Output = Result<Step<S>, Rejected<S, E>>>;

    /// Like [`feed`](crate::Machine::feed).
    fn feed_async(&mut self, events: &[E], ctx: &mut C) -> impl Future<Output = usize>
    where
        E: Clone;
}

/// [`RunAsync`], for a machine with `#[fsm(error = ..)]`.
///
/// The error in these signatures is the type in that option. In generic code, write it as
/// [`AsyncErrorOf`](crate::AsyncErrorOf).
#[diagnostic::on_unimplemented(
    message = "`{S}` does not run asynchronously and fallibly with the context `{C}`",
    label = "this needs `#[fsm(async, error = ..)]`, and `&mut` of the type in `#[fsm(context = ..)]`"
)]
pub trait TryRunAsync<S: StateMachine, C: ?Sized>: AsyncChild<S, C> + Sized {
    /// Like [`try_start`](crate::Machine::try_start).
    fn try_start_async(
        ctx: &mut C,
    ) -> impl Future<Output = Result<Self, Unfinished<Self, Self::__Error>>>
    where
        S: Start;

    /// Like [`try_start_in`](crate::Machine::try_start_in).
    fn try_start_in_async(
        state: S,
        ctx: &mut C,
    ) -> impl Future<Output = Result<Self, Unfinished<Self, Self::__Error>>>;

    /// Like [`try_tick`](crate::Machine::try_tick).
    fn try_tick_async(
        &mut self,
        dt: Duration,
        ctx: &mut C,
    ) -> impl Future<Output = Result<Step<S>, Self::__Error>>;

    /// Like [`try_advance`](crate::Machine::try_advance).
    fn try_advance_async(
        &mut self,
        dt: Duration,
        ctx: &mut C,
    ) -> impl Future<Output = Result<Step<S>, Self::__Error>>;

    /// Like [`try_force`](crate::Machine::try_force).
    fn try_force_async(
        &mut self,
        state: S,
        ctx: &mut C,
    ) -> impl Future<Output = Result<(), Self::__Error>>;

    /// Like [`try_stop`](crate::Machine::try_stop).
    fn try_stop_async(
        self,
        ctx: &mut C,
    ) -> impl Future<Output = Result<S, Unfinished<S, Self::__Error>>>;
}

/// [`HandleAsync`], for a machine with `#[fsm(error = ..)]`.
#[diagnostic::on_unimplemented(
    message = "`{S}` does not take the event `{E}` asynchronously and fallibly with the context `{C}`",
    label = "this needs `#[fsm(async, error = ..)]`, and the types in `#[fsm(event = .., context = ..)]`"
)]
pub trait TryHandleAsync<S: StateMachine, E, C: ?Sized>:
    TryRunAsync<S, C> + AsyncListener<S, E, C>
{
    /// Like [`try_send`](crate::Machine::try_send). See [`RunAsync`] on dropping the future.
    fn try_send_async(
        &mut self,
        event: E,
        ctx: &mut C,
    ) -> impl Future<Output = TrySent<S, E, Self::__Error>>;

    /// Like [`try_feed`](crate::Machine::try_feed).
    fn try_feed_async(
        &mut self,
        events: &[E],
        ctx: &mut C,
    ) -> impl Future<Output = Result<usize, (usize, Self::__Error)>>
    where
        E: Clone;
}

/// What an async parent calls on an async region.
///
/// No name here ends in `_async`, or the compiler would suggest it for a public call that a machine lacks.
#[doc(hidden)]
pub trait AsyncChild<S: StateMachine, C: ?Sized> {
    type __Error;

    fn __async_enter(
        &mut self,
        outbox: impl Outbox<S::__Queue>,
        errors: &mut FirstError<Self::__Error>,
        ctx: &mut C,
    ) -> impl Future<Output = ()>;
    fn __async_exit(
        &mut self,
        errors: &mut FirstError<Self::__Error>,
        ctx: &mut C,
    ) -> impl Future<Output = ()>;
    fn __async_tick(
        &mut self,
        dt: Duration,
        clocks: Clocks,
        outbox: impl Outbox<S::__Queue>,
        errors: &mut FirstError<Self::__Error>,
        ctx: &mut C,
    ) -> impl Future<Output = Step<S>>;

    fn __async_suspend(
        &mut self,
        _: &mut FirstError<Self::__Error>,
        _: &mut C,
    ) -> impl Future<Output = ()> {
        ready(())
    }

    fn __async_wake(
        &mut self,
        _: impl Outbox<S::__Queue>,
        _: &mut FirstError<Self::__Error>,
        _: &mut C,
    ) -> impl Future<Output = ()> {
        ready(())
    }
}

#[doc(hidden)]
pub trait AsyncListener<S: StateMachine, E, C: ?Sized>: AsyncChild<S, C> {
    fn __async_send(
        &mut self,
        event: E,
        outbox: impl Outbox<S::__Queue>,
        errors: &mut FirstError<Self::__Error>,
        ctx: &mut C,
    ) -> impl Future<Output = Result<Step<S>, Rejected<S, E>>>;
}
