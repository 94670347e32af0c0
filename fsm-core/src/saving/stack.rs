//! The suspended states, from the bottom up.

use super::clock_map::Extent;
use super::snapshot::{SnapshotRef, SnapshotSeed};
use super::version::Version;
use crate::StateMachine;
use crate::rt::stack::depth;
use crate::rt::store::{Cells, Memory};
use core::fmt;
use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const EXPECTING: &str = "a list of suspended states";

pub(super) struct StackRef<'a, S: StateMachine>(pub &'a S::__Stack);

impl<S: StateMachine + Serialize> Serialize for StackRef<'_, S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let places = self.0.cells();
        let mut list = to.serialize_seq(Some(depth(places)))?;
        for Memory { state, words, marks } in places.iter().map_while(Option::as_ref) {
            let extent = Extent::Suspended;
            list.serialize_element(&SnapshotRef { state, words, marks, extent })?;
        }
        list.end()
    }
}

/// Reads states into an empty stack.
pub(super) struct StackSeed<'a, S: StateMachine> {
    pub stack: &'a mut S::__Stack,
    pub version: Version,
}

impl<'de, S: StateMachine + Deserialize<'de>> Visitor<'de> for StackSeed<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTING)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        for place in self.stack.cells_mut() {
            if list.next_element_seed(PlaceSeed { place, version: self.version })?.is_none() {
                return Ok(());
            }
        }
        NoRoom { machine: S::__NAME, capacity: S::__Stack::LEN }.visit_seq(list)
    }
}

/// Reads one suspended state into a free place.
struct PlaceSeed<'a, S: StateMachine> {
    place: &'a mut Option<Memory<S>>,
    version: Version,
}

impl<'de, S: StateMachine + Deserialize<'de>> DeserializeSeed<'de> for PlaceSeed<'_, S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        let (extent, version) = (Extent::Suspended, self.version);
        let (mut state, mut words, mut marks) = (None::<S>, S::__Words::EMPTY, S::__Marks::EMPTY);
        SnapshotSeed { state: &mut state, words: &mut words, marks: &mut marks, extent, version }
            .deserialize(from)?;
        self.keep(&mut state, words, marks)
    }
}

impl<S: StateMachine> PlaceSeed<'_, S> {
    /// This is a function of its own so that its copies of the state are not on the call stack while
    /// the state is being read.
    fn keep<E: de::Error>(
        self,
        state: &mut Option<S>,
        words: S::__Words,
        marks: S::__Marks,
    ) -> Result<(), E> {
        if let Some(tag) = state.as_ref().map(S::__tag).filter(|&tag| S::__is_terminal(tag)) {
            return Err(E::custom(format_args!(
                "cannot load `{}`: the stack holds `{tag}`, which is terminal, and so is never \
                 suspended",
                S::__NAME,
            )));
        }
        if let Some(state) = state.take() {
            *self.place = Some(Memory { state, words, marks });
        }
        Ok(())
    }
}

/// The end of the list, after the stack is full. For a machine with no stack it is the whole list.
#[derive(Clone, Copy)]
pub(super) struct NoRoom {
    pub machine: &'static str,
    pub capacity: usize,
}

impl<'de> Visitor<'de> for NoRoom {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTING)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        list.next_element_seed(self).map(drop)
    }
}

/// Refuses a state unread.
impl<'de> DeserializeSeed<'de> for NoRoom {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, _: D) -> Result<(), D::Error> {
        let Self { machine, capacity } = self;
        Err(match capacity {
            0 => de::Error::custom(format_args!(
                "cannot load `{machine}`: the save has suspended states, but the machine has no stack"
            )),
            _ => de::Error::custom(format_args!(
                "cannot load `{machine}`: the save has more suspended states than fit in \
                 `stack = {capacity}`"
            )),
        })
    }
}
