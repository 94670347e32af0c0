//! What a tick does, and in what order.

use crate::support::*;
use fsm_core::dynamic::{Agent, Registry, Source};
use std::cell::Cell;
use std::time::Duration;

#[test]
fn actions_run_first_and_the_first_transition_that_leaves_wins() {
    let brain = load("m.toml", SCANNER);
    let mut agent = agent_in(&brain, "Chase");
    let remains = "chase 5, attack 5, target_destroyed?, sees_target?";
    assert_eq!(tick(&brain, &mut agent, 5, &["sees_target"]), remains);
    assert_eq!(
        tick(&brain, &mut agent, 7, &["target_destroyed"]),
        "chase 7, attack 7, target_destroyed?, Chase -> Patrol (when target_destroyed)"
    );
}

#[test]
fn one_transition_may_lead_both_ways_or_neither() {
    let brain = load(
        "m.toml",
        machine(
            r#"
        A.transitions = [{ if = "target_destroyed" }, { if = "sees_target", then = "B", else = "C" }]
        B.terminal = true
        C.transitions = [{ then = "B" }]"#,
        ),
    );
    let asked = "target_destroyed?, sees_target?";
    let all = ["target_destroyed", "sees_target"];
    let mut agent = agent_in(&brain, "A");
    assert_eq!(
        tick(&brain, &mut agent.clone(), 1, &all),
        format!("{asked}, A -> B (when sees_target)")
    );
    assert_eq!(tick(&brain, &mut agent, 1, &[]), format!("{asked}, A -> C (when !sees_target)"));
    assert!(!brain.is_terminal(&agent));
    assert_eq!(tick(&brain, &mut agent, 1, &[]), "C -> B (when true)");
    assert!(brain.is_terminal(&agent));
    assert_eq!(tick(&brain, &mut agent, 1, &all), "");
}

#[test]
fn hooks_run_on_start_on_re_entry_and_on_stop() {
    let brain = load(
        "m.toml",
        machine(
            r#"
        A = { enter = ["patrol", "chase"], exit = ["attack"], transitions = [{ after = "1s", then = "A" }] }"#,
        ),
    );
    let mut log = Vec::new();
    let mut agent = brain.start(&mut Senses { facts: &[], log: &mut log });
    assert_eq!(
        tick(&brain, &mut agent, 1000, &[]),
        "attack 0, patrol 0, chase 0, A -> A (after 1s)"
    );
    brain.stop(agent, &mut Senses { facts: &[], log: &mut log });
    assert_eq!(log, ["patrol 0", "chase 0", "attack 0"]);
}

#[test]
fn a_timer_carries_its_overshoot_and_a_decision_does_not() {
    let brain = load("m.toml", SCANNER);
    let mut agent = agent_in(&brain, "Alert");
    assert_eq!(tick(&brain, &mut agent, 3999, &[]), "sees_target?");
    assert_eq!(tick(&brain, &mut agent, 31, &[]), "sees_target?, Alert -> Patrol (after 4s)");
    assert_eq!(brain.elapsed(&agent), Duration::from_millis(30));
    tick(&brain, &mut agent, 10, &["sees_target"]);
    assert_eq!((brain.state(&agent), brain.elapsed(&agent)), ("Chase", Duration::ZERO));
}

#[test]
fn a_timer_carries_nothing_once_its_decision_may_have_declined_it() {
    let states = "A.transitions = [{ after = '10ms', if = 'sees_target', then = 'B' }]";
    let brain = load("m.toml", machine(&format!("{states}\nB.terminal = true")));
    for (declined_at, carried) in [(9, 4), (10, 0), (11, 0)] {
        let mut agent = agent_in(&brain, "A");
        tick(&brain, &mut agent, declined_at, &[]);
        tick(&brain, &mut agent, 5, &["sees_target"]);
        let expected = ("B", Duration::from_millis(carried));
        assert_eq!((brain.state(&agent), brain.elapsed(&agent)), expected, "at {declined_at}");
    }
}

#[test]
fn time_saturates() {
    let brain = load("m.toml", SCANNER);
    let mut agent = agent_in(&brain, "Patrol");
    for _ in 0..2 {
        tick(&brain, &mut agent, u64::MAX, &[]);
        assert_eq!(brain.elapsed(&agent), Duration::MAX);
    }
}

#[test]
fn an_agent_that_is_off_keeps_its_state_and_clock_while_others_run() {
    let brain = load("m.toml", SCANNER);
    let (mut off, mut on) = (agent_in(&brain, "Alert"), agent_in(&brain, "Alert"));
    tick(&brain, &mut off, 3000, &[]);
    off.set_enabled(false);
    assert_eq!(tick(&brain, &mut off, 9000, &["sees_target"]), "");
    tick(&brain, &mut on, 9000, &["sees_target"]);
    assert_eq!((off.is_enabled(), brain.state(&off), brain.state(&on)), (false, "Alert", "Chase"));
    off.set_enabled(true);
    assert_eq!(tick(&brain, &mut off, 999, &[]), "sees_target?");
    assert_eq!(tick(&brain, &mut off, 1, &[]), "sees_target?, Alert -> Patrol (after 4s)");
}

#[test]
fn an_agent_is_small_and_threads_share_a_blueprint() {
    assert_eq!(size_of::<Agent>(), 12);
    let brain = load("m.toml", SCANNER);
    let mut agents = vec![agent_in(&brain, "Patrol"); 2];
    std::thread::scope(|scope| {
        for agent in &mut agents {
            scope.spawn(|| tick(&brain, agent, 1, &["sees_target"]));
        }
    });
    assert!(agents.iter().all(|agent| brain.state(agent) == "Chase"));
}

#[test]
fn a_tick_does_not_allocate() {
    let brain = Registry::<fn(&mut u32, Duration), fn(&mut u32) -> bool>::new()
        .action("patrol", |_, _| {})
        .action("chase", |_, _| {})
        .action("attack", |_, _| {})
        .decision("sees_target", |frame| *frame % 1000 < 100)
        .decision("target_destroyed", |frame| *frame % 3000 == 50)
        .load(&Source::new("m.toml", SCANNER))
        .unwrap();
    let mut transitions = 0;
    let counted = allocation_counter::measure(|| {
        let mut agent = brain.start(&mut 0);
        for mut frame in 0..1_000_000 {
            let dt = Duration::from_millis(16);
            transitions += u32::from(brain.tick(&mut agent, dt, &mut frame).is_some());
        }
    });
    assert!(transitions > 3000);
    assert_eq!(counted.count_total, 0);
}

#[test]
fn actions_may_capture() {
    let calls = Cell::new(0);
    let count = |total: &mut u32, _| *total += calls.replace(calls.get() + 1);
    let file = machine(r#"A = { actions = ["count"], allow = ["dead_end"] }"#);
    let brain = Registry::<&dyn Fn(&mut u32, Duration), fn(&mut u32) -> bool>::new()
        .action("count", &count)
        .load(&Source::new("m.toml", file))
        .unwrap();
    let mut total = 0;
    let mut agent = brain.start(&mut total);
    (0..4).for_each(|_| _ = brain.tick(&mut agent, Duration::ZERO, &mut total));
    assert_eq!((calls.get(), total), (4, 6));
}

#[test]
fn starting_in_an_unknown_state_suggests_one() {
    let brain = load("m.toml", SCANNER);
    let error = brain.start_in("Alret", &mut Senses { facts: &[], log: &mut vec![] }).unwrap_err();
    assert_eq!(error.to_string(), "unknown state `Alret`; did you mean `Alert`?");
}

#[test]
#[should_panic = "the action `chase` is registered twice"]
fn a_name_is_registered_once() {
    _ = registry().action("chase", |_, _| {});
}

#[test]
fn a_time_may_be_in_minutes_or_hours() {
    let states = r#"A.transitions = [{ after = "1.5min", then = "B" }]
        B.transitions = [{ after = "2 h", then = "A" }]"#;
    let brain = load("m.toml", machine(states));
    let mut agent = agent_in(&brain, "A");
    for (millis, next) in [(90_000, "B"), (7_200_000, "A")] {
        assert_eq!(tick(&brain, &mut agent, millis - 1, &[]), "");
        tick(&brain, &mut agent, 1, &[]);
        assert_eq!(brain.state(&agent), next);
    }
}
