//! Unordered lists of slot numbers, which add and remove in constant time.
//!
//! A list is a chain of blocks, each of 128 bytes, and all lists draw on one supply of blocks.
//! So memory follows the number of items, and not the greatest length that each list has had. A list
//! linked through the machines themselves would wait for one cache miss after another.

use alloc::vec::Vec;
use core::mem::replace;

pub const BLOCK_LEN: usize = 30;
/// A [`Place`] or a [`List`] is the number of its block times this, plus a position in the block.
const STRIDE: usize = 32;

/// Which block an item is in and where, with one bit for the owner of the lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place(u32);

impl Place {
    pub const NOWHERE: Self = Self(u32::MAX);
    const AWAKE: u32 = 1 << 31;

    /// Notes that the list is one of those that each `advance` visits.
    #[inline]
    pub fn awake(self) -> Self {
        Self(self.0 | Self::AWAKE)
    }

    /// Whether the list is a bucket of the wheel.
    #[inline]
    pub fn is_asleep(self) -> bool {
        self.0 & Self::AWAKE == 0
    }

    #[inline]
    fn block(self) -> usize {
        (self.0 & !Self::AWAKE) as usize / STRIDE
    }

    #[inline]
    fn offset(self) -> usize {
        self.0 as usize % STRIDE
    }
}

/// The first block of a chain, which is the only one that may have room, and how many items it has.
/// No block is empty. With the count here, adding an item need not wait for the block to be read.
#[derive(Clone, Copy)]
pub struct List(u32);

impl List {
    /// Its block is past the last, and has no room.
    pub const EMPTY: Self = Self(u32::MAX);

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == Self::EMPTY.0
    }

    #[inline]
    fn block(self) -> usize {
        self.0 as usize / STRIDE
    }

    #[inline]
    fn items_in_block(self) -> usize {
        self.0 as usize % STRIDE
    }
}

#[repr(align(64))]
struct Block {
    items: [u32; BLOCK_LEN],
    next: List,
    /// The number by which the caller knows the list.
    list: u16,
}

pub struct Lists {
    blocks: Vec<Block>,
    /// A chain of blocks with no items.
    unused: List,
}

impl Lists {
    pub const fn new() -> Self {
        Self { blocks: Vec::new(), unused: List::EMPTY }
    }

    #[inline]
    pub fn push(&mut self, list: &mut List, number: u16, item: u32) -> Place {
        if list.items_in_block() >= BLOCK_LEN {
            self.add_block(list, number);
        }
        let end = replace(list, List(list.0 + 1));
        self.blocks[end.block()].items[end.items_in_block()] = item;
        Place(end.0)
    }

    fn add_block(&mut self, list: &mut List, number: u16) {
        let block = Block { items: [0; BLOCK_LEN], next: *list, list: number };
        if let Some(unused) = self.blocks.get_mut(self.unused.block()) {
            (*list, self.unused) = (self.unused, unused.next);
            *unused = block;
        } else {
            *list = List(self.blocks.len() as u32 * STRIDE as u32);
            self.blocks.push(block);
        }
    }

    #[inline]
    pub fn pop(&mut self, list: &mut List) -> Option<u32> {
        let top = self.blocks.get_mut(list.block())?;
        list.0 -= 1;
        let item = top.items[list.items_in_block()];
        if list.items_in_block() == 0 {
            (*list, top.next, self.unused) = (top.next, self.unused, *list);
        }
        Some(item)
    }

    /// Moves the items of a list's first block into `buffer`, and gives how many there are.
    #[inline]
    pub fn pop_block(&mut self, list: &mut List, buffer: &mut [u32; BLOCK_LEN]) -> usize {
        let Some(top) = self.blocks.get_mut(list.block()) else { return 0 };
        let (count, emptied) = (list.items_in_block(), List((list.block() * STRIDE) as u32));
        *buffer = top.items;
        (*list, top.next, self.unused) = (top.next, self.unused, emptied);
        count
    }

    /// The number of the list that has an item in this place.
    #[inline]
    pub fn list_at(&self, place: Place) -> u16 {
        self.blocks[place.block()].list
    }

    /// Removes the item in this place. Gives the item that has moved there to fill the gap, if any.
    #[inline]
    pub fn remove(&mut self, list: &mut List, place: Place) -> Option<u32> {
        let last = self.pop(list)?;
        let gap = &mut self.blocks[place.block()].items[place.offset()];
        (replace(gap, last) != last).then_some(last)
    }
}
