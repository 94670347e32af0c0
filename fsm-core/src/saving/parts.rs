//! The contents of a save, inside the version.

use super::clock_map::Extent;
use super::history::{HistoryRef, HistorySeed};
use super::queue::{Events, NoQueue, QueueRef, QueueSeed};
use super::record::{Record, Shape};
use super::snapshot::{EmptyMap, SnapshotRef, SnapshotSeed};
use super::version::{Format, VERSION_KEYS, VersionSeed};
use crate::StateMachine;
use crate::rt::store::Store;
use core::fmt;
use serde::de::{DeserializeSeed, EnumAccess, VariantAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Both versions have these parts. A part that only one has needs a second shape, as timers have.
const PARTS: Shape = Shape {
    name: "Parts",
    expecting: "`active`, `history` and `queue`",
    fields: &["active", "history", "queue"],
    required: 3,
};

pub(super) struct PartsRef<'a, S: StateMachine> {
    pub state: &'a S,
    pub store: &'a Store<S>,
}

impl<S: StateMachine<__Queue: Events<Event: Serialize>> + Serialize> Serialize for PartsRef<'_, S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let Self { state, store: Store { words, marks, history, queue, .. } } = *self;
        let mut parts = to.serialize_struct(PARTS.name, PARTS.fields.len())?;
        let active = SnapshotRef { state, words, marks, extent: Extent::Active };
        parts.serialize_field("active", &active)?;
        // The constant conditions keep the code for a part out of a program that does not use it.
        if const { S::__LAYOUT.history.is_empty() } {
            parts.serialize_field("history", &EmptyMap)
        } else {
            parts.serialize_field("history", &HistoryRef::<S>(history))
        }?;
        if const { S::__Queue::CAPACITY == 0 } {
            parts.serialize_field("queue", &NoQueue(S::__NAME))
        } else {
            parts.serialize_field("queue", &QueueRef(queue))
        }?;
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
        &PARTS
    }

    fn note_keys(&mut self) {
        self.format.is_self_describing = true;
    }

    fn read_field<D: Deserializer<'de>>(&mut self, field: usize, from: D) -> Result<(), D::Error> {
        let Store { state, words, marks, history, queue, .. } = self.store;
        let (format, version) = (self.format, self.format.version);
        match field {
            0 => SnapshotSeed { state, words, marks, extent: Extent::Active, version }
                .deserialize(from),
            1 => from.deserialize_map(HistorySeed::<S> { history, format }),
            _ => {
                if const { S::__Queue::CAPACITY == 0 } {
                    from.deserialize_seq(NoQueue(S::__NAME))
                } else {
                    from.deserialize_seq(QueueSeed::new::<S>(queue))
                }
            }
        }
    }
}
