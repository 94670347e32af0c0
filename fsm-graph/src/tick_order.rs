//! Finds the tick rows that an earlier row keeps from ever firing.

use alloc::vec::Vec;

/// The moment at which a timer opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline {
    /// How deeply the clock's owner is nested. An outer clock never reads less than an inner one.
    pub depth: usize,
    /// The reading of that clock.
    pub nanos: u64,
}

/// What one state's tick rows have made certain so far. Feed it the rows in the order that they run.
#[derive(Clone, Debug, Default)]
pub struct TickOrder {
    ends_every_tick: Option<usize>,
    /// For each depth, the soonest deadline that leaves, and its row.
    leaves_at: Vec<Option<(u64, usize)>>,
}

impl TickOrder {
    /// Notes a row that ends every tick that reaches it.
    pub fn always_fires(&mut self, row: usize) {
        self.ends_every_tick.get_or_insert(row);
    }

    /// Notes a timer that is sure to leave the owner of its clock.
    pub fn leaves_at(&mut self, deadline: Deadline, row: usize) {
        if deadline.nanos == 0 {
            self.always_fires(row);
        }
        while self.leaves_at.len() <= deadline.depth {
            self.leaves_at.push(None);
        }
        let soonest = &mut self.leaves_at[deadline.depth];
        if soonest.is_none_or(|(nanos, _)| deadline.nanos < nanos) {
            *soonest = Some((deadline.nanos, row));
        }
    }

    /// The earlier row that keeps the next one from firing, given its deadline if that is known.
    pub fn blocker(&self, deadline: Option<Deadline>) -> Option<usize> {
        self.ends_every_tick.or_else(|| {
            let Deadline { depth, nanos } = deadline?;
            let outer = &self.leaves_at[..self.leaves_at.len().min(depth + 1)];
            outer
                .iter()
                .find_map(|&timer| timer.and_then(|(sooner, row)| (sooner <= nanos).then_some(row)))
        })
    }
}
