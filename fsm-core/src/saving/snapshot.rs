//! A state paired with its clocks, which is how an active, remembered or suspended state is saved.

use super::clock_map::{ClockMap, ClockMapRef, ClockMapSeed, Extent};
use super::clocks::CellsMut;
use super::version::Version;
use crate::StateMachine;
use crate::rt::store::Cells;
use core::fmt;
use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};
use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) struct SnapshotRef<'a, S: StateMachine> {
    pub state: &'a S,
    pub words: &'a S::__Words,
    pub marks: &'a S::__Marks,
    pub extent: Extent,
}

impl<S: StateMachine + Serialize> Serialize for SnapshotRef<'_, S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        // The constant condition keeps the code for clocks out of a program that has none.
        if const { S::__LAYOUT.states.is_empty() } {
            return (self.state, EmptyMap).serialize(to);
        }
        let map = ClockMap::of(self.state, self.extent, const { Version::needed_by::<S>() });
        let (words, marks) = (self.words.cells(), self.marks.cells());
        (self.state, ClockMapRef { map, words, marks }).serialize(to)
    }
}

pub(super) struct EmptyMap;

impl Serialize for EmptyMap {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        to.serialize_map(Some(0))?.end()
    }
}

pub(super) struct EmptyList;

impl Serialize for EmptyList {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        to.serialize_seq(Some(0))?.end()
    }
}

/// Reads a snapshot into these places, which are empty.
pub(super) struct SnapshotSeed<'a, S: StateMachine> {
    pub state: &'a mut Option<S>,
    pub words: &'a mut S::__Words,
    pub marks: &'a mut S::__Marks,
    pub extent: Extent,
    pub version: Version,
}

impl<'de, S: StateMachine + Deserialize<'de>> DeserializeSeed<'de> for SnapshotSeed<'_, S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_tuple(2, self)
    }
}

impl<'de, S: StateMachine + Deserialize<'de>> Visitor<'de> for SnapshotSeed<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        de::Expected::fmt(&Pair(S::__NAME), f)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pair: A) -> Result<(), A::Error> {
        pair.next_element_seed(InPlace(self.state))?;
        let Some(state) = self.state else {
            return Err(de::Error::invalid_length(0, &Pair(S::__NAME)));
        };
        let (mut spare_words, mut spare_marks) = (S::__Words::EMPTY, S::__Marks::EMPTY);
        let clocks = ClockMapSeed {
            map: ClockMap::of(state, self.extent, self.version),
            cells: CellsMut { words: self.words.cells_mut(), marks: self.marks.cells_mut() },
            spare: CellsMut { words: spare_words.cells_mut(), marks: spare_marks.cells_mut() },
            has_finished: const { S::__Marks::LEN > 0 }
                && matches!(self.extent, Extent::Active)
                && state.__regions().finished,
        };
        match pair.next_element_seed(clocks)? {
            Some(()) => Ok(()),
            None => Err(de::Error::invalid_length(1, &Pair(S::__NAME))),
        }
    }
}

/// Describes a snapshot of the machine with this name, in an error.
struct Pair(&'static str);

impl de::Expected for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a pair of a `{}` state and its clocks", self.0)
    }
}

/// Stores a value as soon as it is read, so that it is not copied up through the format's frames.
struct InPlace<'a, T>(&'a mut Option<T>);

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for InPlace<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        T::deserialize(from).map(|value| *self.0 = Some(value))
    }
}
