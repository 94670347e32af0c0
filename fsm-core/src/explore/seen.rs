//! The set of situations that the search has found, each with its number.
//!
//! A large search spends most of its time waiting for memory. Unlike a general hash set, this one
//! finds a situation's number with one read, and lets the search start several such reads at once.

use foldhash::quality::FixedState;
use std::hash::{BuildHasher, Hash};
use std::hint::black_box;
use std::mem::replace;
use std::vec;
use std::vec::Vec;

pub(super) struct Seen<T> {
    items: Vec<T>,
    /// Open addressing with linear probing. At least a quarter of them are free.
    slots: Vec<Slot>,
}

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    number: u32,
}

/// The search's limit keeps every real number below this one.
const FREE: Slot = Slot { hash: 0, number: u32::MAX };

impl Slot {
    #[inline]
    fn is_free(self) -> bool {
        self.number == FREE.number
    }
}

#[inline]
pub(super) fn hash_of(item: &impl Hash) -> u32 {
    FixedState::default().hash_one(item) as u32
}

impl<T: Eq> Seen<T> {
    pub(super) fn new() -> Self {
        Self { items: Vec::new(), slots: vec![FREE; 16] }
    }

    pub(super) fn len(&self) -> usize {
        self.items.len()
    }

    /// Brings the slot where a look-up will start into the processor's cache.
    #[inline]
    pub(super) fn prefetch(&self, hash: u32) {
        black_box(self.slots[self.home(hash)].number);
    }

    #[inline]
    pub(super) fn number_of(&self, hash: u32, item: &T) -> Option<u32> {
        let is_item = |slot: Slot| slot.hash == hash && self.items[slot.number as usize] == *item;
        let slot = self.slots[self.probe(hash, is_item)];
        (!slot.is_free()).then_some(slot.number)
    }

    /// Adds an item that is not yet there, and gives its number.
    #[inline]
    pub(super) fn add(&mut self, hash: u32, item: T) -> u32 {
        if self.items.len() >= self.slots.len() / 4 * 3 {
            let larger = vec![FREE; 2 * self.slots.len()];
            let old = replace(&mut self.slots, larger);
            old.into_iter().filter(|slot| !slot.is_free()).for_each(|slot| self.place(slot));
        }
        let number = self.items.len() as u32;
        self.items.push(item);
        self.place(Slot { hash, number });
        number
    }

    #[inline]
    fn place(&mut self, slot: Slot) {
        let position = self.probe(slot.hash, |_| false);
        self.slots[position] = slot;
    }

    /// The position of the first slot for this hash that is free or passes the test.
    #[inline]
    fn probe(&self, hash: u32, test: impl Fn(Slot) -> bool) -> usize {
        let mut position = self.home(hash);
        while !self.slots[position].is_free() && !test(self.slots[position]) {
            position = (position + 1) & (self.slots.len() - 1);
        }
        position
    }

    /// Positions rise with the hash, so that growing reads and writes memory in order.
    #[inline]
    fn home(&self, hash: u32) -> usize {
        ((u128::from(hash) * self.slots.len() as u128) >> 32) as usize
    }
}
