//! An event that a machine did not take.

use crate::StateMachine;
use crate::padding::pad_with;
use core::fmt;

/// An event that the machine did not take, handed back. The machine is as it was.
pub struct Rejected<S: StateMachine, E> {
    pub(crate) state: S::Tag,
    pub(crate) event: E,
    pub(crate) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    NoRow,
    QueueFull,
}

impl<S: StateMachine, E> Rejected<S, E> {
    /// The state that did not take the event.
    pub fn state(&self) -> S::Tag {
        self.state
    }

    /// The event.
    pub fn event(&self) -> &E {
        &self.event
    }

    /// Gives back the event.
    pub fn into_event(self) -> E {
        self.event
    }
}

impl<S: StateMachine, E: Clone> Clone for Rejected<S, E> {
    fn clone(&self) -> Self {
        Self { state: self.state, event: self.event.clone(), cause: self.cause }
    }
}

impl<S: StateMachine, E: PartialEq> PartialEq for Rejected<S, E> {
    fn eq(&self, other: &Self) -> bool {
        (self.state, &self.event, self.cause) == (other.state, &other.event, other.cause)
    }
}

impl<S: StateMachine, E: Eq> Eq for Rejected<S, E> {}

impl<S: StateMachine, E: fmt::Debug> fmt::Debug for Rejected<S, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rejected")
            .field("state", &self.state)
            .field("event", &self.event)
            .field("cause", &self.cause)
            .finish()
    }
}

impl<S: StateMachine, E: fmt::Debug> fmt::Display for Rejected<S, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_with(f, &|f| {
            let Self { state, event, cause } = self;
            match cause {
                Cause::NoRow => write!(f, "state `{state}` does not take the event `{event:?}`"),
                Cause::QueueFull => {
                    write!(
                        f,
                        "state `{state}` cannot defer the event `{event:?}`: the queue is full"
                    )
                }
            }
        })
    }
}

impl<S: StateMachine, E: fmt::Debug> core::error::Error for Rejected<S, E> {}
