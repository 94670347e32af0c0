//! Stores a pool's machines under generational keys.
//!
//! The slots are in pages of a fixed size. One growing `Vec` would leave up to half its room unused,
//! and would stall an `insert` while it copied every machine.

use super::lists::Place;
use alloc::vec::Vec;
use core::mem::replace;
use core::ops::{Index, IndexMut};

const PAGE_LEN: usize = 1024;
/// With more, a [`Place`] could run out of bits.
const MAX_SLOTS: usize = 1 << 30;

/// The `due` of a machine that has no deadline.
pub const NEVER: u64 = u64::MAX;

/// Names a machine in the [`Pool`](super::Pool) that gave it out.
///
/// Once that machine is removed the key is stale, and never names another in that pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    index: u32,
    generation: u32,
}

impl Key {
    /// A small number that no other machine now in the pool has, for keeping data in a `Vec` beside it.
    ///
    /// It is given out again after the machine is removed.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    #[inline]
    pub(super) const fn slot(self) -> u32 {
        self.index
    }
}

/// `repr(C)` keeps the two fields that [`Slots::which_are_due`] reads at the two ends.
#[repr(C)]
pub struct Slot<T> {
    /// The pool's time at which the machine next needs a tick.
    pub due: u64,
    /// The pool's time up to which the machine's clocks have run.
    pub seen: u64,
    pub value: Option<T>,
    /// Where the wheel lists it. A vacant slot is on no list.
    pub place: Place,
    generation: u32,
}

impl<T> Slot<T> {
    #[inline]
    pub fn key(&self, index: u32) -> Key {
        Key { index, generation: self.generation }
    }
}

pub struct Slots<T> {
    /// All but the last are full.
    pages: Vec<Vec<Slot<T>>>,
    /// The slot that was vacated last. Its `seen` holds the one before it, and so on.
    vacant: Option<u32>,
    len: usize,
}

impl<T> Slots<T> {
    pub const fn new() -> Self {
        Self { pages: Vec::new(), vacant: None, len: 0 }
    }

    pub const fn len(&self) -> usize {
        self.len
    }

    /// How many slots there are, vacant ones included.
    pub fn end(&self) -> u32 {
        self.pages.last().map_or(0, |last| (self.pages.len() - 1) * PAGE_LEN + last.len()) as u32
    }

    pub fn insert(&mut self, value: T, now: u64) -> Key {
        let index = self.vacant.unwrap_or_else(|| self.add_slot());
        let slot = &mut self[index];
        slot.value = Some(value);
        let (key, next_vacant) = (slot.key(index), replace(&mut slot.seen, now));
        self.vacant = u32::try_from(next_vacant).ok();
        self.len += 1;
        key
    }

    fn add_slot(&mut self) -> u32 {
        let index = self.end();
        assert!((index as usize) < MAX_SLOTS, "a pool holds at most {MAX_SLOTS} machines");
        if index as usize % PAGE_LEN == 0 {
            // The first page grows by degrees, so that a small pool is small.
            self.pages.push(Vec::with_capacity(if index == 0 { 0 } else { PAGE_LEN }));
        }
        let slot =
            Slot { due: NEVER, seen: u64::MAX, value: None, place: Place::NOWHERE, generation: 0 };
        self.pages[index as usize / PAGE_LEN].push(slot);
        index
    }

    /// Empties a slot that is on no list.
    pub fn vacate(&mut self, index: u32) -> Option<T> {
        let next_vacant = self.vacant.map_or(u64::MAX, u64::from);
        let slot = &mut self[index];
        let value = slot.value.take()?;
        // A slot that has used up its generations is retired, or an old key would match again.
        if let Some(generation) = slot.generation.checked_add(1) {
            (slot.generation, slot.seen) = (generation, next_vacant);
            self.vacant = Some(index);
        }
        self.len -= 1;
        Some(value)
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<&T> {
        let slot = self.pages.get(key.index() / PAGE_LEN)?.get(key.index() % PAGE_LEN)?;
        slot.value.as_ref().filter(|_| slot.generation == key.generation)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Key, &T)> {
        let slots = self.pages.iter().flatten().zip(0..);
        slots.filter_map(|(slot, index)| Some((slot.key(index), slot.value.as_ref()?)))
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Slot<T>> {
        self.pages.iter_mut().flatten()
    }

    /// One bit for each of these slots, set if it is due by `time`. Also brings them into the cache.
    ///
    /// No branch or store here depends on what is loaded, so the processor waits for many loads at once.
    #[inline]
    pub fn which_are_due(&self, indices: &[u32], time: u64) -> u64 {
        let (mut bits, mut far_ends) = (0, 0);
        for slot in indices.iter().rev().map(|&index| &self[index]) {
            bits = 2 * bits + u64::from(slot.due <= time);
            far_ends ^= slot.generation;
        }
        core::hint::black_box(far_ends);
        bits
    }
}

impl<T> Index<u32> for Slots<T> {
    type Output = Slot<T>;

    #[inline]
    fn index(&self, index: u32) -> &Slot<T> {
        &self.pages[index as usize / PAGE_LEN][index as usize % PAGE_LEN]
    }
}

impl<T> IndexMut<u32> for Slots<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut Slot<T> {
        &mut self.pages[index as usize / PAGE_LEN][index as usize % PAGE_LEN]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_is_retired_before_its_generation_wraps() {
        let mut slots = Slots::new();
        let first = slots.insert('a', 0);
        slots.vacate(0);
        slots[0].generation = u32::MAX;

        let last = slots.insert('b', 0);
        assert_eq!((last.index(), slots.vacate(0)), (0, Some('b')));
        let next = slots.insert('c', 0);
        assert_eq!(next.index(), 1);
        assert_eq!([first, last, next].map(|key| slots.get(key)), [None, None, Some(&'c')]);
        assert_eq!(slots.len(), 1);
    }
}
