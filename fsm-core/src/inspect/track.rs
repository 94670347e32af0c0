//! This module keeps the record of one machine apart from its steps: where it is, its totals and
//! its history.

use super::history::History;
use super::totals::Totals;
use crate::Table;

pub(super) struct Track {
    /// The number of the call that first named it, which no other track has.
    pub(super) id: u64,
    pub(super) totals: Totals,
    pub(super) last_nanos: u64,
    /// False for a region that has only been entered. It may never be recorded, so it is not shown.
    pub(super) is_recorded: bool,
    pub(super) last_call: u64,
    pub(super) presence: Presence,
    pub(super) history: History,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Presence {
    In(usize),
    /// New, or a region whose state has been entered again. Its next step tells where it began, and
    /// if none comes we presume this state.
    Started(usize),
    /// A region whose state has been left.
    Stopped,
}

/// The bytes that a track costs outside itself: its share of the map's nodes, which may be half
/// empty, and of the list that eviction sorts.
const TRACK_OVERHEAD: usize = 96;

impl Track {
    pub(super) fn new(table: &Table, call: u64, now: u64) -> Self {
        let totals = Totals::new(table);
        Self {
            id: call,
            totals,
            last_nanos: now,
            last_call: call,
            presence: Presence::Started(table.initial()),
            history: History::new(table),
            is_recorded: false,
        }
    }

    pub(super) fn bytes(&self, name: &str) -> usize {
        size_of::<Self>()
            + self.totals.heap_bytes()
            + self.history.heap_bytes()
            + name.len()
            + TRACK_OVERHEAD
    }

    pub(super) fn spend_until(&mut self, now: u64, first_state: usize, totals: &mut Totals) {
        let nanos = now - core::mem::replace(&mut self.last_nanos, now);
        let state = match self.presence {
            Presence::In(state) => state,
            Presence::Started(_) => first_state,
            Presence::Stopped => return,
        };
        self.totals.spend(state, nanos);
        if self.is_recorded {
            totals.spend(state, nanos);
        }
    }
}
