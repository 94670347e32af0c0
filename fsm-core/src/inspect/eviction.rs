//! This module decides how long a machine may go unseen before a full recorder evicts it.
//!
//! The time is counted in calls, since the clock may never move. A frame with very many machines
//! looks at first like machines that come and go, so the limit grows when an evicted machine
//! returns.

use std::hash::{DefaultHasher, Hash, Hasher};

/// A machine may go unseen for at least this many calls for each machine that is held.
const MIN_CALLS_PER_MACHINE: u64 = 8;
const SAMPLES: usize = 32;

pub(super) struct EvictionPolicy {
    /// Twice the longest absence of an evicted machine that came back, in calls.
    learned: u64,
    drops: u64,
    /// Some of the evicted machines. Each sample is replaced half as often as the one before it,
    /// so that some outlast a frame of any length.
    samples: [Option<Evicted>; SAMPLES],
}

#[derive(Clone, Copy)]
struct Evicted {
    fingerprint: u64,
    last_call: u64,
}

impl EvictionPolicy {
    pub(super) const fn new() -> Self {
        Self { learned: 0, drops: 0, samples: [None; SAMPLES] }
    }

    /// How many calls a machine may go unseen before it can be evicted.
    pub(super) fn quiet_after(&self, machines_held: u64) -> u64 {
        self.learned.max(MIN_CALLS_PER_MACHINE * machines_held)
    }

    pub(super) fn note_eviction(&mut self, machine_type: usize, name: &str, last_call: u64) {
        self.drops += 1;
        if let Some(sample) = self.samples.get_mut(self.drops.trailing_zeros() as usize) {
            *sample = Some(Evicted { fingerprint: fingerprint(machine_type, name), last_call });
        }
    }

    pub(super) fn note_arrival(&mut self, machine_type: usize, name: &str, call: u64) {
        let fingerprint = fingerprint(machine_type, name);
        for sample in &mut self.samples {
            if let Some(dropped) = sample.take_if(|dropped| dropped.fingerprint == fingerprint) {
                self.learned = self.learned.max(2 * (call - dropped.last_call));
            }
        }
    }
}

fn fingerprint(machine_type: usize, name: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    (machine_type, name).hash(&mut hasher);
    hasher.finish()
}
