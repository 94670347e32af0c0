//! This module says which types can be a registry's actions and decisions.

use core::time::Duration;
use std::sync::Arc;

/// An action for the context `C`: any `Fn(&mut C, Duration)`, or an `Arc` of one.
///
/// The trait exists because an `Arc<dyn Fn>` is not itself `Fn`. Use it as a bound, and do not
/// implement it.
#[diagnostic::on_unimplemented(
    message = "the registry's actions, of type `{Self}`, do not take a `&mut {C}`",
    note = "an action is an `Fn(&mut Context, Duration)`, or an `Arc` of one"
)]
pub trait ActionFn<C: ?Sized> {
    #[doc(hidden)]
    fn call_action(&self, ctx: &mut C, dt: Duration);
}

/// A decision for the context `C`: any `Fn(&mut C) -> bool`, or an `Arc` of one.
///
/// Like [`ActionFn`], it is only for bounds.
#[diagnostic::on_unimplemented(
    message = "the registry's decisions, of type `{Self}`, do not take a `&mut {C}`",
    note = "a decision is an `Fn(&mut Context) -> bool`, or an `Arc` of one"
)]
pub trait DecisionFn<C: ?Sized> {
    #[doc(hidden)]
    fn call_decision(&self, ctx: &mut C) -> bool;
}

impl<C: ?Sized, F: Fn(&mut C, Duration)> ActionFn<C> for F {
    #[inline]
    fn call_action(&self, ctx: &mut C, dt: Duration) {
        self(ctx, dt);
    }
}

impl<C: ?Sized, F: Fn(&mut C, Duration) + ?Sized> ActionFn<C> for Arc<F> {
    #[inline]
    fn call_action(&self, ctx: &mut C, dt: Duration) {
        self(ctx, dt);
    }
}

impl<C: ?Sized, F: Fn(&mut C) -> bool> DecisionFn<C> for F {
    #[inline]
    fn call_decision(&self, ctx: &mut C) -> bool {
        self(ctx)
    }
}

impl<C: ?Sized, F: Fn(&mut C) -> bool + ?Sized> DecisionFn<C> for Arc<F> {
    #[inline]
    fn call_decision(&self, ctx: &mut C) -> bool {
        self(ctx)
    }
}
