//! Holds the check for shadowed timers to a search over every reading of the clocks.

use fsm_graph::{Deadline, TickOrder};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const LATEST: u64 = 4;

/// Every reading of three nested clocks, outermost first.
fn readings() -> impl Iterator<Item = [u64; 3]> {
    (0..=LATEST).flat_map(|outer| {
        (0..=outer).flat_map(move |middle| (0..=middle).map(move |inner| [outer, middle, inner]))
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_timer_is_blocked_exactly_when_no_reading_lets_it_fire(
        timers in prop::collection::vec((0..3usize, 0..=LATEST, any::<bool>()), 1..6)
    ) {
        let mut order = TickOrder::default();
        for (row, &(depth, nanos, is_unguarded)) in timers.iter().enumerate() {
            let can_fire = readings().any(|clocks| {
                let leaves_first = |&(depth, nanos, is_unguarded): &(usize, u64, bool)| is_unguarded && clocks[depth] >= nanos;
                clocks[depth] >= nanos && !timers[..row].iter().any(leaves_first)
            });
            prop_assert_eq!(order.blocker(Some(Deadline { depth, nanos })).is_none(), can_fire);
            if is_unguarded {
                order.leaves_at(Deadline { depth, nanos }, row);
            }
        }
    }
}
