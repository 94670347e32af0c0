//! The queued events, in their order.

use super::record::{Record, Shape};
use crate::rt::store::Mailbox;
use crate::table::{Row, RowKind};
use crate::{Queue, StateMachine};
use core::fmt;
use core::marker::PhantomData;
use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const QUEUED: Shape = Shape {
    name: "Queued",
    expecting: "a queued event, with `status` and `event`",
    fields: &["status", "event"],
    required: 1,
};

const EXPECTING: &str = "a list of queued events";

#[derive(Debug, Serialize)]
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
        let parts =
            [Status::Deferred, Status::Released, Status::Raised].into_iter().zip(self.parts());
        parts.flat_map(|(status, events)| events.map(move |event| Queued { status, event }))
    }

    fn is_full(&self) -> bool {
        Queue::is_full(self)
    }

    fn restore(&mut self, Queued { status, event }: Queued<E>) -> Result<(), E> {
        match status {
            Status::Deferred => self.add_held(event),
            Status::Released => self.add_released(event),
            Status::Raised => self.raise(event),
        }
    }
}

pub(super) struct QueueRef<'a, Q>(pub &'a Q);

impl<Q: Events<Event: Serialize>> Serialize for QueueRef<'_, Q> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let mut list = to.serialize_seq(Some(self.0.events().count()))?;
        self.0.events().try_for_each(|queued| list.serialize_element(&queued))?;
        list.end()
    }
}

/// Reads events into an empty queue.
pub(super) struct QueueSeed<'a, Q> {
    queue: &'a mut Q,
    machine: &'static str,
    can_defer: bool,
}

impl<'a, Q> QueueSeed<'a, Q> {
    pub fn new<S: StateMachine>(queue: &'a mut Q) -> Self {
        Self { queue, machine: S::__NAME, can_defer: const { has_defer_row(S::__ROWS) } }
    }
}

impl<'de, Q: Events<Event: Deserialize<'de>>> Visitor<'de> for QueueSeed<'_, Q> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTING)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(&mut self)?.is_some() {}
        Ok(())
    }
}

/// Reads one event into the queue.
impl<'de, Q: Events<Event: Deserialize<'de>>> DeserializeSeed<'de> for &mut QueueSeed<'_, Q> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        let full = || queue_full_error(self.machine, Q::CAPACITY);
        if self.queue.is_full() {
            return Err(full());
        }
        let mut queued = Queued { status: Status::Raised, event: None };
        queued.read(from)?;
        let event = match queued.event {
            Some(event) => event,
            None => Q::Event::deserialize(LeftOut(PhantomData))?,
        };
        let status = match queued.status {
            // A table that has lost its last `defer` would never release the event.
            Status::Deferred if !self.can_defer => Status::Released,
            status => status,
        };
        self.queue.restore(Queued { status, event }).map_err(|_| full())
    }
}

impl<'de, E: Deserialize<'de>> Record<'de> for Queued<Option<E>> {
    fn shape(&self) -> &'static Shape {
        &QUEUED
    }

    fn read_field<D: Deserializer<'de>>(&mut self, field: usize, from: D) -> Result<(), D::Error> {
        match field {
            0 => Status::deserialize(from).map(|status| self.status = status),
            _ => E::deserialize(from).map(|event| self.event = Some(event)),
        }
    }
}

/// Stands for an event that is not in the save. Formats such as TOML leave out one that is `None`.
struct LeftOut<E>(PhantomData<E>);

impl<'de, E: de::Error> Deserializer<'de> for LeftOut<E> {
    type Error = E;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, E> {
        Err(E::missing_field("event"))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        visitor.visit_none()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

fn queue_full_error<E: de::Error>(machine: &str, capacity: usize) -> E {
    E::custom(format_args!(
        "cannot load `{machine}`: the save has more queued events than fit in `queue = {capacity}`"
    ))
}

/// Reads the empty list of a machine, with this name, that has no queue.
#[derive(Clone, Copy)]
pub(super) struct NoQueue(pub &'static str);

impl<'de> Visitor<'de> for NoQueue {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTING)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        list.next_element_seed(self).map(drop)
    }
}

/// Refuses an event unread, since there is no type to read it as.
impl<'de> DeserializeSeed<'de> for NoQueue {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, _: D) -> Result<(), D::Error> {
        Err(de::Error::custom(format_args!(
            "cannot load `{}`: the save has queued events, but the machine has no queue",
            self.0
        )))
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
