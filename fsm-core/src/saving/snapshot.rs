//! A state paired with its clocks, by block. Both the active state and a remembered one are saved so.

use super::clocks::{ClockRef, ClockSeed};
use super::names::Lookup;
use crate::StateMachine;
use crate::rt::layout::{Block, Depth};
use crate::rt::store::{Cells, Indexed, Memory};
use core::fmt;
use core::iter::successors;
use core::marker::PhantomData;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The key of the state's own clock. No group can have this name, and it outlasts a renamed state.
const OWN_CLOCK: &str = "self";

/// Which of the clocks around a state are kept with it. All others are zero.
#[derive(Clone, Copy)]
pub(super) enum Extent {
    /// Its own, and those of all its groups.
    Active,
    /// Those that the history of this group restores.
    Remembered(usize, Depth),
    /// None, for history that the table no longer has.
    Forgotten,
}

impl Extent {
    /// The blocks that keep a clock, from the inside out, each with its key.
    fn clocks<S: StateMachine>(
        self,
        state: usize,
    ) -> impl Iterator<Item = (&'static str, &'static Block)> {
        let innermost = S::__LAYOUT.states.get(state).map(|block| (OWN_CLOCK, block));
        let blocks = successors(innermost, |(_, block)| {
            let group = block.group?;
            Some((S::__GROUPS[group].name(), &S::__LAYOUT.groups[group]))
        });
        let words = match self {
            Self::Active => 0..usize::MAX,
            Self::Remembered(group, depth) => {
                let end = S::__LAYOUT.restored_end(group, depth, state);
                S::__LAYOUT.groups[group].start.word..end.word
            }
            Self::Forgotten => 0..0,
        };
        blocks.filter(move |(_, block)| block.clock().is_some_and(|word| words.contains(&word)))
    }
}

pub(super) struct SnapshotRef<'a, S: StateMachine> {
    pub state: &'a S,
    pub words: &'a S::__Words,
    pub marks: &'a S::__Marks,
    pub extent: Extent,
}

impl<S: StateMachine + Serialize> Serialize for SnapshotRef<'_, S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        (self.state, ClocksRef(self)).serialize(to)
    }
}

struct ClocksRef<'a, S: StateMachine>(&'a SnapshotRef<'a, S>);

impl<S: StateMachine> Serialize for ClocksRef<'_, S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let SnapshotRef { state, words, marks, extent } = self.0;
        let clocks = || extent.clocks::<S>(state.__tag().index());
        let mut map = to.serialize_map(Some(clocks().count()))?;
        for (key, block) in clocks() {
            let clock = ClockRef { block, words: words.cells(), marks: marks.cells() };
            map.serialize_entry(key, &clock)?;
        }
        map.end()
    }
}

pub(super) struct Active<S: StateMachine>(pub Memory<S>);

impl<'de, S: StateMachine + Deserialize<'de>> Deserialize<'de> for Active<S> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        SnapshotSeed::new(Extent::Active).deserialize(from).map(Self)
    }
}

pub(super) struct SnapshotSeed<S>(Extent, PhantomData<S>);

impl<S> SnapshotSeed<S> {
    pub fn new(extent: Extent) -> Self {
        Self(extent, PhantomData)
    }
}

impl<'de, S: StateMachine + Deserialize<'de>> DeserializeSeed<'de> for SnapshotSeed<S> {
    type Value = Memory<S>;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Memory<S>, D::Error> {
        from.deserialize_tuple(2, self)
    }
}

impl<'de, S: StateMachine + Deserialize<'de>> Visitor<'de> for SnapshotSeed<S> {
    type Value = Memory<S>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a pair of a `{}` state and its clocks", S::__NAME)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pair: A) -> Result<Memory<S>, A::Error> {
        let state = pair.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let mut memory = Memory { state, words: S::__Words::EMPTY, marks: S::__Marks::EMPTY };
        pair.next_element_seed(ClocksSeed { memory: &mut memory, extent: self.0 })?
            .ok_or_else(|| de::Error::invalid_length(1, &self))?;
        Ok(memory)
    }
}

struct ClocksSeed<'a, S: StateMachine> {
    memory: &'a mut Memory<S>,
    extent: Extent,
}

impl<'de, S: StateMachine> DeserializeSeed<'de> for ClocksSeed<'_, S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_map(self)
    }
}

impl<'de, S: StateMachine> Visitor<'de> for ClocksSeed<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a map of clocks, under `{OWN_CLOCK}` or the name of a group")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Memory { state, words, marks } = self.memory;
        let state = state.__tag().index();
        let find = |name: &str| self.extent.clocks::<S>(state).find(|(key, _)| *key == name);
        while let Some(found) = map.next_key_seed(Lookup(find))? {
            let block = found.map(|(_, block)| block);
            map.next_value_seed(ClockSeed::<S> { block, words, marks })?;
        }
        Ok(())
    }
}
