//! Numbers the states so that a number outlives a reload.
//!
//! A state keeps its slot for as long as each new file has its name, and a slot is never reused.
//! So a reload need not find the agents: each learns on its next tick whether its state is gone.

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
enum Seat {
    /// The position of its state in the model.
    Taken(usize),
    /// The name that its state had.
    Vacated(String),
}

#[derive(Clone, Default)]
pub(super) struct Roster {
    pub(super) model: Model,
    /// For each state of the model, its slot.
    slots: Vec<Slot>,
    seats: Vec<Seat>,
}

impl Roster {
    /// Swaps the model in, and gives the slots that it has no state for.
    pub(super) fn adopt(&mut self, model: Model) -> Vec<Slot> {
        let old = core::mem::replace(&mut self.model, model);
        let mut unclaimed: HashMap<&str, Slot> =
            old.states.iter().map(|state| &*state.name).zip(self.slots.drain(..)).collect();
        for (position, state) in self.model.states.iter().enumerate() {
            let slot = unclaimed.remove(&*state.name).unwrap_or_else(|| {
                let fresh = u32::try_from(self.seats.len()).ok().filter(|&n| n < Slot::NONE.0);
                self.seats.push(Seat::Taken(position));
                Slot(fresh.expect("a blueprint has had over two billion states"))
            });
            self.seats[slot.index()] = Seat::Taken(position);
            self.slots.push(slot);
        }
        let mut vacated = Vec::new();
        for (name, slot) in unclaimed {
            self.seats[slot.index()] = Seat::Vacated(name.to_owned());
            vacated.push(slot);
        }
        vacated.sort_unstable();
        vacated
    }

    /// For each slot in order, its state if it still has one.
    pub(super) fn occupants(&self) -> impl Iterator<Item = Option<&State>> {
        (0..).map(Slot).take(self.seats.len()).map(|slot| self.state(slot))
    }

    pub(super) fn slot_at(&self, position: usize) -> Slot {
        self.slots[position]
    }

    pub(super) fn state(&self, slot: Slot) -> Option<&State> {
        match *self.seats.get(slot.index())? {
            Seat::Taken(position) => Some(&self.model.states[position]),
            Seat::Vacated(_) => None,
        }
    }

    pub(super) fn initial(&self) -> &State {
        &self.model.states[self.model.initial]
    }

    /// The name that a slot has or had.
    pub(super) fn name(&self, slot: Slot) -> &str {
        match self.seats.get(slot.index()) {
            Some(&Seat::Taken(position)) => &self.model.states[position].name,
            Some(Seat::Vacated(name)) => name,
            None => "(unknown)",
        }
    }
}
