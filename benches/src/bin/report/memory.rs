//! Counts allocations.

use fsm_benches::Work;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region};

/// What `derive` and `sweep` did in one run of each work.
pub struct Allocations {
    pub count: usize,
    pub steps: usize,
}

pub fn allocations() -> Allocations {
    let mut total = Allocations { count: 0, steps: 0 };
    // P-level's world allocates for itself; its own report counts what the AI does.
    for work in Work::ALL.into_iter().filter(|&work| work != Work::Game) {
        for (_, mut subject) in work.contenders().into_iter().filter(|entry| entry.0.is_ours()) {
            let region = Region::new(&INSTRUMENTED_SYSTEM);
            subject.run();
            let change = region.change();
            total.count += change.allocations + change.reallocations;
            total.steps += work.steps();
        }
    }
    total
}
