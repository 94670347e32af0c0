//! Times the AI phase of a battle.
//!
//! That phase lasts about as long as one reading of the clock. So many copies of the battle run in
//! step, and one pair of readings spans the phase in a whole batch of them.

use crate::{Brain, World};
use std::hint::black_box;
use std::time::{Duration, Instant};

const COPIES: u32 = 32;
/// Each tick counts its fastest batch, which leaves out interruptions by the operating system.
const BATCHES: usize = 3;

/// The time that one copy of the battle spends in its AI phase.
pub(super) fn ai_time<B: Brain>(seed: u64, ticks: u64) -> Duration {
    let mut batches: [Vec<World<B>>; BATCHES] =
        std::array::from_fn(|_| (0..COPIES).map(|_| World::new(seed)).collect());
    let mut total = Duration::ZERO;
    for _ in 0..ticks {
        let (mut phase, mut clock) = (Duration::MAX, Duration::MAX);
        for batch in &mut batches {
            batch.iter_mut().for_each(World::begin_tick);
            clock = clock.min(time(|| {}));
            phase = phase.min(time(|| run_ai(black_box(batch))));
            batch.iter_mut().for_each(|world| world.remove_corpses(|_, _| {}));
        }
        total += phase.saturating_sub(clock);
    }
    total / COPIES
}

/// Out of line, so that every style is compiled in the same surroundings.
#[inline(never)]
fn run_ai<B: Brain>(batch: &mut [World<B>]) {
    batch.iter_mut().for_each(|world| world.run_ai(|_, _| {}));
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
