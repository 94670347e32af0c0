//! This module keeps the record of one machine apart from its steps: where it is, its totals and
//! its history.

use super::description::Description;
use super::history::History;
use super::totals::Totals;
use super::untyped_step::{Outcome, UntypedStep};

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
    pub(super) early: Option<EarlySteps>,
    /// A hash of the fields that were last recorded, or zero if a step has come since.
    pub(super) fields: u64,
}

/// The latest steps, if they came at one instant and do not carry on from where the machine was.
///
/// A region runs as its state is entered, so those steps are recorded before the parent's own. The
/// parent's step then tells whether that is what these were.
#[derive(Clone, Copy)]
pub(super) struct EarlySteps {
    pub(super) first_call: u64,
    pub(super) began_in: u32,
    /// The state of the run that came before them, unless that had been stopped.
    pub(super) replaced: Option<u32>,
    pub(super) count: u16,
    pub(super) transitioned: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Presence {
    In(usize),
    /// No step has been seen. The first tells where it has been.
    New,
    /// A region whose state has been entered. Its next step tells where it began, and if none comes
    /// we presume this state.
    Started(usize),
    /// A region whose state has been left, or an agent that a reload has moved to another chart.
    Stopped,
}

impl Presence {
    pub(super) fn state(self) -> Option<usize> {
        match self {
            Self::In(state) | Self::Started(state) => Some(state),
            Self::New | Self::Stopped => None,
        }
    }
}

/// The bytes that a track costs outside itself: its share of the map's nodes, which may be half
/// empty, and of the list that eviction sorts.
const TRACK_OVERHEAD: usize = 96;

impl Track {
    pub(super) fn new(description: &Description, call: u64, now: u64) -> Self {
        let totals = Totals::new(description);
        Self {
            id: call,
            totals,
            last_nanos: now,
            last_call: call,
            presence: Presence::New,
            history: History::new(description),
            is_recorded: false,
            early: None,
            fields: 0,
        }
    }

    pub(super) fn bytes(&self, name: &str) -> usize {
        size_of::<Self>()
            + self.totals.heap_bytes()
            + self.history.heap_bytes()
            + name.len()
            + TRACK_OVERHEAD
    }

    /// Moves to a step's target, and gives where the machine was.
    pub(super) fn take_step(&mut self, step: UntypedStep) -> Presence {
        if let Some(row) = step.row {
            self.totals.fire(step.source, row);
        }
        let known = self.presence.state();
        if !step.did_something() {
            self.early = None;
        } else if known != Some(step.source) {
            self.early = Some(EarlySteps {
                first_call: self.last_call,
                began_in: step.source as u32,
                replaced: known.map(|state| state as u32),
                count: 0,
                transitioned: false,
            });
        }
        if let Some(early) = &mut self.early {
            early.count = early.count.saturating_add(1);
            early.transitioned |= step.outcome == Outcome::Transitioned;
        }
        core::mem::replace(&mut self.presence, Presence::In(step.target))
    }

    /// Gives it no time after this.
    #[cfg(feature = "dynamic")]
    pub(super) fn stop(&mut self, now: u64, totals: &mut Totals) {
        if let Some(state) = self.presence.state() {
            self.spend_until(now, state, totals);
        }
        self.presence = Presence::Stopped;
    }

    pub(super) fn spend_until(&mut self, now: u64, first_state: usize, totals: &mut Totals) {
        let nanos = now - core::mem::replace(&mut self.last_nanos, now);
        if nanos > 0 {
            self.early = None;
        }
        let state = match self.presence {
            Presence::In(state) => state,
            Presence::New | Presence::Started(_) => first_state,
            Presence::Stopped => return,
        };
        self.totals.spend(state, nanos);
        if self.is_recorded {
            totals.spend(state, nanos);
        }
    }
}
