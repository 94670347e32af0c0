//! This module defines the state of one running copy of a blueprint. It is kept to 12 bytes, since
//! a game may have very many.

use super::slots::Slot;
use core::fmt;

/// One runner of a [`Blueprint`](super::Blueprint): a state, a clock and a switch, in 12 bytes.
///
/// Like an index, it has meaning only for the blueprint that gave it out, through any number of
/// reloads.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
pub struct Agent {
    pub(super) clock: u64,
    /// The slot, with the `DISABLED` bit set if the agent is off. No state's slot has that bit,
    /// so a tick tests both with one comparison.
    slot_and_flag: u32,
}

const DISABLED: u32 = Slot::NONE.0 + 1;

impl Agent {
    #[inline]
    pub(super) fn new(slot: Slot, clock: u64) -> Self {
        Self { clock, slot_and_flag: slot.0 }
    }

    /// Whether ticks run it. An agent starts enabled.
    #[inline]
    pub fn is_enabled(&self) -> bool {
        self.slot_and_flag & DISABLED == 0
    }

    /// Switches it on or off. While it is off, a tick does nothing and its clock stands still.
    #[inline]
    pub fn set_enabled(&mut self, enabled: bool) {
        self.slot_and_flag =
            if enabled { self.slot_and_flag & !DISABLED } else { self.slot_and_flag | DISABLED };
    }

    #[inline]
    pub(super) fn slot(&self) -> Slot {
        Slot(self.slot_and_flag & !DISABLED)
    }

    /// Its slot, or one that no state has if it is off.
    #[inline]
    pub(super) fn running_slot(&self) -> Slot {
        Slot(self.slot_and_flag)
    }
}

impl fmt::Debug for Agent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Agent")
            .field("slot", &self.slot().0)
            .field("clock", &crate::rt::timers::duration(self.clock))
            .field("enabled", &self.is_enabled())
            .finish()
    }
}
