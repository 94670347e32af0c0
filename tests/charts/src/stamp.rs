//! The field of a state. Each one is in a ledger from its making to its drop.

use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};

thread_local! {
    static MADE: Cell<u64> = const { Cell::new(0) };
    static ALIVE: RefCell<BTreeSet<u64>> = const { RefCell::new(BTreeSet::new()) };
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub struct Stamp {
    value: u32,
    identity: u64,
}

impl Stamp {
    /// How many this thread has made and not yet dropped.
    pub fn alive() -> usize {
        ALIVE.with_borrow(BTreeSet::len)
    }
}

impl From<u32> for Stamp {
    fn from(value: u32) -> Self {
        let identity = MADE.replace(MADE.get() + 1);
        ALIVE.with_borrow_mut(|alive| alive.insert(identity));
        Self { value, identity }
    }
}

impl From<Stamp> for u32 {
    fn from(stamp: Stamp) -> Self {
        stamp.value
    }
}

impl Clone for Stamp {
    fn clone(&self) -> Self {
        self.value.into()
    }
}

impl Drop for Stamp {
    fn drop(&mut self) {
        let was_alive = ALIVE.with_borrow_mut(|alive| alive.remove(&self.identity));
        assert!(was_alive, "a field was dropped twice");
    }
}

impl Deref for Stamp {
    type Target = u32;

    fn deref(&self) -> &u32 {
        &self.value
    }
}

impl DerefMut for Stamp {
    fn deref_mut(&mut self) -> &mut u32 {
        &mut self.value
    }
}
