//! Gathers why an event is rejected, as its rows and regions are tried.

/// A `Reason` as `send` gathers it. A later one here replaces an earlier one.
///
/// `repr(u16)` keeps it from lining up with a byte of `Step`. The optimiser would merge the two
/// stores, and then keep the whole result in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u16)]
pub enum Cause {
    NoRow,
    Guard,
    Stack,
    RegionQueueFull,
    QueueFull,
}

impl Cause {
    /// Gives `false`, so that it can stand as the guard of an arm that only takes note.
    #[inline(always)]
    pub fn meet(&mut self, cause: Self) -> bool {
        *self = cause.max(*self);
        false
    }

    #[inline]
    pub fn meet_region(&mut self, cause: Self) {
        self.meet(cause.min(Self::RegionQueueFull));
    }
}
