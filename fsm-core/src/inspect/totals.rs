//! This module counts the rows fired and the time spent in each state. The counts stay exact after
//! the timeline has dropped the steps behind them.

use super::description::Description;
use std::boxed::Box;
use std::vec;

/// The totals of one machine, or of every machine of a type.
pub(super) struct Totals {
    /// How often each row fired.
    pub(super) rows: Box<[u64]>,
    /// How many rows fired in each state, which stands in for time when there is no clock.
    pub(super) steps: Box<[u64]>,
    /// The time spent in each state.
    pub(super) nanos: Box<[u64]>,
}

impl Totals {
    pub(super) fn new(description: &Description) -> Self {
        let zeros = |count| vec![0; count].into_boxed_slice();
        let states = description.states.len();
        Self { rows: zeros(description.rows.len()), steps: zeros(states), nanos: zeros(states) }
    }

    pub(super) fn fire(&mut self, state: usize, row: usize) {
        self.rows[row] += 1;
        self.steps[state] += 1;
    }

    pub(super) fn spend(&mut self, state: usize, nanos: u64) {
        self.nanos[state] = self.nanos[state].saturating_add(nanos);
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&*self.rows) + size_of_val(&*self.steps) + size_of_val(&*self.nanos)
    }
}
