//! Drives the machines that run inside a state.
//!
//! A derive cannot see whether a child takes events or is async. Method lookup decides instead: it
//! tries `&mut Machine`, then `&mut &mut Machine`, then `&Machine`, and skips a trait whose bounds
//! the child does not meet.

use super::steps::rejected;
use super::store::Mailbox;
use crate::machine::sooner;
use crate::{Handle, Machine, Rejected, Run, Start, StateMachine, Step};
use core::future::{Ready, ready};
use core::time::Duration;

type Sent<S, E> = Result<Step<S>, Rejected<S, E>>;

/// What a state's regions add to the questions that a machine answers.
#[derive(Clone, Copy, Debug)]
pub struct RegionSummary {
    pub(crate) poisoned: bool,
    pub(crate) overran: bool,
    pub(crate) next_deadline: Option<Duration>,
}

impl RegionSummary {
    pub const NONE: Self = Self { poisoned: false, overran: false, next_deadline: None };

    #[inline]
    pub fn and<S: StateMachine>(self, region: &Machine<S>) -> Self {
        // Asking the region each question would walk its own regions once for each, at every level.
        let Some(state) = &region.store.state else { return Self { poisoned: true, ..self } };
        let inner = state.__regions();
        Self {
            poisoned: self.poisoned || inner.poisoned,
            overran: self.overran || inner.overran || region.store.queue.has_ready(),
            next_deadline: sooner(
                self.next_deadline,
                sooner(region.own_deadline(), inner.next_deadline),
            ),
        }
    }
}

/// Notes on a parent's step whether a region stopped at its limit of events.
#[inline]
pub fn with_overrun<S: StateMachine>(step: Step<S>, overran: bool) -> Step<S> {
    Step { overran, ..step }
}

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

/// A region in its initial state, not yet entered.
#[inline]
pub fn fresh_region<S: Start>() -> Machine<S> {
    Machine::resume(S::__initial())
}

/// `Run`, under a name that can explain what a synchronous parent needs.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot run as a region of this machine",
    label = "a region's child needs its parent's context, and an async child needs `#[fsm(async)]` on its parent"
)]
pub trait Child<C: ?Sized>: Run<C> {}

#[diagnostic::do_not_recommend]
impl<S: Run<C>, C: ?Sized> Child<C> for S {}

#[inline]
pub fn enter_region<S: Child<C>, C: ?Sized>(region: &mut Machine<S>, ctx: &mut C) {
    S::__enter(&mut region.store, ctx);
}

#[inline]
pub fn exit_region<S: Child<C>, C: ?Sized>(region: &mut Machine<S>, ctx: &mut C) {
    S::__exit(&mut region.store, ctx);
}

#[inline]
pub fn tick_region<S: Child<C>, C: ?Sized>(
    region: &mut Machine<S>,
    dt: Duration,
    ctx: &mut C,
) -> Step<S> {
    region.tick(dt, ctx)
}

/// A synchronous child that takes events.
pub trait Listens<S: StateMachine, E, C: ?Sized> {
    fn offer(&mut self, event: E, ctx: &mut C) -> Sent<S, E>;
    fn send_async(&mut self, event: E, ctx: &mut C) -> Ready<Sent<S, E>> {
        ready(self.offer(event, ctx))
    }
}

impl<S: Handle<E, C>, E, C: ?Sized> Listens<S, E, C> for &mut Machine<S> {
    #[inline]
    fn offer(&mut self, event: E, ctx: &mut C) -> Sent<S, E> {
        self.send(event, ctx)
    }
}

/// A child that only ticks.
pub trait Ignores<S: StateMachine> {
    fn offer<E, C: ?Sized>(&self, event: E, ctx: &mut C) -> Sent<S, E>;
    fn send_async<E, C: ?Sized>(&self, event: E, ctx: &mut C) -> Ready<Sent<S, E>> {
        ready(self.offer(event, ctx))
    }
}

impl<S: StateMachine> Ignores<S> for Machine<S> {
    #[inline]
    fn offer<E, C: ?Sized>(&self, event: E, _: &mut C) -> Sent<S, E> {
        rejected(self.tag(), event)
    }
}

/// A synchronous child of an async parent.
pub trait NeverWaits<S: StateMachine, C: ?Sized> {
    fn __enter_async(&mut self, ctx: &mut C) -> Ready<()>;
    fn __exit_async(&mut self, ctx: &mut C) -> Ready<()>;
    fn tick_async(&mut self, dt: Duration, ctx: &mut C) -> Ready<Step<S>>;
}

impl<S: Run<C>, C: ?Sized> NeverWaits<S, C> for &mut Machine<S> {
    fn __enter_async(&mut self, ctx: &mut C) -> Ready<()> {
        enter_region(self, ctx);
        ready(())
    }

    fn __exit_async(&mut self, ctx: &mut C) -> Ready<()> {
        exit_region(self, ctx);
        ready(())
    }

    fn tick_async(&mut self, dt: Duration, ctx: &mut C) -> Ready<Step<S>> {
        ready(self.tick(dt, ctx))
    }
}
