//! Swapping the file under running agents.

use crate::support::*;
use fsm_core::dynamic::Source;
use std::time::Duration;

const WITHOUT_ALERT: &str = r#"
    version = 1
    initial = "Rest"
    states.Chase.transitions = [{ after = "2s", then = "Patrol" }]
    states.Rest = { enter = ["attack"], transitions = [{ after = "1s", then = "Chase" }] }
    states.Patrol.transitions = [{ if = "sees_target", then = "Rest" }]"#;

#[test]
fn agents_keep_their_state_by_name_and_their_clock() {
    let mut brain = load("m.toml", SCANNER);
    let mut agent = agent_in(&brain, "Chase");
    tick(&brain, &mut agent, 1500, &["sees_target"]);
    let reload = brain.reload(&Source::new("m.toml", WITHOUT_ALERT)).unwrap();
    assert!(!reload.restarts(&agent));
    assert_eq!(tick(&brain, &mut agent, 499, &[]), "");
    assert_eq!(tick(&brain, &mut agent, 1, &[]), "Chase -> Patrol (after 2s)");
    assert_eq!(brain.to_string(), load("m.toml", WITHOUT_ALERT).to_string());
}

#[test]
fn an_agent_whose_state_is_gone_restarts_and_the_reload_says_so() {
    let mut brain = load("m.toml", SCANNER);
    let mut agent = agent_in(&brain, "Alert");
    tick(&brain, &mut agent, 3000, &[]);
    let reload = brain.reload(&Source::new("m.toml", WITHOUT_ALERT)).unwrap();
    assert_eq!(reload.to_string(), "`Alert` is gone, so its agents restart at `Rest`");
    assert!(reload.restarts(&agent) && reload.removed().eq(["Alert"]));
    assert_eq!((brain.state(&agent), brain.elapsed(&agent)), ("Rest", Duration::ZERO));

    let senses = &mut Senses { facts: &[], log: &mut Vec::new() };
    assert!(brain.tick(&mut agent.clone(), Duration::ZERO, senses).unwrap().is_restart());
    assert_eq!(tick(&brain, &mut agent, 16, &[]), "attack 0, Alert -> Rest (restart)");
    assert_eq!(tick(&brain, &mut agent, 1000, &[]), "Rest -> Chase (after 1s)");
}

#[test]
fn agents_that_sleep_through_several_reloads_end_as_each_reload_said() {
    let mut brain = load("m.toml", SCANNER);
    let (mut kept, mut lost) = (agent_in(&brain, "Chase"), agent_in(&brain, "Alert"));
    kept.set_enabled(false);
    lost.set_enabled(false);
    for file in [WITHOUT_ALERT, SCANNER, WITHOUT_ALERT, SCANNER] {
        brain.reload(&Source::new("m.toml", file)).unwrap();
        assert_eq!(tick(&brain, &mut lost, 1, &[]), "");
    }
    assert_eq!((brain.state(&kept), kept.is_enabled()), ("Chase", false));
    lost.set_enabled(true);
    assert_eq!(tick(&brain, &mut lost, 1, &[]), "Alert -> Patrol (restart)");
}

#[test]
fn a_timer_that_a_reload_makes_overdue_fires_with_no_overshoot() {
    let mut brain = load("m.toml", SCANNER);
    let mut agent = agent_in(&brain, "Alert");
    tick(&brain, &mut agent, 3000, &[]);
    let reload = brain.reload(&Source::new("m.json", SCANNER_JSON.replace("4s", "1s"))).unwrap();
    assert_eq!(reload.to_string(), "every agent keeps its state");
    assert_eq!(tick(&brain, &mut agent, 16, &[]), "sees_target?, Alert -> Patrol (after 1s)");
    assert_eq!(brain.elapsed(&agent), Duration::ZERO);
}

#[test]
fn a_bad_file_leaves_the_old_machine_running() {
    let mut brain = load("m.toml", SCANNER);
    let (mut agent, table) = (agent_in(&brain, "Alert"), brain.to_string());
    let unreachable = WITHOUT_ALERT.replace(r#"then = "Patrol""#, r#"then = "Rest""#);
    for bad in ["", "[states", &unreachable, &WITHOUT_ALERT.replace("attack", "atack")] {
        brain.reload(&Source::new("other.toml", bad)).unwrap_err();
        assert_eq!(brain.to_string(), table);
    }
    assert_eq!(tick(&brain, &mut agent, 4000, &[]), "sees_target?, Alert -> Patrol (after 4s)");
}

/// A ring of `A` and a state with this number in its name.
fn numbered(number: usize) -> Source {
    let states = format!(
        "A.transitions = [{{ after = '1s', then = 'S{number:04}' }}]\n\
         'S{number:04}'.transitions = [{{ after = '1s', then = 'A' }}]"
    );
    Source::new("m.toml", machine(&states))
}

#[test]
fn reloading_takes_no_more_memory_whether_names_come_back_or_not() {
    for names in [2, 1000] {
        let mut brain = registry().load(&numbered(1)).unwrap();
        let mut kept_after = |reloads: usize| {
            let reload = |n| drop(brain.reload(&numbered(n % names)).unwrap());
            allocation_counter::measure(|| (0..reloads).for_each(reload)).bytes_current
        };
        kept_after(100);
        assert_eq!(kept_after(400), 0);
    }
}

#[test]
fn an_agent_never_wakes_in_a_state_that_has_replaced_its_own() {
    let mut brain = registry().load(&numbered(0)).unwrap();
    let (kept, lost) = (agent_in(&brain, "A"), agent_in(&brain, "S0000"));
    for reloads in 1..100 {
        brain.reload(&numbered(reloads % 3)).unwrap();
        let source = if reloads <= 64 { "S0000" } else { "(unknown)" };
        assert_eq!(tick(&brain, &mut lost.clone(), 1, &[]), format!("{source} -> A (restart)"));
        let expected = format!("A -> S{:04} (after 1s)", reloads % 3);
        assert_eq!(tick(&brain, &mut kept.clone(), 1000, &[]), expected);
    }
}
