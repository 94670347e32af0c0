//! This module defines the small program that finds the row to fire, and runs it.
//!
//! All that a tick does in one state is one list of steps, and so is all that a send does. Groups,
//! priority lists, `not` and `any` have become skips within the list, so the loop knows none of them.

use super::functions::{ActionFn, DecisionFn};
use super::marks::Field;
use super::prelude::*;
use core::time::Duration;

pub(super) type Steps<A, D> = Box<[Step<A, D>]>;

/// Each test has what comes next if it is false, and if it is true.
#[derive(Clone)]
pub(super) enum Step<A, D> {
    Act(A),
    Ask { decision: D, next: [Next; 2] },
    Wait { opens_at: u64, field: Option<Field>, next: [Next; 2] },
}

#[derive(Clone, Copy)]
pub(super) enum Next {
    Continue,
    /// Leaves out this many steps.
    Skip(u32),
    Fire(u32),
}

/// Runs steps until one picks a row. `is_open` is asked about each timer that is due and has a mark.
#[inline(always)]
pub(super) fn find_row<C: ?Sized, A: ActionFn<C>, D: DecisionFn<C>>(
    mut steps: &[Step<A, D>],
    (clock, dt): (u64, Duration),
    mut is_open: impl FnMut(Field) -> bool,
    ctx: &mut C,
) -> Option<u32> {
    while let [step, rest @ ..] = steps {
        steps = rest;
        let next = match step {
            Step::Act(action) => {
                action.call_action(ctx, dt);
                continue;
            }
            Step::Ask { decision, next } => &next[usize::from(decision.call_decision(ctx))],
            Step::Wait { opens_at, field, next } => {
                &next[usize::from(clock >= *opens_at && field.is_none_or(&mut is_open))]
            }
        };
        match *next {
            Next::Continue => {}
            Next::Skip(count) => steps = steps.get(count as usize..)?,
            Next::Fire(row) => return Some(row),
        }
    }
    None
}
