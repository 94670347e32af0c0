//! The moves that lead from one situation to the next.

use std::fmt::{self, Debug, Display};
use std::string::String;
use std::time::Duration;
use std::vec::Vec;

/// One move of a [`Path`](super::Path), to make on the real system.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move<'a, E> {
    /// Send this event.
    Send(&'a E),
    /// Make the [change](super::Explorer::change) that has this name, and then tick with no time.
    Change(&'a str),
    /// Tick with no time.
    Tick,
    /// [`advance`](crate::Machine::advance) by this time.
    Wait(Duration),
}

impl<E> Clone for Move<'_, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E> Copy for Move<'_, E> {}

/// `send Coin(10)`, `tick`, `wait 5s`, or the name of a change.
impl<E: Debug> Display for Move<'_, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Send(event) => write!(f, "send {event:?}"),
            Self::Change(name) => f.write_str(name),
            Self::Tick => f.write_str("tick"),
            Self::Wait(duration) => write!(f, "wait {duration:?}"),
        }
    }
}

/// The event type of an [`Explorer`](super::Explorer) that has been given no events. It has no values.
#[derive(Debug, PartialEq, Eq)]
pub enum NoEvents {}

/// The moves that the user has listed.
#[derive(Debug)]
pub(super) struct Moves<E> {
    pub(super) events: Vec<E>,
    pub(super) changes: Vec<String>,
    pub(super) waits: Vec<Duration>,
}

/// A move, as a position in one of the lists of [`Moves`]. The search keeps one for each situation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveId {
    Send(u32),
    Change(u32),
    Tick,
    UntilDeadline,
    Wait(u32),
}

impl<E> Moves<E> {
    /// Every move, in the order in which they are tried.
    pub(super) fn ids(&self) -> impl Iterator<Item = MoveId> + use<E> {
        let positions = |length: usize| (0..).take(length);
        positions(self.events.len())
            .map(MoveId::Send)
            .chain(positions(self.changes.len()).map(MoveId::Change))
            .chain([MoveId::Tick, MoveId::UntilDeadline])
            .chain(positions(self.waits.len()).map(MoveId::Wait))
    }

    /// `time` is how much passed in the move.
    pub(super) fn describe(&self, id: MoveId, time: Duration) -> Move<'_, E> {
        match id {
            MoveId::Send(event) => Move::Send(&self.events[event as usize]),
            MoveId::Change(change) => Move::Change(&self.changes[change as usize]),
            MoveId::Tick => Move::Tick,
            MoveId::UntilDeadline | MoveId::Wait(_) => Move::Wait(time),
        }
    }
}
