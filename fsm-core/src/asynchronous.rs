//! The calls of a machine with `#[fsm(async)]`.
//!
//! The derive implements these for each machine. One generic implementation would hide the
//! future's type behind a bound, and the compiler could then not prove it `Send` inside `spawn`.

use crate::rt::outbox::Outbox;
use crate::rt::timers::Clocks;
use crate::{Rejected, Start, StateMachine, Step};
use core::time::Duration;

/// Starts, ticks and stops a [`Machine<S>`](crate::Machine) whose rows and hooks may `.await`.
///
/// The futures are not boxed and run on any executor. Dropping one before it finishes counts as a
/// panic at that `.await`: the machine is left in its source state, its target, or poisoned.
#[diagnostic::on_unimplemented(
    message = "`{S}` does not run asynchronously with the context `{C}`",
    label = "this needs `#[fsm(async)]`, and `&mut` of the type in `#[fsm(context = ..)]`"
)]
pub trait RunAsync<S: StateMachine, C: ?Sized>: Sized {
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

    #[doc(hidden)]
    fn __enter_async(
        &mut self,
        outbox: impl Outbox<S::__Queue>,
        ctx: &mut C,
    ) -> impl Future<Output = ()>;
    #[doc(hidden)]
    fn __tick_async(
        &mut self,
        dt: Duration,
        clocks: Clocks,
        outbox: impl Outbox<S::__Queue>,
        ctx: &mut C,
    ) -> impl Future<Output = Step<S>>;
    #[doc(hidden)]
    fn __exit_async(&mut self, ctx: &mut C) -> impl Future<Output = ()>;
}

/// Sends events to a [`Machine<S>`](crate::Machine) whose rows and hooks may `.await`.
#[diagnostic::on_unimplemented(
    message = "`{S}` does not take the event `{E}` asynchronously with the context `{C}`",
    label = "this needs `#[fsm(async)]`, and the types in `#[fsm(event = .., context = ..)]`"
)]
pub trait HandleAsync<S: StateMachine, E, C: ?Sized>: RunAsync<S, C> {
    /// Like [`send`](crate::Machine::send). See [`RunAsync`] on dropping the future.
    fn send_async(
        &mut self,
        event: E,
        ctx: &mut C,
    ) -> impl Future<Output = Result<Step<S>, Rejected<S, E>>>;

    #[doc(hidden)]
    fn __send_async(
        &mut self,
        event: E,
        outbox: impl Outbox<S::__Queue>,
        ctx: &mut C,
    ) -> impl Future<Output = Result<Step<S>, Rejected<S, E>>>;
}
