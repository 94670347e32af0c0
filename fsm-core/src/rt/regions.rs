//! Drives the machines that run inside a state.
//!
//! A derive cannot see whether a child takes events or is async. Method lookup decides instead: it
//! tries `&mut Machine`, then `&mut &mut Machine`, then `&Machine`, and skips a trait whose bounds
//! the child does not meet.

use super::outbox::Outbox;
use super::steps::rejected;
use super::timers::Clocks;
use crate::{Handle, Machine, Rejected, Run, StateMachine, Step};
use core::future::{Ready, ready};
use core::time::Duration;

type Sent<S, E> = Result<Step<S>, Rejected<S, E>>;

/// `Clone`, under a name that can explain why it is needed.
#[diagnostic::on_unimplemented(
    message = "an event goes to each region, so `{Self}` must be `Clone`",
    label = "add `#[derive(Clone)]` to `{Self}`"
)]
pub trait Broadcast {
    fn copy(&self) -> Self;
}

#[diagnostic::do_not_recommend]
impl<E: Clone> Broadcast for E {
    #[inline]
    fn copy(&self) -> Self {
        self.clone()
    }
}

/// `Run`, under a name that can explain what a synchronous parent needs.
///
/// The calls are methods, and not functions with a bound. A child that does not fit then gives the same
/// error in each, which the compiler prints once.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot run as a region of this machine",
    label = "a region's child needs its parent's context, and an async child needs `#[fsm(async)]` on its parent"
)]
pub trait Child<C: ?Sized>: StateMachine {
    fn enter_region(region: &mut Machine<Self>, outbox: impl Outbox<Self::__Queue>, ctx: &mut C);
    fn exit_region(region: &mut Machine<Self>, ctx: &mut C);
    fn tick_region(
        region: &mut Machine<Self>,
        dt: Duration,
        clocks: Clocks,
        outbox: impl Outbox<Self::__Queue>,
        ctx: &mut C,
    ) -> Step<Self>;
}

#[diagnostic::do_not_recommend]
impl<S: Run<C>, C: ?Sized> Child<C> for S {
    #[inline]
    fn enter_region(region: &mut Machine<Self>, outbox: impl Outbox<Self::__Queue>, ctx: &mut C) {
        Self::__enter(&mut region.store, outbox, ctx);
    }

    #[inline]
    fn exit_region(region: &mut Machine<Self>, ctx: &mut C) {
        Self::__exit(&mut region.store, ctx);
    }

    #[inline]
    fn tick_region(
        region: &mut Machine<Self>,
        dt: Duration,
        clocks: Clocks,
        outbox: impl Outbox<Self::__Queue>,
        ctx: &mut C,
    ) -> Step<Self> {
        Self::__tick(&mut region.store, dt, clocks, outbox, ctx)
    }
}

#[inline]
pub fn pass_time<S: StateMachine>(region: &mut Machine<S>, nanos: u64) {
    region.store.pass_time(nanos);
}

/// A synchronous child that takes events.
pub trait Listens<S: StateMachine, E, C: ?Sized> {
    fn __offer(&mut self, event: E, outbox: impl Outbox<S::__Queue>, ctx: &mut C) -> Sent<S, E>;
    fn __send_async(
        &mut self,
        event: E,
        outbox: impl Outbox<S::__Queue>,
        ctx: &mut C,
    ) -> Ready<Sent<S, E>> {
        ready(self.__offer(event, outbox, ctx))
    }
}

impl<S: Handle<E, C>, E, C: ?Sized> Listens<S, E, C> for &mut Machine<S> {
    #[inline]
    fn __offer(&mut self, event: E, outbox: impl Outbox<S::__Queue>, ctx: &mut C) -> Sent<S, E> {
        S::__send(&mut self.store, event, outbox, ctx)
    }
}

/// A child that only ticks.
pub trait Ignores<S: StateMachine> {
    fn __offer<E, O, C: ?Sized>(&self, event: E, outbox: O, ctx: &mut C) -> Sent<S, E>;
    fn __send_async<E, O, C: ?Sized>(&self, event: E, outbox: O, ctx: &mut C) -> Ready<Sent<S, E>> {
        ready(self.__offer(event, outbox, ctx))
    }
}

impl<S: StateMachine> Ignores<S> for Machine<S> {
    #[inline]
    fn __offer<E, O, C: ?Sized>(&self, event: E, _: O, _: &mut C) -> Sent<S, E> {
        rejected(self.tag(), event)
    }
}

/// A synchronous child of an async parent.
pub trait NeverWaits<S: StateMachine, C: ?Sized> {
    fn __enter_async(&mut self, outbox: impl Outbox<S::__Queue>, ctx: &mut C) -> Ready<()>;
    fn __exit_async(&mut self, ctx: &mut C) -> Ready<()>;
    fn __tick_async(
        &mut self,
        dt: Duration,
        clocks: Clocks,
        outbox: impl Outbox<S::__Queue>,
        ctx: &mut C,
    ) -> Ready<Step<S>>;
}

impl<S: Run<C>, C: ?Sized> NeverWaits<S, C> for &mut Machine<S> {
    fn __enter_async(&mut self, outbox: impl Outbox<S::__Queue>, ctx: &mut C) -> Ready<()> {
        S::enter_region(self, outbox, ctx);
        ready(())
    }

    fn __exit_async(&mut self, ctx: &mut C) -> Ready<()> {
        S::exit_region(self, ctx);
        ready(())
    }

    fn __tick_async(
        &mut self,
        dt: Duration,
        clocks: Clocks,
        outbox: impl Outbox<S::__Queue>,
        ctx: &mut C,
    ) -> Ready<Step<S>> {
        ready(S::tick_region(self, dt, clocks, outbox, ctx))
    }
}
