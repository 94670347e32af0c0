//! Drives the machines that run inside a state.
//!
//! A derive cannot see whether a child takes events or is async. Method lookup decides instead: it
//! tries `&mut Machine`, then `&mut &mut Machine`, then `&Machine`, and skips a trait whose bounds
//! the child does not meet.

use super::errors::FirstError;
use super::outbox::Outbox;
use super::steps::rejected;
use super::store::RegionVisitor;
use super::timers::Clocks;
use crate::asynchronous::AsyncListener;
use crate::{Machine, Rejected, StateMachine, Step, TryHandle, TryQuery, TryRun};
use core::convert::Infallible;
use core::future::{Ready, ready};
use core::ops::DerefMut;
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
    type Error;

    fn __enter(
        region: &mut Machine<Self>,
        outbox: impl Outbox<Self::__Queue>,
        errors: &mut FirstError<Self::Error>,
        ctx: &mut C,
    );
    fn __exit(region: &mut Machine<Self>, errors: &mut FirstError<Self::Error>, ctx: &mut C);
    fn __suspend(region: &mut Machine<Self>, errors: &mut FirstError<Self::Error>, ctx: &mut C);
    fn __wake(
        region: &mut Machine<Self>,
        outbox: impl Outbox<Self::__Queue>,
        errors: &mut FirstError<Self::Error>,
        ctx: &mut C,
    );
    fn __tick(
        region: &mut Machine<Self>,
        dt: Duration,
        clocks: Clocks,
        outbox: impl Outbox<Self::__Queue>,
        errors: &mut FirstError<Self::Error>,
        ctx: &mut C,
    ) -> Step<Self>;
}

#[diagnostic::do_not_recommend]
impl<S: TryRun<C>, C: ?Sized> Child<C> for S {
    type Error = S::__Error;

    #[inline]
    fn __enter(
        region: &mut Machine<S>,
        outbox: impl Outbox<S::__Queue>,
        errors: &mut FirstError<S::__Error>,
        ctx: &mut C,
    ) {
        <S as TryRun<C>>::__enter(&mut region.store, outbox, errors, ctx);
    }

    #[inline]
    fn __exit(region: &mut Machine<S>, errors: &mut FirstError<S::__Error>, ctx: &mut C) {
        <S as TryRun<C>>::__exit(&mut region.store, errors, ctx);
    }

    #[inline]
    fn __suspend(region: &mut Machine<S>, errors: &mut FirstError<S::__Error>, ctx: &mut C) {
        <S as TryRun<C>>::__suspend(&mut region.store, errors, ctx);
    }

    #[inline]
    fn __wake(
        region: &mut Machine<S>,
        outbox: impl Outbox<S::__Queue>,
        errors: &mut FirstError<S::__Error>,
        ctx: &mut C,
    ) {
        <S as TryRun<C>>::__wake(&mut region.store, outbox, errors, ctx);
    }

    #[inline]
    fn __tick(
        region: &mut Machine<S>,
        dt: Duration,
        clocks: Clocks,
        outbox: impl Outbox<S::__Queue>,
        errors: &mut FirstError<S::__Error>,
        ctx: &mut C,
    ) -> Step<S> {
        <S as TryRun<C>>::__tick(&mut region.store, dt, clocks, outbox, errors, ctx)
    }
}

#[inline]
pub fn visit_region<S: StateMachine>(region: &mut Machine<S>, visitor: impl RegionVisitor) {
    visitor.visit(region);
}

/// A synchronous child that takes events.
pub trait Listens<S: StateMachine, E, C: ?Sized> {
    type Error;

    fn __send(
        &mut self,
        event: E,
        outbox: impl Outbox<S::__Queue>,
        errors: &mut FirstError<Self::Error>,
        ctx: &mut C,
    ) -> Sent<S, E>;
    fn __async_send(
        &mut self,
        event: E,
        outbox: impl Outbox<S::__Queue>,
        errors: &mut FirstError<Self::Error>,
        ctx: &mut C,
    ) -> Ready<Sent<S, E>> {
        ready(self.__send(event, outbox, errors, ctx))
    }
}

#[doc(hidden)]
impl<S: TryHandle<E, C>, E, C: ?Sized> Listens<S, E, C> for &mut Machine<S> {
    type Error = S::__Error;

    #[inline]
    fn __send(
        &mut self,
        event: E,
        outbox: impl Outbox<S::__Queue>,
        errors: &mut FirstError<S::__Error>,
        ctx: &mut C,
    ) -> Sent<S, E> {
        S::__send(&mut self.store, event, outbox, errors, ctx)
    }
}

/// A child that only ticks.
pub trait Ignores<S: StateMachine> {
    fn __send<E, O, C: ?Sized>(
        &self,
        event: E,
        outbox: O,
        errors: &mut FirstError<Infallible>,
        ctx: &mut C,
    ) -> Sent<S, E>;
    fn __async_send<E, O, C: ?Sized>(
        &self,
        event: E,
        outbox: O,
        errors: &mut FirstError<Infallible>,
        ctx: &mut C,
    ) -> Ready<Sent<S, E>> {
        ready(self.__send(event, outbox, errors, ctx))
    }

    #[inline]
    fn __can<E, C: ?Sized>(&self, _: E, _: &mut FirstError<Infallible>, _: &C) -> bool {
        false
    }
}

#[doc(hidden)]
impl<S: StateMachine> Ignores<S> for Machine<S> {
    #[inline]
    fn __send<E, O, C: ?Sized>(
        &self,
        event: E,
        _: O,
        _: &mut FirstError<Infallible>,
        _: &mut C,
    ) -> Sent<S, E> {
        rejected(self.tag(), event)
    }
}

/// Declares a trait for asking the children that take events. They must have `query`, or `can`
/// would pass them over and give a wrong answer.
macro_rules! asks {
    ($name:ident where $($takes_events:tt)+) => {
        pub trait $name<S: StateMachine, E, C: ?Sized> {
            fn __can(&self, event: E, errors: &mut FirstError<S::__QueryError>, ctx: &C) -> bool
            where
                S: TryQuery<E, C>;
        }

        #[doc(hidden)]
        impl<S: StateMachine, E, C: ?Sized> $name<S, E, C> for &Machine<S> where $($takes_events)+ {
            #[inline]
            fn __can(&self, event: E, errors: &mut FirstError<S::__QueryError>, ctx: &C) -> bool
            where
                S: TryQuery<E, C>,
            {
                S::__can(&self.store, event, errors, ctx)
            }
        }
    };
}

asks!(Asks where S: TryHandle<E, C>);
asks!(AsksAsync where Machine<S>: AsyncListener<S, E, C>);

/// A synchronous child of an async parent.
pub trait NeverWaits<S: TryRun<C>, C: ?Sized>: DerefMut<Target = Machine<S>> {
    fn __async_enter(
        &mut self,
        outbox: impl Outbox<S::__Queue>,
        errors: &mut FirstError<S::__Error>,
        ctx: &mut C,
    ) -> Ready<()> {
        <S as Child<C>>::__enter(self, outbox, errors, ctx);
        ready(())
    }

    fn __async_exit(&mut self, errors: &mut FirstError<S::__Error>, ctx: &mut C) -> Ready<()> {
        <S as Child<C>>::__exit(self, errors, ctx);
        ready(())
    }

    fn __async_suspend(&mut self, errors: &mut FirstError<S::__Error>, ctx: &mut C) -> Ready<()> {
        <S as Child<C>>::__suspend(self, errors, ctx);
        ready(())
    }

    fn __async_wake(
        &mut self,
        outbox: impl Outbox<S::__Queue>,
        errors: &mut FirstError<S::__Error>,
        ctx: &mut C,
    ) -> Ready<()> {
        <S as Child<C>>::__wake(self, outbox, errors, ctx);
        ready(())
    }

    fn __async_tick(
        &mut self,
        dt: Duration,
        clocks: Clocks,
        outbox: impl Outbox<S::__Queue>,
        errors: &mut FirstError<S::__Error>,
        ctx: &mut C,
    ) -> Ready<Step<S>> {
        ready(<S as Child<C>>::__tick(self, dt, clocks, outbox, errors, ctx))
    }
}

#[doc(hidden)]
impl<S: TryRun<C>, C: ?Sized> NeverWaits<S, C> for &mut Machine<S> {}
