//! This module keeps the latest steps in a bounded amount of memory, dropping the oldest first.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::vec::Vec;

/// A step in which a row fired, or in which a machine turned up in a state that no row led to.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) nanos: u64,
    pub(super) machine: u64,
    pub(super) source: u32,
    pub(super) target: u32,
    /// Counted from 1.
    pub(super) row: Option<NonZeroU32>,
    pub(super) transitioned: bool,
}

/// Entries are kept in blocks, since one buffer would overshoot the limit while it grew.
pub(super) struct Timeline {
    blocks: VecDeque<Vec<Entry>>,
    block_length: usize,
    block_limit: usize,
}

/// A block's place in the list of blocks, which has spare room and is copied as it grows.
const BLOCK_OVERHEAD: usize = 4 * size_of::<Vec<Entry>>();

impl Timeline {
    pub(super) const fn new(bytes: usize) -> Self {
        // A block is dropped whole, so it is a small share of the limit.
        let block_length = match bytes / size_of::<Entry>() / 16 {
            0 => 1,
            length @ 1..1024 => length,
            _ => 1024,
        };
        let block_limit = bytes / (block_length * size_of::<Entry>() + BLOCK_OVERHEAD);
        Self { blocks: VecDeque::new(), block_length, block_limit }
    }

    pub(super) fn push(&mut self, entry: Entry) {
        if self.blocks.back().is_none_or(|block| block.len() == self.block_length) {
            if self.block_limit == 0 {
                return;
            }
            if self.blocks.len() == self.block_limit {
                self.blocks.pop_front();
            }
            self.blocks.push_back(Vec::with_capacity(self.block_length));
        }
        if let Some(block) = self.blocks.back_mut() {
            block.push(entry);
        }
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.blocks.iter().flatten()
    }
}
