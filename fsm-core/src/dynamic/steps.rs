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
    /// Before this time, `early` comes next. Zero serves a test that is not a timer.
    pub(super) opens_at: u64,
    /// It passes over the following timers that cannot be due either.
    pub(super) early: Next,
    /// The test is false once this timer has fired.
    pub(super) field: Option<Field>,
    /// How many of the following steps are the timers that share its counter. With this and `early`,
    /// a tick finds an animation's next frame without trying the others.
    pub(super) later_frames: u16,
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

    /// The step's position, which is out of bounds for a row or the end.
    #[inline]
    pub(super) fn position(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn row(self) -> Option<u32> {
        (Self::FIRST_ROW..Self::END.0).contains(&self.0).then(|| self.0 - Self::FIRST_ROW)
    }
}

/// Runs steps until one picks a row. `fired_from` is asked about each timer that is due and has a
/// mark: see [`Marks::fired_from`](super::marks::Marks::fired_from).
#[inline(always)]
pub(super) fn find_row<C: ?Sized, A: ActionFn<C>, D: DecisionFn<C>>(
    (steps, mut next): (&[Step<A, D>], Next),
    (clock, dt): (u64, Duration),
    mut fired_from: impl FnMut(Field) -> u16,
    ctx: &mut C,
) -> Option<u32> {
    while next != Next::END {
        let Some(step) = steps.get(next.position()) else { return next.row() };
        if let Some(action) = &step.action {
            action.call_action(ctx, dt);
        }
        if clock < step.opens_at {
            next = step.early;
            continue;
        }
        next = match step.field.map_or(0, &mut fired_from) {
            0 => {
                step.next
                    [usize::from(step.decision.as_ref().is_none_or(|it| it.call_decision(ctx)))]
            }
            _ if step.later_frames == 0 => step.next[0],
            // Steps are stored from the last to the first.
            fired => Next(next.0 - u32::from(fired.min(step.later_frames))),
        };
    }
    None
}
