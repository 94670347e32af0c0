//! This module gives each state a number, its slot, that stays the same across reloads.
//!
//! A state keeps its slot for as long as each new file has its name, and a slot is never reused. So
//! a reload need not find the agents: each learns on its next tick whether its state is gone.
//!
//! The low bits of a slot are its cell in a table. Cells are reused, so the table's size depends on
//! the largest file, and not on the number of reloads.

use super::model::{Model, Node};
use super::prelude::*;
use std::collections::{HashMap, VecDeque};

/// How many of the reloads that removed states are remembered, to name the state that an agent lost.
const REMEMBERED_RELOADS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot(pub(super) u32);

impl Slot {
    /// No state has this slot, so an agent in it restarts.
    pub(super) const NONE: Self = Self(u32::MAX >> 4);

    /// Its place in a table of this length, which is a power of two.
    #[inline]
    pub(super) fn cell(self, cells: usize) -> usize {
        self.0 as usize & cells.wrapping_sub(1)
    }
}

/// The current model, and the slots of its states.
#[derive(Clone, Default)]
pub(super) struct Slots {
    pub(super) model: Model,
    /// For each state of the model, its slot.
    by_position: Vec<Slot>,
    /// For each cell, the position of the state whose slot falls there.
    cells: Vec<Option<usize>>,
    /// The lowest number that has not been given out or passed over.
    next: u32,
    /// For each of the latest reloads that removed states, their slots in order, and their names.
    removed: VecDeque<Vec<(Slot, String)>>,
}

impl Slots {
    /// Swaps the model in, and gives the slots that it has no state for.
    pub(super) fn replace_model(&mut self, model: Model) -> Vec<Slot> {
        let old = core::mem::replace(&mut self.model, model);
        // The table never shrinks, since slots that had cells of their own might then share one.
        // Half of it is free, so that few numbers are passed over.
        let count = self.model.states.len();
        self.cells = std::vec![None; self.cells.len().max((2 * count).next_power_of_two())];
        let mut unclaimed: HashMap<&str, Slot> =
            old.states.iter().map(|state| &*state.name).zip(self.by_position.drain(..)).collect();
        let claim = |state: &Node| unclaimed.remove(&*state.name).unwrap_or(Slot::NONE);
        self.by_position = self.model.states.iter().map(claim).collect();
        let (kept, added): (Vec<_>, Vec<_>) =
            (0..count).partition(|&position| self.by_position[position] != Slot::NONE);
        for position in kept {
            self.occupy(self.by_position[position], position);
        }
        for position in added {
            let slot = self.fresh_slot();
            self.occupy(slot, position);
        }
        self.remember(unclaimed.into_iter().map(|(name, slot)| (slot, name.to_owned())).collect())
    }

    fn occupy(&mut self, slot: Slot, position: usize) {
        let cell = slot.cell(self.cells.len());
        (self.cells[cell], self.by_position[position]) = (Some(position), slot);
    }

    /// The next unused number whose cell is free.
    fn fresh_slot(&mut self) -> Slot {
        let mut unused = (self.next..Slot::NONE.0).map(Slot);
        let slot = unused.find(|slot| self.cells[slot.cell(self.cells.len())].is_none());
        let slot = slot.expect("a blueprint has used up its 268 million numbers for states");
        self.next = slot.0 + 1;
        slot
    }

    fn remember(&mut self, mut removed: Vec<(Slot, String)>) -> Vec<Slot> {
        removed.sort_unstable();
        let slots = removed.iter().map(|&(slot, _)| slot).collect();
        if !removed.is_empty() {
            self.removed.truncate(REMEMBERED_RELOADS - 1);
            self.removed.push_front(removed);
        }
        slots
    }

    /// For each cell in order, the position of its state if it has one.
    pub(super) fn positions(&self) -> impl Iterator<Item = Option<usize>> {
        self.cells.iter().copied()
    }

    pub(super) fn slot_at(&self, position: usize) -> Slot {
        self.by_position[position]
    }

    pub(super) fn state(&self, slot: Slot) -> Option<&Node> {
        let position = (*self.cells.get(slot.cell(self.cells.len()))?)?;
        (self.by_position[position] == slot).then(|| &self.model.states[position])
    }

    pub(super) fn initial(&self) -> &Node {
        &self.model.states[self.model.initial]
    }

    /// The name that a slot has, or lately had.
    pub(super) fn name(&self, slot: Slot) -> &str {
        let former = || {
            self.removed.iter().find_map(|removed| {
                let found = removed.binary_search_by_key(&slot, |&(slot, _)| slot).ok()?;
                Some(&*removed[found].1)
            })
        };
        self.state(slot).map(|state| &*state.name).or_else(former).unwrap_or("(unknown)")
    }
}
