//! How long a machine may go unseen before it counts as quiet.
//!
//! It is counted in calls, since the clock may never move. Until the first frame ends, a long frame
//! looks like machines that come and go, so we learn from dropped machines that return.

use std::hash::{DefaultHasher, Hash, Hasher};

/// The least patience, in calls for each machine that is held.
const ROUNDS: u64 = 8;
const SAMPLES: usize = 32;

pub(super) struct Patience {
    learned: u64,
    drops: u64,
    /// Each is replaced half as often as the one before, so some outlast a frame of any length.
    samples: [Option<Dropped>; SAMPLES],
}

#[derive(Clone, Copy)]
struct Dropped {
    fingerprint: u64,
    last_call: u64,
}

impl Patience {
    pub(super) const fn new() -> Self {
        Self { learned: 0, drops: 0, samples: [None; SAMPLES] }
    }

    pub(super) fn calls(&self, machines_held: u64) -> u64 {
        self.learned.max(ROUNDS * machines_held)
    }

    pub(super) fn note_drop(&mut self, family: usize, name: &str, last_call: u64) {
        self.drops += 1;
        if let Some(sample) = self.samples.get_mut(self.drops.trailing_zeros() as usize) {
            *sample = Some(Dropped { fingerprint: fingerprint(family, name), last_call });
        }
    }

    pub(super) fn note_arrival(&mut self, family: usize, name: &str, call: u64) {
        let fingerprint = fingerprint(family, name);
        for sample in &mut self.samples {
            if let Some(dropped) = sample.take_if(|dropped| dropped.fingerprint == fingerprint) {
                self.learned = self.learned.max(2 * (call - dropped.last_call));
            }
        }
    }
}

fn fingerprint(family: usize, name: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    (family, name).hash(&mut hasher);
    hasher.finish()
}
