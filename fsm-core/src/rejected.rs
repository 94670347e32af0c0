//! An event that a machine did not take.

use crate::StateMachine;
use crate::padding::pad_with;
use crate::rt::cause::Cause;
use core::fmt;

/// An event that the machine did not take, handed back. The machine is as it was.
pub struct Rejected<S: StateMachine, E> {
    pub(crate) state: S::Tag,
    pub(crate) event: E,
    pub(crate) cause: Cause,
}

/// Why an event was rejected. Of the reasons that its rows met, this is the one listed first.
///
/// ```
/// use fsm_core::{Machine, Reason, StateMachine};
///
/// #[derive(StateMachine)]
/// #[fsm(event = u32)]
/// enum Gate {
///     #[initial]
///     #[on(cents if cents >= 50 => Open)]
///     Shut,
///     #[terminal]
///     Open,
/// }
///
/// let rejected = Machine::resume(Gate::Shut).send(10, &mut ()).unwrap_err();
/// assert_eq!(rejected.reason(), Reason::Guard);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// A `defer` matched, and its queue was full.
    QueueFull,
    /// A `push` matched and the stack was full, or a `pop` matched and it was empty.
    Stack,
    /// A pattern matched, and its guard was false.
    Guard,
    /// No pattern matched.
    NoRow,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::QueueFull => "the queue is full",
            Self::Stack => "the stack is full for a push, or empty for a pop",
            Self::Guard => "a guard is false",
            Self::NoRow => "no row matches it",
        })
    }
}

impl<S: StateMachine, E> Rejected<S, E> {
    /// The state that did not take the event.
    pub fn state(&self) -> S::Tag {
        self.state
    }

    /// Why it was not taken, here or in any region.
    pub fn reason(&self) -> Reason {
        match self.cause {
            Cause::NoRow => Reason::NoRow,
            Cause::Guard => Reason::Guard,
            Cause::Stack => Reason::Stack,
            Cause::RegionQueueFull | Cause::QueueFull => Reason::QueueFull,
        }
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
            .field("cause", &self.reason())
            .finish()
    }
}

/// Names the state and the event. `{:#}` adds the [`reason`](Rejected::reason).
impl<S: StateMachine, E: fmt::Debug> fmt::Display for Rejected<S, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { state, event, cause }, wants_reason) = (self, f.alternate());
        pad_with(f, &|f| {
            if *cause == Cause::QueueFull {
                return write!(
                    f,
                    "state `{state}` cannot defer the event `{event:?}`: the queue is full"
                );
            }
            write!(f, "state `{state}` does not take the event `{event:?}`")?;
            if wants_reason { write!(f, ": {}", self.reason()) } else { Ok(()) }
        })
    }
}

impl<S: StateMachine, E: fmt::Debug> core::error::Error for Rejected<S, E> {}
