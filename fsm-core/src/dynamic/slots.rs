//! This module gives each state a number, its slot, that stays the same across reloads.
//!
//! A state keeps its slot for as long as each new file has its name, and a slot is never reused. So
//! a reload need not find the agents: each learns on its next tick whether its state is gone.

use super::model::{Model, State};
use super::prelude::*;
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot(pub(super) u32);

impl Slot {
    /// No state has this slot, so an agent in it restarts.
    pub(super) const NONE: Self = Self(u32::MAX >> 1);

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone)]
enum SlotEntry {
    /// The position of its state in the model.
    Occupied(usize),
    /// The name that its state had.
    Vacant(String),
}

/// The current model, and the slots of its states.
#[derive(Clone, Default)]
pub(super) struct Slots {
    pub(super) model: Model,
    /// For each state of the model, its slot.
    by_position: Vec<Slot>,
    /// For each slot ever given out, what is in it.
    entries: Vec<SlotEntry>,
}

impl Slots {
    /// Swaps the model in, and gives the slots that it has no state for.
    pub(super) fn replace_model(&mut self, model: Model) -> Vec<Slot> {
        let old = core::mem::replace(&mut self.model, model);
        let mut unclaimed: HashMap<&str, Slot> =
            old.states.iter().map(|state| &*state.name).zip(self.by_position.drain(..)).collect();
        for (position, state) in self.model.states.iter().enumerate() {
            let slot = unclaimed.remove(&*state.name).unwrap_or_else(|| {
                let fresh = u32::try_from(self.entries.len()).ok().filter(|&n| n < Slot::NONE.0);
                self.entries.push(SlotEntry::Occupied(position));
                Slot(fresh.expect("a blueprint has had over two billion states"))
            });
            self.entries[slot.index()] = SlotEntry::Occupied(position);
            self.by_position.push(slot);
        }
        let mut vacated = Vec::new();
        for (name, slot) in unclaimed {
            self.entries[slot.index()] = SlotEntry::Vacant(name.to_owned());
            vacated.push(slot);
        }
        vacated.sort_unstable();
        vacated
    }

    /// For each slot in order, the position of its state if it still has one.
    pub(super) fn positions(&self) -> impl Iterator<Item = Option<usize>> {
        self.entries.iter().map(|entry| match *entry {
            SlotEntry::Occupied(position) => Some(position),
            SlotEntry::Vacant(_) => None,
        })
    }

    pub(super) fn slot_at(&self, position: usize) -> Slot {
        self.by_position[position]
    }

    pub(super) fn state(&self, slot: Slot) -> Option<&State> {
        match *self.entries.get(slot.index())? {
            SlotEntry::Occupied(position) => Some(&self.model.states[position]),
            SlotEntry::Vacant(_) => None,
        }
    }

    pub(super) fn initial(&self) -> &State {
        &self.model.states[self.model.initial]
    }

    /// The name that a slot has or had.
    pub(super) fn name(&self, slot: Slot) -> &str {
        match self.entries.get(slot.index()) {
            Some(&SlotEntry::Occupied(position)) => &self.model.states[position].name,
            Some(SlotEntry::Vacant(name)) => name,
            None => "(unknown)",
        }
    }
}
