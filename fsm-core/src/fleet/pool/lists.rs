//! Unordered lists of slot numbers, which add and remove in constant time.
//!
//! A list is a chain of blocks, each one cache line long, and all lists draw on one supply of blocks.
//! So memory follows the number of items, and not the greatest length that each list has had. A list
//! linked through the machines themselves would wait for one cache miss after another.

use alloc::vec::Vec;

pub const BLOCK_LEN: usize = 14;
const NO_BLOCK: u32 = u32::MAX;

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
        (self.0 & !Self::AWAKE) as usize / 16
    }

    #[inline]
    fn offset(self) -> usize {
        self.0 as usize % 16
    }
}

/// The first block of a chain, which is the only one that may have room. None is empty.
#[derive(Clone, Copy)]
pub struct List(u32);

impl List {
    pub const EMPTY: Self = Self(NO_BLOCK);

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == NO_BLOCK
    }
}

#[repr(align(64))]
struct Block {
    items: [u32; BLOCK_LEN],
    next: List,
    /// The number by which the caller knows the list.
    list: u16,
    len: u16,
}

pub struct Lists {
    blocks: Vec<Block>,
    unused: List,
}

impl Lists {
    pub const fn new() -> Self {
        Self { blocks: Vec::new(), unused: List::EMPTY }
    }

    #[inline]
    pub fn push(&mut self, list: &mut List, number: u16, item: u32) -> Place {
        if self.blocks.get(list.0 as usize).is_none_or(|top| usize::from(top.len) == BLOCK_LEN) {
            self.add_block(list, number);
        }
        let top = &mut self.blocks[list.0 as usize];
        top.items[usize::from(top.len)] = item;
        top.len += 1;
        Place(list.0 * 16 + u32::from(top.len - 1))
    }

    fn add_block(&mut self, list: &mut List, number: u16) {
        let block = Block { items: [0; BLOCK_LEN], next: *list, list: number, len: 0 };
        if let Some(unused) = self.blocks.get_mut(self.unused.0 as usize) {
            (*list, self.unused) = (self.unused, unused.next);
            *unused = block;
        } else {
            *list = List(self.blocks.len() as u32);
            self.blocks.push(block);
        }
    }

    #[inline]
    pub fn pop(&mut self, list: &mut List) -> Option<u32> {
        let top = self.blocks.get_mut(list.0 as usize)?;
        top.len -= 1;
        let item = top.items[usize::from(top.len)];
        if top.len == 0 {
            (*list, top.next, self.unused) = (top.next, self.unused, *list);
        }
        Some(item)
    }

    /// Moves as many whole blocks of items as will fit into `buffer`, and gives those items.
    #[inline]
    pub fn pop_blocks<'a>(&mut self, list: &mut List, buffer: &'a mut [u32]) -> &'a [u32] {
        let mut count = 0;
        while let (Some(top), Some(room)) =
            (self.blocks.get_mut(list.0 as usize), buffer[count..].first_chunk_mut())
        {
            *room = top.items;
            count += usize::from(top.len);
            (*list, top.next, self.unused) = (top.next, self.unused, *list);
        }
        &buffer[..count]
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
        (core::mem::replace(gap, last) != last).then_some(last)
    }
}
