//! What each group remembers, under the group's name.

use super::names::Lookup;
use super::snapshot::{Extent, SnapshotRef, SnapshotSeed};
use crate::StateMachine;
use crate::rt::layout::{Depth, Layout};
use crate::rt::store::{Cells, Indexed, Memory};
use crate::table::{Group, NodeKind};
use core::fmt;
use core::marker::PhantomData;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) struct HistoryRef<'a, S: StateMachine>(pub &'a S::__History);

impl<S: StateMachine + Serialize> Serialize for HistoryRef<'_, S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        // The constant condition keeps the code below out of a program that has no history.
        if const { S::__LAYOUT.history.is_empty() } {
            return to.serialize_map(Some(0))?.end();
        }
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

pub(super) struct History<S: StateMachine>(pub S::__History);

impl<'de, S: StateMachine + Deserialize<'de>> Deserialize<'de> for History<S> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(S::__History::EMPTY))
    }
}

impl<'de, S: StateMachine + Deserialize<'de>> Visitor<'de> for History<S> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from the names of groups to the states that they remember")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(found) = map.next_key_seed(slot_by_name(S::__LAYOUT, S::__GROUPS))? {
            let Some(slot) = found else {
                map.next_value_seed(SkipHistory::<S>(PhantomData))?;
                continue;
            };
            let (group, depth) = S::__LAYOUT.history[slot];
            let memory =
                map.next_value_seed(SnapshotSeed::<S>::new(Extent::Remembered(group, depth)))?;
            check_restorable::<S, _>(memory.state.__tag(), group, depth)?;
            self.0.cells_mut()[slot] = Some(memory);
        }
        Ok(self)
    }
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

/// Reads past the history of a group that no longer has any.
struct SkipHistory<S>(PhantomData<S>);

impl<'de, S: StateMachine + Deserialize<'de>> DeserializeSeed<'de> for SkipHistory<S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        // The saved state may no longer exist, so it is skipped unread where the format allows.
        // A binary format can skip a value only by reading it as its type.
        if from.is_human_readable() {
            IgnoredAny::deserialize(from).map(drop)
        } else {
            SnapshotSeed::<S>::new(Extent::Forgotten).deserialize(from).map(drop)
        }
    }
}
