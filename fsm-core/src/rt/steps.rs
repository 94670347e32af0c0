//! Builds the results of `send` and `tick`.

use super::cause::Cause;
use super::store::Mailbox;
use crate::queue::Origin;
use crate::step::{Motion, NO_ROW};
use crate::{Queue, Rejected, StateMachine, Step};

/// What a hook's function returns. User code cannot name it, so a `return` or `?` that a macro
/// hides from the derive still fails to compile.
#[derive(Debug)]
pub struct HooksCannotReturn;

#[inline]
pub fn moved<S: StateMachine>(source: S::Tag, target: S::Tag, row: u32) -> Step<S> {
    reported(Step { source, target, row, motion: Motion::Transitioned, overran: false })
}

#[inline]
pub fn stayed<S: StateMachine>(state: S::Tag, row: u32) -> Step<S> {
    reported(Step { source: state, target: state, row, motion: Motion::Stayed, overran: false })
}

/// The step of each row that fires passes through here once, so that the explorer can see it.
#[inline(always)]
pub(super) fn reported<S: StateMachine>(step: Step<S>) -> Step<S> {
    #[cfg(feature = "explore")]
    if fired(step) {
        crate::explore::watch::row_has_fired(step);
    }
    step
}

/// No row fired.
#[inline]
pub fn idle<S: StateMachine>(state: S::Tag) -> Step<S> {
    stayed(state, NO_ROW)
}

#[inline]
pub fn fired<S: StateMachine>(step: Step<S>) -> bool {
    step.row != NO_ROW
}

/// Adds what a region did to the step of its parent, which has stayed.
#[inline]
pub fn with_region<S: StateMachine, R: StateMachine>(step: Step<S>, region: Step<R>) -> Step<S> {
    let fired = if fired(region) { Motion::RegionsFired } else { Motion::Stayed };
    let motion = region.motion.min(Motion::RegionsMoved).max(fired).max(step.motion);
    Step { motion, overran: step.overran || region.overran, ..step }
}

/// Lets the deferred events run again if a region has made a transition, since it may now take them.
#[inline]
pub fn release_after<S: StateMachine>(step: Step<S>, queue: &mut impl Mailbox) {
    if step.motion == Motion::RegionsMoved {
        queue.release();
    }
}

#[inline]
pub fn rejected<S: StateMachine, E>(state: S::Tag, event: E) -> Result<Step<S>, Rejected<S, E>> {
    Err(Rejected { state, event, cause: Cause::NoRow })
}

#[inline]
pub fn rejected_for<S: StateMachine, E>(
    state: S::Tag,
    event: E,
    cause: Cause,
) -> Result<Step<S>, Rejected<S, E>> {
    Err(Rejected { state, event, cause })
}

#[inline]
pub fn cause_of<S: StateMachine, E>(rejected: Rejected<S, E>) -> Cause {
    rejected.cause
}

/// Whether a `defer` would find a place.
#[inline]
pub fn can_defer<E, const N: usize>(queue: &Queue<E, N>) -> bool {
    !queue.is_full()
}

#[inline]
pub fn deferred<S: StateMachine, E, const N: usize>(
    state: S::Tag,
    row: u32,
    queue: &mut Queue<E, N>,
    event: E,
    origin: Origin,
) -> Result<Step<S>, Rejected<S, E>> {
    match queue.defer(event, origin) {
        Ok(()) => Ok(stayed(state, row)),
        Err(event) => Err(Rejected { state, event, cause: Cause::QueueFull }),
    }
}

/// Lets the deferred events run again, now that the state has changed.
#[inline]
pub fn release<E, const N: usize>(queue: &mut Queue<E, N>) {
    queue.release();
}
