//! The queued events, in their order.

use crate::rt::store::Mailbox;
use crate::table::{Row, RowKind};
use crate::{Queue, StateMachine};
use core::fmt;
use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a queued event, with `status` and `event`")]
pub struct Queued<E> {
    status: Status,
    event: E,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    /// It waits for a transition.
    Deferred,
    /// It was deferred, and the transition has come.
    Released,
    Raised,
}

/// A queue, or `()` for none. Only a machine with a queue needs serde on its event type.
pub trait Events: Mailbox {
    const CAPACITY: usize;

    fn events(&self) -> impl Iterator<Item = Queued<&Self::Event>>;
    fn is_full(&self) -> bool;
    /// Puts an event behind the others of its status, or gives it back if there is no room.
    fn restore(&mut self, queued: Queued<Self::Event>) -> Result<(), Self::Event>;
}

impl Events for () {
    const CAPACITY: usize = 0;

    fn events(&self) -> impl Iterator<Item = Queued<&()>> {
        core::iter::empty()
    }

    fn is_full(&self) -> bool {
        true
    }

    fn restore(&mut self, _: Queued<()>) -> Result<(), ()> {
        Err(())
    }
}

impl<E, const N: usize> Events for Queue<E, N> {
    const CAPACITY: usize = N;

    fn events(&self) -> impl Iterator<Item = Queued<&E>> {
        self.events.iter().flatten().zip(0..self.len).map(|(event, position)| {
            let status = if position < self.held {
                Status::Deferred
            } else if position < self.deferred {
                Status::Released
            } else {
                Status::Raised
            };
            Queued { status, event }
        })
    }

    fn is_full(&self) -> bool {
        Queue::is_full(self)
    }

    fn restore(&mut self, Queued { status, event }: Queued<E>) -> Result<(), E> {
        let position = match status {
            Status::Deferred => self.held,
            Status::Released => self.deferred,
            Status::Raised => self.len,
        };
        self.raise(event)?;
        self.events[position.into()..self.len.into()].rotate_right(1);
        self.held += u16::from(status == Status::Deferred);
        self.deferred += u16::from(status != Status::Raised);
        Ok(())
    }
}

pub(super) struct QueueRef<'a, Q>(pub &'a Q);

impl<Q: Events<Event: Serialize>> Serialize for QueueRef<'_, Q> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        // The constant condition keeps the code below out of a program that has no queue.
        if const { Q::CAPACITY == 0 } {
            return to.serialize_seq(Some(0))?.end();
        }
        let mut list = to.serialize_seq(Some(self.0.events().count()))?;
        self.0.events().try_for_each(|queued| list.serialize_element(&queued))?;
        list.end()
    }
}

pub(super) struct LoadedQueue<S: StateMachine>(pub S::__Queue);

impl<'de, S: StateMachine<__Queue: Events<Event: Deserialize<'de>>>> Deserialize<'de>
    for LoadedQueue<S>
{
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Self(S::__Queue::EMPTY))
    }
}

impl<'de, S: StateMachine<__Queue: Events<Event: Deserialize<'de>>>> Visitor<'de>
    for LoadedQueue<S>
{
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of queued events")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while list.next_element_seed(&mut self)?.is_some() {}
        Ok(self)
    }
}

/// Reads one event into the queue.
impl<'de, S: StateMachine<__Queue: Events<Event: Deserialize<'de>>>> DeserializeSeed<'de>
    for &mut LoadedQueue<S>
{
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        // A machine with no queue has no type to read the event as.
        if const { S::__Queue::CAPACITY == 0 } {
            return Err(queue_full_error::<S, _>());
        }
        if self.0.is_full() {
            return Err(queue_full_error::<S, _>());
        }
        let mut queued = Queued::deserialize(from)?;
        // A table that has lost its last `defer` would never release the event.
        if queued.status == Status::Deferred && !const { has_defer_row(S::__ROWS) } {
            queued.status = Status::Released;
        }
        self.0.restore(queued).map_err(|_| queue_full_error::<S, _>())
    }
}

fn queue_full_error<S: StateMachine<__Queue: Events>, E: de::Error>() -> E {
    let machine = S::__NAME;
    match S::__Queue::CAPACITY {
        0 => E::custom(format_args!(
            "cannot load `{machine}`: the save has queued events, but the machine has no queue"
        )),
        capacity => E::custom(format_args!(
            "cannot load `{machine}`: the save has more queued events than fit in `queue = {capacity}`"
        )),
    }
}

const fn has_defer_row(mut rows: &[Row]) -> bool {
    while let [row, rest @ ..] = rows {
        if matches!(row.kind(), RowKind::Defer) {
            return true;
        }
        rows = rest;
    }
    false
}
