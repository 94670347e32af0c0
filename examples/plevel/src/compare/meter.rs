//! Counts what an AI does, from outside it.

use crate::{Brain, StateName, Turn, UnitId};
use stats_alloc::INSTRUMENTED_SYSTEM;
use std::mem;
use std::time::Duration;

/// The cost of one call to an AI.
pub(super) struct Reading {
    pub thought: bool,
    pub transitioned: bool,
    pub allocations: usize,
    pub bytes: usize,
}

/// Any AI, reporting a [`Reading`] for each call.
pub(super) struct Metered<B> {
    brain: B,
    /// Those made in `new`, which go into the first reading.
    unreported_allocations: usize,
}

impl<B: Brain> Metered<B> {
    fn read(&mut self, call: impl FnOnce(&mut B) -> B::Report) -> Reading {
        let before = self.brain.state();
        let (_, allocations) = count_allocations(|| call(&mut self.brain));
        Reading {
            thought: false,
            transitioned: self.brain.state() != before,
            allocations: allocations + mem::take(&mut self.unreported_allocations),
            bytes: self.brain.bytes(),
        }
    }
}

impl<B: Brain> Brain for Metered<B> {
    const STYLE: &'static str = B::STYLE;
    type Report = Reading;

    fn new() -> Self {
        let (brain, unreported_allocations) = count_allocations(B::new);
        Self { brain, unreported_allocations }
    }

    fn think(&mut self, dt: Duration, turn: &mut Turn) -> Reading {
        Reading { thought: true, ..self.read(|brain| brain.think(dt, turn)) }
    }

    fn opponent_removed(&mut self, unit: UnitId, turn: &mut Turn) -> Reading {
        self.read(|brain| brain.opponent_removed(unit, turn))
    }

    fn state(&self) -> StateName {
        self.brain.state()
    }
}

fn count_allocations<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let so_far = || {
        let stats = INSTRUMENTED_SYSTEM.stats();
        stats.allocations + stats.reallocations
    };
    let before = so_far();
    let result = work();
    (result, so_far() - before)
}
