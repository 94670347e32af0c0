//! This module defines the small program that finds the row to fire, and runs it.
//!
//! All that a tick does in one state is one list of steps, and so is all that a send does. Groups,
//! priority lists, `not` and `any` have become jumps within the list, so the loop knows none of them.

use super::functions::{ActionFn, DecisionFn};
use super::marks::Field;
use super::prelude::*;
use core::time::Duration;

pub(super) type Steps<A, D> = Box<[Step<A, D>]>;

/// An action and then a test, either of which may be absent. They are one step because a jump costs
/// about as much as a call, and many states then need only one.
#[derive(Clone)]
pub(super) struct Step<A, D> {
    pub(super) action: Option<A>,
    /// The test is false before this time. Zero serves a test that is not a timer.
    pub(super) opens_at: u64,
    /// The test is also false once this timer has fired.
    pub(super) field: Option<Field>,
    pub(super) decision: Option<D>,
    /// What comes next if the test is false, and if it is true.
    pub(super) next: [Next; 2],
}

/// The first step of a tick, which is never a timer. It is kept in its state and run outside the
/// loop, since it is often the only one.
#[derive(Clone)]
pub(super) struct FirstStep<A, D> {
    pub(super) action: Option<A>,
    pub(super) decision: Option<D>,
    pub(super) next: [Next; 2],
}

impl<A, D> FirstStep<A, D> {
    #[inline(always)]
    pub(super) fn run<C: ?Sized>(&self, dt: Duration, ctx: &mut C) -> Next
    where
        A: ActionFn<C>,
        D: DecisionFn<C>,
    {
        if let Some(action) = &self.action {
            action.call_action(ctx, dt);
        }
        self.next[usize::from(self.decision.as_ref().is_none_or(|it| it.call_decision(ctx)))]
    }
}

/// A step, a row to fire, or the end. Rows are numbered beyond any step, so that the bounds check
/// tells the two apart. The limits on a file keep steps and rows far below these numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Next(u32);

impl Next {
    pub(super) const END: Self = Self(u32::MAX);
    const FIRST_ROW: u32 = 1 << 31;

    pub(super) fn step(position: usize) -> Self {
        Self(position as u32)
    }

    pub(super) fn fire(row: usize) -> Self {
        Self(Self::FIRST_ROW + row as u32)
    }

    #[inline]
    pub(super) fn row(self) -> Option<u32> {
        (Self::FIRST_ROW..Self::END.0).contains(&self.0).then(|| self.0 - Self::FIRST_ROW)
    }
}

/// Runs steps until one picks a row. `is_open` is asked about each timer that is due and has a mark.
#[inline(always)]
pub(super) fn find_row<C: ?Sized, A: ActionFn<C>, D: DecisionFn<C>>(
    (steps, mut next): (&[Step<A, D>], Next),
    (clock, dt): (u64, Duration),
    mut is_open: impl FnMut(Field) -> bool,
    ctx: &mut C,
) -> Option<u32> {
    while next != Next::END {
        let Some(step) = steps.get(next.0 as usize) else { return next.row() };
        if let Some(action) = &step.action {
            action.call_action(ctx, dt);
        }
        let holds = clock >= step.opens_at
            && step.field.is_none_or(&mut is_open)
            && step.decision.as_ref().is_none_or(|it| it.call_decision(ctx));
        next = step.next[usize::from(holds)];
    }
    None
}
