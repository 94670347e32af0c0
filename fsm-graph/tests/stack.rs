//! Holds `states_beneath` to a search that runs every stack of small random charts.

use fsm_graph::{StackMoves, states_beneath};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::BTreeSet;

const DEEPEST: usize = 3;

fn charts() -> impl Strategy<Value = Vec<StackMoves>> {
    (1..=5usize).prop_flat_map(|count| {
        let targets = || prop::collection::vec(0..count, 0..3);
        let moves =
            (targets(), targets()).prop_map(|(replaces, pushes)| StackMoves { replaces, pushes });
        prop::collection::vec(moves, count)
    })
}

/// Every stack that runs from any state come to, each with the active state last. Any state may pop.
fn stacks(chart: &[StackMoves]) -> BTreeSet<Vec<usize>> {
    let mut found = BTreeSet::new();
    let mut waiting: Vec<_> = (0..chart.len()).map(|state| vec![state]).collect();
    while let Some(stack) = waiting.pop() {
        let Some((&active, beneath)) = stack.split_last() else { continue };
        if beneath.len() <= DEEPEST && found.insert(stack.clone()) {
            waiting.extend(chart[active].replaces.iter().map(|&next| [beneath, &[next]].concat()));
            waiting.extend(chart[active].pushes.iter().map(|&next| [&stack[..], &[next]].concat()));
            waiting.push(beneath.to_vec());
        }
    }
    found
}

#[test]
fn a_state_inherits_what_is_beneath_the_one_that_it_replaces() {
    let moves = |replaces: &[usize], pushes: &[usize]| StackMoves {
        replaces: replaces.into(),
        pushes: pushes.into(),
    };
    let chart = [moves(&[], &[1]), moves(&[2], &[3]), moves(&[], &[]), moves(&[], &[3])];
    assert_eq!(states_beneath(&chart), [vec![], vec![0], vec![0], vec![1, 3]]);
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_state_is_beneath_another_exactly_if_some_run_puts_it_there(chart in charts()) {
        let mut expected = vec![BTreeSet::new(); chart.len()];
        for stack in stacks(&chart) {
            if let [.., beneath, active] = stack[..] {
                expected[active].insert(beneath);
            }
        }
        let expected: Vec<_> = expected.into_iter().map(Vec::from_iter).collect();
        prop_assert_eq!(states_beneath(&chart), expected);
    }
}
