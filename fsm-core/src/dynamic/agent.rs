//! This module defines the state of one running copy of a blueprint. It is kept to 12 bytes, since
//! a game may have very many.

use super::marks::{CLOCK_BITS, Layout, MAX_MARKED_CLOCK, Marks};
use super::slots::Slot;
use core::fmt;

/// One runner of a [`Blueprint`](super::Blueprint): a state, a clock and a switch, in 12 bytes.
///
/// Like an index, it has meaning only for the blueprint that gave it out, through any number of
/// reloads.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
pub struct Agent {
    /// The clock. If the key is marked, the top bits are the marks of the state's timers.
    time: u64,
    key: Key,
}

/// A slot, the layout of the marks if there are any, and a flag. Each has bits of its own, so a tick
/// tests all three with one comparison.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key(u32);

const LAYOUT_SHIFT: u32 = Slot::NONE.0.count_ones();
const LAYOUT: u32 = Layout::LAST.0 << LAYOUT_SHIFT;
const DISABLED: u32 = !(LAYOUT | Slot::NONE.0);

impl Key {
    /// The key of an enabled agent. It has no layout if the state's timers have no marks.
    #[inline]
    pub(super) fn new(slot: Slot, layout: Option<Layout>) -> Self {
        Self(slot.0 | layout.map_or(0, |layout| layout.0 << LAYOUT_SHIFT))
    }

    #[inline]
    pub(super) fn has_layout(self, layout: Layout) -> bool {
        self.0 & LAYOUT == layout.0 << LAYOUT_SHIFT
    }

    #[inline]
    pub(super) fn slot(self) -> Slot {
        Slot(self.0 & Slot::NONE.0)
    }

    #[inline]
    fn is_marked(self) -> bool {
        self.0 & LAYOUT != 0
    }
}

impl Agent {
    #[inline]
    pub(super) fn new(key: Key, clock: u64, marks: Marks) -> Self {
        let marked = || clock.min(MAX_MARKED_CLOCK) | (u64::from(marks.0) << CLOCK_BITS);
        Self { time: if key.is_marked() { marked() } else { clock }, key }
    }

    /// Whether ticks and events run it. An agent starts enabled.
    #[inline]
    pub fn is_enabled(&self) -> bool {
        self.key.0 & DISABLED == 0
    }

    /// Switches it on or off. While it is off, ticks and events do nothing and its clock stands still.
    #[inline]
    pub fn set_enabled(&mut self, enabled: bool) {
        self.key.0 = if enabled { self.key.0 & !DISABLED } else { self.key.0 | DISABLED };
    }

    #[inline]
    pub(super) fn slot(&self) -> Slot {
        self.key.slot()
    }

    /// Its slot, or one that no state has if it is off or has marks.
    #[inline]
    pub(super) fn plain_slot(&self) -> Slot {
        Slot(self.key.0)
    }

    #[inline]
    pub(super) fn key(&self) -> Key {
        self.key
    }

    #[inline]
    pub(super) fn clock(&self) -> u64 {
        if self.key.is_marked() { self.time & MAX_MARKED_CLOCK } else { self.time }
    }

    #[inline]
    pub(super) fn marks(&self) -> Marks {
        Marks(if self.key.is_marked() { (self.time >> CLOCK_BITS) as u16 } else { 0 })
    }

    /// Advances the clock of an agent that has no marks, and gives its old and new readings.
    #[inline]
    pub(super) fn pass_plain_time(&mut self, dt: u64) -> (u64, u64) {
        let before = self.time;
        self.time = before.saturating_add(dt);
        (before, self.time)
    }

    /// Likewise for an agent that has marks.
    #[inline]
    pub(super) fn pass_marked_time(&mut self, dt: u64) -> (u64, u64) {
        let before = self.time & MAX_MARKED_CLOCK;
        let passed = dt.min(MAX_MARKED_CLOCK - before);
        self.time += passed;
        (before, before + passed)
    }

    /// Changes the marks of an agent that has some.
    #[inline]
    pub(super) fn set_marks(&mut self, marks: Marks) {
        self.time = self.time & MAX_MARKED_CLOCK | (u64::from(marks.0) << CLOCK_BITS);
    }
}

impl fmt::Debug for Agent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Agent")
            .field("slot", &self.slot().0)
            .field("clock", &crate::rt::timers::duration(self.clock()))
            .field("enabled", &self.is_enabled())
            .finish()
    }
}
