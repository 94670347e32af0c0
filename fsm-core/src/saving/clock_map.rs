//! The clocks that are saved with one state, each under the name of its owner.
//!
//! Nothing here is generic over the machine, so the code for clocks and timers is compiled only once.

use super::clocks::{CellsMut, ClockRef, ClockSeed};
use super::done_marks::DoneMarks;
use super::moved_timers::MovedTimers;
use super::names::Lookup;
use super::saved_timer::Candidates;
use super::timers::TimersSeed;
use super::version::Version;
use crate::StateMachine;
use crate::Tag;
use crate::rt::layout::{Block, Depth, Layout, Offset};
use crate::rt::timers::Mark;
use crate::table::Group;
use core::fmt;
use core::iter::successors;
use serde::de::{DeserializeSeed, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserializer, Serialize, Serializer};

/// The key of the state's own clock. No group can have this name, and renaming a state keeps it.
const OWN_CLOCK: &str = "self";
/// The key of the enum's clock, which no group can have either.
const ENUM_CLOCK: &str = "(enum)";

/// Which clocks are saved with a state. The others load as zero.
#[derive(Clone, Copy)]
pub(super) enum Extent {
    /// The state's own clock, those of all its groups, and the enum's.
    Active,
    /// The state's own clock and those of all its groups. The enum's is never suspended.
    Suspended,
    /// The clocks that the history of this group restores.
    Remembered(usize, Depth),
    /// No clocks, because the table no longer has this history.
    Forgotten,
}

#[derive(Clone, Copy)]
pub(super) struct ClockMap {
    layout: Layout,
    groups: &'static [Group],
    state: usize,
    extent: Extent,
    version: Version,
}

impl ClockMap {
    pub fn of<S: StateMachine>(state: &S, extent: Extent, version: Version) -> Self {
        let state = state.__tag().index();
        Self { layout: S::__LAYOUT, groups: S::__GROUPS, state, extent, version }
    }

    /// The key and block of each owner that keeps a word or a mark, from the inside out.
    fn iter(self) -> impl Iterator<Item = (&'static str, &'static Block)> {
        let Self { layout, groups, state, .. } = self;
        let innermost = layout.states.get(state).map(|block| (OWN_CLOCK, block));
        let blocks = successors(innermost, move |(_, block)| {
            let group = block.group?;
            Some((groups[group].name(), &layout.groups[group]))
        });
        blocks
            .chain(layout.machine.map(|block| (ENUM_CLOCK, block)))
            .filter(move |(_, block)| !is_within(block.end, block.start) && self.covers(block))
    }

    fn covers(self, block: &Block) -> bool {
        match self.extent {
            Extent::Active => true,
            Extent::Suspended => {
                self.layout.machine.is_none_or(|own| is_within(own.end, block.start))
            }
            Extent::Remembered(group, depth) => {
                is_within(self.layout.groups[group].start, block.start)
                    && is_within(block.end, self.layout.restored_end(group, depth, self.state))
            }
            Extent::Forgotten => false,
        }
    }
}

fn is_within(offset: Offset, limit: Offset) -> bool {
    offset.word <= limit.word && offset.mark <= limit.mark
}

pub(super) struct ClockMapRef<'a> {
    pub map: ClockMap,
    pub words: &'a [u64],
    pub marks: &'a [Mark],
}

impl Serialize for ClockMapRef<'_> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let Self { map, words, marks } = *self;
        let mut entries = to.serialize_map(Some(map.iter().count()))?;
        for (key, block) in map.iter() {
            entries
                .serialize_entry(key, &ClockRef { block, words, marks, version: map.version })?;
        }
        entries.end()
    }
}

pub(super) struct ClockMapSeed<'a> {
    pub map: ClockMap,
    pub cells: CellsMut<'a>,
    /// As large as `cells`, for [`MovedTimers`].
    pub spare: CellsMut<'a>,
    /// Whether the state is active, and all its regions are terminal.
    pub has_finished: bool,
}

impl<'de> DeserializeSeed<'de> for ClockMapSeed<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for ClockMapSeed<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a map of clocks, under `{OWN_CLOCK}` or the name of a group")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let Self { map, mut cells, spare, has_finished } = self;
        let finished = map.layout.states.get(map.state).filter(|_| has_finished);
        let done = DoneMarks(finished.map_or(&[], |block| block.timers));
        done.before_loading(cells.marks);
        let enum_block = map.layout.machine.filter(|block| map.covers(block));
        let mut moved = MovedTimers::new(enum_block, &mut cells, spare);
        let find = |key: &str| (key == OWN_CLOCK, map.iter().find(|(name, _)| *name == key));
        while let Some((is_own, found)) = entries.next_key_seed(Lookup(find))? {
            // A clock that the table no longer has is read and dropped.
            let block = found.map(|(_, block)| block);
            let candidates = Candidates {
                own: block.map_or(&[], |block| block.timers),
                moved: enum_block.filter(|_| is_own).map_or(&[], |block| block.timers),
            };
            let timers = TimersSeed {
                candidates,
                version: map.version,
                own: cells.reborrow(),
                moved: moved.cells.reborrow(),
            };
            let elapsed = entries.next_value_seed(ClockSeed { elapsed: 0, timers })?;
            if let Some(word) = block.and_then(Block::clock) {
                cells.words[word] = elapsed;
            }
            if is_own {
                moved.state_clock = elapsed;
            }
        }
        moved.adopt(&mut cells);
        done.after_loading(cells.marks);
        Ok(())
    }
}
