//! Agents through serde.

use crate::support::*;
use fsm_core::dynamic::{SavedAgent, Source};
use serde_json::json;

const VERSION_1: &str = include_str!("fixtures/agent.json");

#[test]
fn a_save_is_written_as_the_fixture() {
    let brain = load("m.toml", SCANNER);
    let mut agent = agent_in(&brain, "Alert");
    tick(&brain, &mut agent, 3000, &[]);
    agent.set_enabled(false);
    assert_eq!(serde_json::to_string(&brain.save(&agent)).unwrap(), VERSION_1.trim());
}

#[test]
fn the_fixture_resumes_in_a_file_whose_states_have_moved() {
    let extra = "[states.New]\nallow = [\"unreachable\", \"dead_end\"]\n[states.Patrol]";
    let brain = load("m.toml", SCANNER.replace("[states.Patrol]", extra));
    let mut agent = brain.restore(&serde_json::from_str(VERSION_1).unwrap()).unwrap();
    assert!(!agent.is_enabled());
    agent.set_enabled(true);
    assert_eq!(tick(&brain, &mut agent, 999, &[]), "sees_target?");
    assert_eq!(tick(&brain, &mut agent, 1, &[]), "sees_target?, Alert -> Patrol (after 4s)");
}

#[test]
fn a_save_whose_state_is_gone_is_an_error() {
    let brain = load("m.toml", SCANNER.replace("Alert", "Alerted"));
    let error = brain.restore(&serde_json::from_str(VERSION_1).unwrap()).unwrap_err();
    assert_eq!(error.name(), "Alert");
    assert_eq!(error.to_string(), "unknown state `Alert`; did you mean `Alerted`?");
}

#[test]
fn an_agent_saved_before_its_restart_still_restarts() {
    let mut brain = load("m.toml", SCANNER);
    let agent = agent_in(&brain, "Alert");
    brain.reload(&Source::new("m.toml", SCANNER.replace("Alert", "Search"))).unwrap();
    let text = serde_json::to_string(&brain.save(&agent)).unwrap();
    let mut agent = brain.restore(&serde_json::from_str(&text).unwrap()).unwrap();
    assert_eq!(tick(&brain, &mut agent, 1, &[]), "(unknown) -> Patrol (restart)");
}

#[test]
fn an_agent_that_waits_to_restart_loads_from_a_format_with_no_null() {
    let mut brain = load("m.toml", SCANNER);
    let agent = agent_in(&brain, "Alert");
    brain.reload(&Source::new("m.toml", SCANNER.replace("Alert", "Search"))).unwrap();
    let mut written = serde_json::to_value(brain.save(&agent)).unwrap();
    // As TOML does.
    written.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    let mut agent = brain.restore(&serde_json::from_value(written.clone()).unwrap()).unwrap();
    assert_eq!(tick(&brain, &mut agent, 1, &[]), "(unknown) -> Patrol (restart)");

    let version_1 = json!({ "version": 1, "state": "", "elapsed_ns": 0, "enabled": true });
    assert_eq!(written, version_1);
}

#[test]
fn a_newer_or_damaged_save_names_the_cause() {
    let error = |text: &str| serde_json::from_str::<SavedAgent>(text).unwrap_err().to_string();
    let newer = error(r#"{"version":3,"stack":[]}"#);
    assert!(
        newer.starts_with("this saved agent is version 3, but this program reads versions 1 and 2")
    );
    assert!(error(&VERSION_1.replace(r#""state":"Alert","#, "")).contains("missing field `state`"));
}
