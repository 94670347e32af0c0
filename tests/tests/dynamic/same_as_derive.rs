//! A file and a derive that say the same thing run and print the same.

use crate::support::*;
use fsm_core::{Machine, StateMachine};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::time::Duration;

const FILE: &str = r#"
    version = 1
    initial = "Wait"

    [states.Wait]
    enter = ["patrol"]
    transitions = [
        { after = "20ms", if = "sees_target", then = "Fight" },
        { after = "50ms", then = "Wait" },
    ]

    [states.Fight]
    actions = ["chase"]
    exit = ["attack"]
    transitions = [
        { after = "1.5s", if = "target_destroyed", then = "Won" },
        { if = "sees_target", else = "Wait" },
    ]

    [states.Won]
    terminal = true"#;

#[derive(Debug, StateMachine)]
#[fsm(context = Senses<'_, '_>)]
enum Sentry {
    #[initial]
    #[enter(ctx.note("patrol", Duration::ZERO))]
    #[after(20ms if ctx.knows("sees_target") => Fight)]
    #[after(50ms => Wait)]
    Wait,

    #[update(ctx.note("chase", dt))]
    #[exit(ctx.note("attack", Duration::ZERO))]
    #[after(1.5s if ctx.knows("target_destroyed") => Won)]
    #[when(!ctx.knows("sees_target") => Wait)]
    Fight,

    #[terminal]
    Won,
}

/// The same rows, with conditions that are spelled as the file spells them.
mod spelled {
    #![allow(non_upper_case_globals)]

    const sees_target: bool = true;
    const target_destroyed: bool = true;

    #[derive(fsm_core::StateMachine)]
    pub enum Sentry {
        #[initial]
        #[after(20ms if sees_target => Fight)]
        #[after(50ms => Wait)]
        Wait,
        #[after(1.5s if target_destroyed => Won)]
        #[when(!sees_target => Wait)]
        Fight,
        #[terminal]
        Won,
    }
}

#[test]
fn text_mermaid_and_dot_are_the_same() {
    let (loaded, derived) = (load("ai/Sentry.toml", FILE), &spelled::Sentry::TABLE);
    assert_eq!(loaded.to_string(), derived.to_string());
    assert_eq!(loaded.mermaid().to_string(), derived.mermaid().to_string());
    assert_eq!(loaded.dot().to_string(), derived.dot().to_string());
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn calls_states_and_clocks_are_the_same(
        ticks in prop::collection::vec((prop_oneof![0..40u64, 0..900u64], 0..4usize), 0..60),
    ) {
        let brain = load("m.toml", FILE);
        let (mut loaded_log, mut derived_log) = (Vec::new(), Vec::new());
        let mut agent = brain.start(&mut Senses { facts: &[], log: &mut loaded_log });
        let mut twin = Machine::<Sentry>::start(&mut Senses { facts: &[], log: &mut derived_log });
        for (millis, known) in ticks {
            let facts = &["sees_target", "", "target_destroyed"][..known];
            let dt = Duration::from_millis(millis);
            let moved = brain.tick(&mut agent, dt, &mut Senses { facts, log: &mut loaded_log });
            let step = twin.tick(dt, &mut Senses { facts, log: &mut derived_log });
            prop_assert_eq!(moved.is_some(), step.transitioned());
            prop_assert_eq!(brain.state(&agent), twin.tag().to_string());
            prop_assert!(twin.elapsed().is_none_or(|elapsed| elapsed == brain.elapsed(&agent)));
        }
        prop_assert_eq!(loaded_log, derived_log);
    }
}
