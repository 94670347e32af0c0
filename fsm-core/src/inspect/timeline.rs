//! This module keeps the latest steps in a bounded amount of memory, dropping the oldest first.

use super::untyped_step::{Outcome, UntypedStep};
use std::collections::VecDeque;
use std::iter::from_fn;
use std::num::NonZeroU32;
use std::string::String;
use std::vec::Vec;

/// A step of one machine, or something that belongs to a step.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) nanos: u64,
    pub(super) machine: u64,
    source: u32,
    target: u32,
    /// Counted from 1.
    row: Option<NonZeroU32>,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// A row fired, an event was refused, or the machine turned up in a state that no row led to.
    Step(Outcome),
    /// The step before started this region. It had already taken this many steps on the way in.
    Started {
        early_steps: u16,
    },
    Text(Subject),
}

/// What a text is of.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    /// The event of the machine's next step.
    Event,
    /// Any other value that belongs to its next step.
    Value,
    /// Its state, after its last step.
    Fields,
    /// Something that happened to it outside its rows, which is a step of its own.
    #[cfg_attr(not(feature = "explore"), expect(dead_code, reason = "only a path has captions"))]
    Caption,
}

impl Entry {
    pub(super) fn new(nanos: u64, machine: u64, step: UntypedStep, kind: Kind) -> Self {
        // A `Step` holds its row as a `u32`, and no enum has that many variants.
        let row = step.row.and_then(|row| NonZeroU32::new(row as u32 + 1));
        Self { nanos, machine, source: step.source as u32, target: step.target as u32, row, kind }
    }

    pub(super) fn step(&self) -> UntypedStep {
        UntypedStep {
            source: self.source as usize,
            target: self.target as usize,
            row: self.row.map(|row| row.get() as usize - 1),
            outcome: if let Kind::Step(outcome) = self.kind { outcome } else { Outcome::Stayed },
        }
    }
}

/// An entry's text follows it in slots of the same size, so that one limit covers both.
enum Slot {
    Entry(Entry),
    Text([u8; TEXT_PER_SLOT]),
}

const TEXT_PER_SLOT: usize = 28;
/// Fills a text's last slot. UTF-8 never has this byte.
const PADDING: u8 = 0xff;

/// Slots are kept in blocks, since one buffer would overshoot the limit while it grew.
pub(super) struct Timeline {
    blocks: VecDeque<Vec<Slot>>,
    block_length: usize,
    block_limit: usize,
}

/// A block's place in the list of blocks, which has spare room and is copied as it grows.
const BLOCK_OVERHEAD: usize = 4 * size_of::<Vec<Slot>>();

impl Timeline {
    pub(super) const fn new(bytes: usize) -> Self {
        // A block is dropped whole, so it is a small share of the limit.
        let block_length = match bytes / size_of::<Slot>() / 16 {
            0 => 1,
            length @ 1..1024 => length,
            _ => 1024,
        };
        let block_limit = bytes / (block_length * size_of::<Slot>() + BLOCK_OVERHEAD);
        Self { blocks: VecDeque::new(), block_length, block_limit }
    }

    pub(super) fn push(&mut self, entry: Entry, text: &str) {
        self.push_slot(Slot::Entry(entry));
        for part in text.as_bytes().chunks(TEXT_PER_SLOT) {
            let mut bytes = [PADDING; TEXT_PER_SLOT];
            bytes[..part.len()].copy_from_slice(part);
            self.push_slot(Slot::Text(bytes));
        }
    }

    fn push_slot(&mut self, slot: Slot) {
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
            block.push(slot);
        }
    }

    /// Each entry with its text, oldest first.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&Entry, String)> {
        let mut slots = self.blocks.iter().flatten().peekable();
        from_fn(move || {
            // This skips what is left of a text whose entry was dropped.
            let entry = slots.find_map(|slot| match slot {
                Slot::Entry(entry) => Some(entry),
                Slot::Text(_) => None,
            })?;
            let mut text = Vec::new();
            while let Some(Slot::Text(bytes)) = slots.next_if(|it| matches!(it, Slot::Text(_))) {
                text.extend(bytes.iter().take_while(|&&byte| byte != PADDING));
            }
            Some((entry, String::from_utf8(text).expect("it was a `str`")))
        })
    }
}
