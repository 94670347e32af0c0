//! What one call did.

use crate::padding::pad_with;
use crate::{Row, StateMachine};
use core::fmt;

/// What one `send`, `tick` or `advance` did.
///
/// When several rows fire in the same call, it runs from the first source to the last
/// target. `#[observe]` sees each of those rows as a step of its own.
pub struct Step<S: StateMachine> {
    pub(crate) source: S::Tag,
    pub(crate) target: S::Tag,
    /// A position in the table's rows, or [`NO_ROW`].
    pub(crate) row: u32,
    pub(crate) motion: Motion,
    pub(crate) overran: bool,
}

/// The `row` of a step in which no row fired.
pub(crate) const NO_ROW: u32 = u32::MAX;

/// Whether a step changed the state.
///
/// `repr(u32)` keeps `Step` too large for one register, so the optimiser can track each field. It
/// also stops the stores of a `Step` from being merged with those of a `Rejected`, which would hide
/// from the optimiser which row led to which state.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u32)]
pub(crate) enum Motion {
    Stayed,
    /// The state stayed, and a row fired in a region at some depth.
    RegionsFired,
    /// The state stayed, and a region at some depth made a transition.
    RegionsMoved,
    Transitioned,
}

impl<S: StateMachine> Step<S> {
    /// The step that runs from the start of this one to the end of the next.
    #[inline]
    pub(crate) fn then(self, next: Self) -> Self {
        Self {
            source: self.source,
            target: next.target,
            row: if self.row == NO_ROW { next.row } else { self.row },
            motion: self.motion.max(next.motion),
            overran: self.overran || next.overran,
        }
    }

    /// The state before the call.
    #[inline]
    pub fn source(&self) -> S::Tag {
        self.source
    }

    /// The state after the call.
    #[inline]
    pub fn target(&self) -> S::Tag {
        self.target
    }

    /// Whether a state was left and one entered, even the same one. Moves inside regions do not count.
    #[inline]
    pub fn transitioned(&self) -> bool {
        self.motion == Motion::Transitioned
    }

    /// The row that fired, or the first if several did.
    #[inline]
    pub fn row(&self) -> Option<&'static Row> {
        S::__ROWS.get(usize::try_from(self.row).ok()?)
    }

    /// Whether the call stopped at its limit of 1,000 steps, or a region could not bubble an event.
    #[inline]
    pub fn overran(&self) -> bool {
        self.overran
    }
}

impl<S: StateMachine> Clone for Step<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: StateMachine> Copy for Step<S> {}

impl<S: StateMachine> PartialEq for Step<S> {
    fn eq(&self, other: &Self) -> bool {
        let seen =
            |step: &Self| (step.source, step.target, step.row, step.transitioned(), step.overran);
        seen(self) == seen(other)
    }
}

impl<S: StateMachine> Eq for Step<S> {}

impl<S: StateMachine> fmt::Debug for Step<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Step")
            .field("source", &self.source)
            .field("target", &self.target)
            .field("transitioned", &self.transitioned())
            .field("row", &self.row().map(Row::index))
            .field("overran", &self.overran)
            .finish()
    }
}

/// `Locked -> Unlocked (on Push)`, or `Locked stays`.
impl<S: StateMachine> fmt::Display for Step<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_with(f, &|f| {
            if self.transitioned() {
                write!(f, "{} -> {}", self.source, self.target)?;
            } else {
                write!(f, "{} stays", self.source)?;
            }
            self.row().map_or(Ok(()), |row| write!(f, " ({})", row.label()))
        })
    }
}
