//! The contents of a save, inside the version.

use super::clock_map::Extent;
use super::history::{HistoryRef, HistorySeed};
use super::queue::{Events, NoQueue, QueueRef, QueueSeed};
use super::record::{Record, Shape};
use super::snapshot::{EmptyList, EmptyMap, SnapshotRef, SnapshotSeed};
use super::stack::{NoRoom, StackRef, StackSeed};
use super::version::{Format, VERSION_KEYS, Version, VersionSeed};
use crate::StateMachine;
use crate::rt::store::{Cells, Store};
use core::fmt;
use serde::de::{DeserializeSeed, EnumAccess, VariantAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const PARTS_1: Shape = Shape {
    name: "Parts",
    expecting: "`active`, `history` and `queue`",
    fields: &["active", "history", "queue"],
    required: 3,
};

const PARTS_2: Shape = Shape {
    expecting: "`active`, `history`, `queue` and `stack`",
    fields: &["active", "history", "queue", "stack"],
    ..PARTS_1
};

const fn shape(version: Version) -> &'static Shape {
    match version {
        Version::One => &PARTS_1,
        Version::Two => &PARTS_2,
    }
}

pub(super) struct PartsRef<'a, S: StateMachine> {
    pub state: &'a S,
    pub store: &'a Store<S>,
}

impl<S: StateMachine<__Queue: Events<Event: Serialize>> + Serialize> Serialize for PartsRef<'_, S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let Self { state, store: Store { words, marks, history, queue, stack, .. } } = *self;
        let shape = const { shape(Version::needed_by::<S>()) };
        let mut parts = to.serialize_struct(shape.name, shape.fields.len())?;
        let active = SnapshotRef { state, words, marks, extent: Extent::Active };
        parts.serialize_field("active", &active)?;
        // The constant conditions keep the code for a part out of a program that does not use it.
        if const { S::__LAYOUT.history.is_empty() } {
            parts.serialize_field("history", &EmptyMap)
        } else {
            parts.serialize_field("history", &HistoryRef::<S>(history))
        }?;
        if const { S::__Queue::CAPACITY == 0 } {
            parts.serialize_field("queue", &EmptyList)
        } else {
            parts.serialize_field("queue", &QueueRef(queue))
        }?;
        if const { S::__Stack::LEN > 0 } {
            parts.serialize_field("stack", &StackRef::<S>(stack))?;
        } else if const { matches!(Version::needed_by::<S>(), Version::Two) } {
            parts.serialize_field("stack", &EmptyList)?;
        }
        parts.end()
    }
}

/// Fills an empty store from a save.
pub(super) struct Loader<'a, S: StateMachine> {
    store: &'a mut Store<S>,
    format: Format,
}

impl<'a, 'de, S> Loader<'a, S>
where
    S: StateMachine<__Queue: Events<Event: Deserialize<'de>>> + Deserialize<'de>,
{
    pub fn load<D: Deserializer<'de>>(store: &'a mut Store<S>, from: D) -> Result<(), D::Error> {
        from.deserialize_enum("Machine", VERSION_KEYS, Envelope(store))
    }
}

struct Envelope<'a, S: StateMachine>(&'a mut Store<S>);

impl<'de, S> Visitor<'de> for Envelope<'_, S>
where
    S: StateMachine<__Queue: Events<Event: Deserialize<'de>>> + Deserialize<'de>,
{
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        VersionSeed(S::__NAME).expecting(f)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<(), A::Error> {
        let (format, parts) = access.variant_seed(VersionSeed(S::__NAME))?;
        parts.newtype_variant_seed(Loader { store: self.0, format })
    }
}

impl<'de, S> DeserializeSeed<'de> for Loader<'_, S>
where
    S: StateMachine<__Queue: Events<Event: Deserialize<'de>>> + Deserialize<'de>,
{
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(mut self, from: D) -> Result<(), D::Error> {
        self.read(from)
    }
}

impl<'de, S> Record<'de> for Loader<'_, S>
where
    S: StateMachine<__Queue: Events<Event: Deserialize<'de>>> + Deserialize<'de>,
{
    fn shape(&self) -> &'static Shape {
        shape(self.format.version)
    }

    fn note_keys(&mut self) {
        self.format.is_self_describing = true;
    }

    fn read_field<D: Deserializer<'de>>(&mut self, field: usize, from: D) -> Result<(), D::Error> {
        let Store { state, words, marks, history, queue, stack } = self.store;
        let (format, version) = (self.format, self.format.version);
        match field {
            0 => SnapshotSeed { state, words, marks, extent: Extent::Active, version }
                .deserialize(from),
            1 => from.deserialize_map(HistorySeed::<S> { history, format }),
            2 => {
                if const { S::__Queue::CAPACITY == 0 } {
                    from.deserialize_seq(NoQueue(S::__NAME))
                } else {
                    from.deserialize_seq(QueueSeed::new::<S>(queue))
                }
            }
            _ => {
                if const { S::__Stack::LEN == 0 } {
                    from.deserialize_seq(NoRoom { machine: S::__NAME, capacity: 0 })
                } else {
                    from.deserialize_seq(StackSeed::<S> { stack, version })
                }
            }
        }
    }
}
