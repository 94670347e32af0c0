//! What each group remembers, under the group's name.

use super::clock_map::Extent;
use super::names::Lookup;
use super::snapshot::{SnapshotRef, SnapshotSeed};
use super::version::Format;
use crate::StateMachine;
use crate::Tag;
use crate::rt::layout::{Depth, Layout};
use crate::rt::store::{Cells, Memory};
use crate::table::{Group, NodeKind};
use core::fmt;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) struct HistoryRef<'a, S: StateMachine>(pub &'a S::__History);

impl<S: StateMachine + Serialize> Serialize for HistoryRef<'_, S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let slots = self.0.cells();
        let mut map = to.serialize_map(Some(slots.iter().flatten().count()))?;
        for (slot, &(group, depth)) in slots.iter().zip(S::__LAYOUT.history) {
            let Some(Memory { state, words, marks }) = slot else { continue };
            let snapshot =
                SnapshotRef { state, words, marks, extent: Extent::Remembered(group, depth) };
            map.serialize_entry(S::__GROUPS[group].name(), &snapshot)?;
        }
        map.end()
    }
}

pub(super) struct HistorySeed<'a, S: StateMachine> {
    pub history: &'a mut S::__History,
    pub format: Format,
}

impl<'de, S: StateMachine + Deserialize<'de>> Visitor<'de> for HistorySeed<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from the names of groups to the states that they remember")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(slot) = map.next_key_seed(slot_by_name(S::__LAYOUT, S::__GROUPS))? {
            let slots = self.history.cells_mut();
            map.next_value_seed(MemorySeed::<S> { slots, slot, format: self.format })?;
        }
        Ok(())
    }
}

/// Reads what one group remembers.
struct MemorySeed<'a, S: StateMachine> {
    slots: &'a mut [Option<Memory<S>>],
    /// `None` if the group no longer has any history.
    slot: Option<usize>,
    format: Format,
}

impl<'de, S: StateMachine + Deserialize<'de>> DeserializeSeed<'de> for MemorySeed<'_, S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        let Format { version, is_self_describing } = self.format;
        let extent = match self.slot {
            Some(slot) => {
                let (group, depth) = S::__LAYOUT.history[slot];
                Extent::Remembered(group, depth)
            }
            // The saved state may no longer exist, so it is skipped unread where the format allows.
            None if is_self_describing || from.is_human_readable() => return skip(from),
            None => Extent::Forgotten,
        };
        let (mut state, mut words, mut marks) = (None::<S>, S::__Words::EMPTY, S::__Marks::EMPTY);
        SnapshotSeed { state: &mut state, words: &mut words, marks: &mut marks, extent, version }
            .deserialize(from)?;
        // The constant condition keeps the code below out of a program that has no history.
        if const { S::__LAYOUT.history.is_empty() } {
            return Ok(());
        }
        self.keep(&mut state, words, marks)
    }
}

impl<S: StateMachine> MemorySeed<'_, S> {
    /// This is a function of its own so that its copies of the state are not on the stack while the
    /// state is being read.
    fn keep<E: de::Error>(
        self,
        state: &mut Option<S>,
        words: S::__Words,
        marks: S::__Marks,
    ) -> Result<(), E> {
        let (Some(slot), Some(state)) = (self.slot, state.take()) else { return Ok(()) };
        let (group, depth) = S::__LAYOUT.history[slot];
        check_restorable::<S, E>(state.__tag(), group, depth)?;
        self.slots[slot] = Some(Memory { state, words, marks });
        Ok(())
    }
}

fn skip<'de, D: Deserializer<'de>>(from: D) -> Result<(), D::Error> {
    IgnoredAny::deserialize(from).map(drop)
}

/// Reads the name of a group, and gives its history slot if it has one.
fn slot_by_name(
    layout: Layout,
    groups: &'static [Group],
) -> Lookup<impl FnOnce(&str) -> Option<usize>> {
    Lookup(move |name: &str| {
        layout.history.iter().position(|&(group, _)| groups[group].name() == name)
    })
}

/// Refuses a remembered state that running the machine could never have put in this history.
fn check_restorable<S: StateMachine, E: de::Error>(
    state: S::Tag,
    group: usize,
    depth: Depth,
) -> Result<(), E> {
    // Shallow history remembers a member group as that group's first state, which may be terminal.
    let stands_for_member = || {
        let members = S::__GROUPS[group].members().iter();
        let mut groups = members.filter(|member| member.kind() == NodeKind::Group);
        depth == Depth::Shallow
            && groups.any(|member| first_state(S::__GROUPS, member.index()) == Some(state.index()))
    };
    let fault = if S::__LAYOUT.groups_of(state.index()).all(|outer| outer != group) {
        "is not in that group"
    } else if S::__is_terminal(state) && !stands_for_member() {
        "is terminal, and so is never left"
    } else {
        return Ok(());
    };
    Err(E::custom(format_args!(
        "cannot load `{}`: the history of `{}` holds `{state}`, which {fault}",
        S::__NAME,
        S::__GROUPS[group].name(),
    )))
}

fn first_state(groups: &[Group], group: usize) -> Option<usize> {
    let first = groups[group].members().first()?;
    match first.kind() {
        NodeKind::Group => first_state(groups, first.index()),
        _ => Some(first.index()),
    }
}
