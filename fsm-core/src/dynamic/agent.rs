//! One runner of a blueprint.

use super::roster::Slot;
use core::fmt;

/// One runner of a [`Blueprint`](super::Blueprint): a state, a clock and a switch, in 12 bytes.
///
/// Like an index, it has meaning only for the blueprint that gave it out, through any number of
/// reloads.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
pub struct Agent {
    pub(super) clock: u64,
    /// The slot, plus `OFF` if disabled, so that a tick tests both with one bounds check.
    word: u32,
}

const OFF: u32 = Slot::NONE.0 + 1;

impl Agent {
    #[inline]
    pub(super) fn new(slot: Slot, clock: u64) -> Self {
        Self { clock, word: slot.0 }
    }

    /// Whether ticks run it. An agent starts enabled.
    #[inline]
    pub fn is_enabled(&self) -> bool {
        self.word & OFF == 0
    }

    /// Switches it on or off. While it is off, a tick does nothing and its clock stands still.
    #[inline]
    pub fn set_enabled(&mut self, enabled: bool) {
        self.word = if enabled { self.word & !OFF } else { self.word | OFF };
    }

    #[inline]
    pub(super) fn slot(&self) -> Slot {
        Slot(self.word & !OFF)
    }

    /// Its slot as an index, or one past every slot if it is off.
    #[inline]
    pub(super) fn running_index(&self) -> usize {
        self.word as usize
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
