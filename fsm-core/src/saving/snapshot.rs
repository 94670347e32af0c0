//! A state paired with its clocks, which is how the active state and each remembered one are saved.

use super::clocks::{ClockRef, ClockSeed};
use super::names::Lookup;
use crate::StateMachine;
use crate::rt::layout::{Block, Depth, Layout};
use crate::rt::store::{Cells, Indexed, Memory};
use crate::rt::timers::Mark;
use crate::table::Group;
use core::fmt;
use core::iter::successors;
use core::marker::PhantomData;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The key of the state's own clock. No group can have this name, and renaming a state keeps it.
const OWN_CLOCK: &str = "self";

/// Which clocks of a state and its groups are saved with it. The others load as zero.
#[derive(Clone, Copy)]
pub(super) enum Extent {
    /// The state's own clock, and those of all its groups.
    Active,
    /// The clocks that the history of this group restores.
    Remembered(usize, Depth),
    /// No clocks, because the table no longer has this history.
    Forgotten,
}

/// The clocks that are saved with one state.
///
/// It is not generic over the machine, so the code for clocks and timers is compiled only once.
#[derive(Clone, Copy)]
struct SavedClocks {
    layout: Layout,
    groups: &'static [Group],
    state: usize,
    extent: Extent,
}

impl SavedClocks {
    fn of<S: StateMachine>(state: &S, extent: Extent) -> Self {
        Self { layout: S::__LAYOUT, groups: S::__GROUPS, state: state.__tag().index(), extent }
    }

    /// The key and block of each clock, from the inside out.
    fn iter(self) -> impl Iterator<Item = (&'static str, &'static Block)> {
        let Self { layout, groups, state, extent } = self;
        let innermost = layout.states.get(state).map(|block| (OWN_CLOCK, block));
        let blocks = successors(innermost, move |(_, block)| {
            let group = block.group?;
            Some((groups[group].name(), &layout.groups[group]))
        });
        let words = match extent {
            Extent::Active => 0..usize::MAX,
            Extent::Remembered(group, depth) => {
                layout.groups[group].start.word..layout.restored_end(group, depth, state).word
            }
            Extent::Forgotten => 0..0,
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
        // The constant condition keeps the code for clocks out of a program that has none.
        if const { S::__LAYOUT.states.is_empty() } {
            return (self.state, NoClocks).serialize(to);
        }
        let clocks = SavedClocks::of(self.state, self.extent);
        let (words, marks) = (self.words.cells(), self.marks.cells());
        (self.state, ClocksRef { clocks, words, marks }).serialize(to)
    }
}

struct NoClocks;

impl Serialize for NoClocks {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        to.serialize_map(Some(0))?.end()
    }
}

struct ClocksRef<'a> {
    clocks: SavedClocks,
    words: &'a [u64],
    marks: &'a [Mark],
}

impl Serialize for ClocksRef<'_> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let Self { clocks, words, marks } = *self;
        let mut map = to.serialize_map(Some(clocks.iter().count()))?;
        for (key, block) in clocks.iter() {
            map.serialize_entry(key, &ClockRef { block, words, marks })?;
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
        let mut memory = Memory::<S> { state, words: S::__Words::EMPTY, marks: S::__Marks::EMPTY };
        let clocks = SavedClocks::of(&memory.state, self.0);
        let (words, marks) = (memory.words.cells_mut(), memory.marks.cells_mut());
        pair.next_element_seed(ClocksSeed { clocks, words, marks })?
            .ok_or_else(|| de::Error::invalid_length(1, &self))?;
        Ok(memory)
    }
}

struct ClocksSeed<'a> {
    clocks: SavedClocks,
    words: &'a mut [u64],
    marks: &'a mut [Mark],
}

impl<'de> DeserializeSeed<'de> for ClocksSeed<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for ClocksSeed<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a map of clocks, under `{OWN_CLOCK}` or the name of a group")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Self { clocks, words, marks } = self;
        let find = |name: &str| clocks.iter().find(|(key, _)| *key == name);
        while let Some(found) = map.next_key_seed(Lookup(find))? {
            let block = found.map(|(_, block)| block);
            map.next_value_seed(ClockSeed { block, words, marks })?;
        }
        Ok(())
    }
}
