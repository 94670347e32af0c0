//! This module erases the type of a step, so that one journal can hold machines of any type.

use crate::Reason;

/// A [`Step`](crate::Step) whose states and row are positions in its description.
#[derive(Clone, Copy)]
pub(super) struct UntypedStep {
    pub(super) source: usize,
    pub(super) target: usize,
    pub(super) row: Option<usize>,
    pub(super) outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Stayed,
    Transitioned,
    /// `send` gave the event back.
    Rejected(Reason),
    /// No row took a queued event.
    Dropped(Reason),
}

impl UntypedStep {
    /// A step that only says which state a machine is in.
    pub(super) fn at_rest(state: usize) -> Self {
        Self { source: state, target: state, row: None, outcome: Outcome::Stayed }
    }

    /// Whether a row fired or an event was refused.
    pub(super) fn did_something(self) -> bool {
        self.row.is_some() || self.is_refusal()
    }

    pub(super) fn is_refusal(self) -> bool {
        matches!(self.outcome, Outcome::Rejected(_) | Outcome::Dropped(_))
    }
}
