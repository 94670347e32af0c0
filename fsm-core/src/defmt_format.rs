//! What the feature `defmt` logs.
//!
//! States go by their names, so neither the enum nor its tag needs `Format`. Nothing here uses
//! `core::fmt` or the text of the rows, since both would take up flash.

use crate::step::NO_ROW;
use crate::{Failure, Reason, Rejected, StateMachine, Step, Tag};
use defmt::{Format, Formatter, write};

/// `Locked -> Unlocked (row 2)`, or `Locked stays`. The number is the row's [`index`](crate::Row::index).
impl<S: StateMachine> Format for Step<S> {
    fn format(&self, f: Formatter<'_>) {
        if self.transitioned() {
            write!(f, "{=str} -> {=str}", self.source.name(), self.target.name());
        } else {
            write!(f, "{=str} stays", self.source.name());
        }
        if self.row != NO_ROW {
            write!(f, " (row {=u32})", self.row);
        }
    }
}

/// Names the state, the event and the [`reason`](Rejected::reason).
impl<S: StateMachine, E: Format> Format for Rejected<S, E> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "state `{=str}` does not take the event `{}`: ", self.state.name(), self.event);
        // These repeat the words of `Display`, because only a literal stays out of flash.
        match self.reason() {
            Reason::QueueFull => write!(f, "the queue is full"),
            Reason::Stack => write!(f, "the stack is full for a push, or empty for a pop"),
            Reason::Guard => write!(f, "a guard is false"),
            Reason::NoRow => write!(f, "no row matches it"),
        }
    }
}

/// Logs the rejection or the error, and adds nothing to it.
impl<R: Format, E: Format> Format for Failure<R, E> {
    fn format(&self, f: Formatter<'_>) {
        match self {
            Self::Rejected(rejected) => write!(f, "{}", rejected),
            Self::Failed(error) => write!(f, "{}", error),
        }
    }
}
