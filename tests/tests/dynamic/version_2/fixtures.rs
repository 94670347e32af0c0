//! The stored files and saves of version 2.

use super::support::*;
use fsm_core::dynamic::{SavedAgent, Source};

const AGENT: &str = include_str!("../fixtures/version_2/agent.json");

#[track_caller]
fn assert_is_the_guard(mut run: Run) {
    assert_eq!(run.send("hit"), "");
    assert_eq!(run.send("noise"), "growl, Watch -> Chase (on noise)");
    assert_eq!(run.send("noise"), "face 0, Chase stays (on noise)");
    assert_eq!(run.tick(5), "face 5, sigh, Chase -> Watch (when !sees)");
    run.world.sees = true;
    assert_eq!(run.tick(5), "growl, Watch -> Chase (when sees)");
    assert_eq!(run.tick(5), "face 5");
    run.world.health = 2;
    let cause = "when sees && (near || health_below(points = 3))";
    assert_eq!(run.tick(5), format!("face 5, Chase -> Shoot ({cause})"));
    assert_eq!(
        run.advance(300),
        "face 100, click, face 100, bang, face 100, reload, Shoot -> Chase (after 300ms)"
    );
    run.world.health = 0;
    assert_eq!(run.send("hit"), "sigh, Chase -> Dead (on hit if health_below(points = 1))");
    assert_eq!(run.send("hit"), "");
}

#[test]
fn the_file_runs_the_same_in_each_format_however_it_was_saved() {
    let table = Run::new("guard.toml", GUARD).brain.to_string();
    for (name, text) in GUARDS {
        for saved in [text.to_owned(), format!("\u{FEFF}{}", text.trim().replace('\n', "\r\n"))] {
            let run = Run::new(name, &saved);
            assert_eq!(run.brain.to_string(), table);
            assert_is_the_guard(run);
        }
    }
}

#[test]
fn the_file_runs_the_same_as_part_of_an_asset() {
    let source: Source = serde_yaml::from_str(GUARDS[1].1).unwrap();
    let mut run = Run::new("guard.toml", GUARD);
    run.brain.reload(&source).unwrap();
    assert_is_the_guard(run);
}

#[test]
fn the_file_is_checked_and_drawn_without_a_registry() {
    for (name, text) in GUARDS {
        let (table, brain) =
            (Source::new(name, text).__table().unwrap(), Run::new(name, text).brain);
        assert_eq!(table.to_string(), brain.to_string());
        assert_eq!(table.mermaid().to_string(), brain.mermaid().to_string());
        assert_eq!(table.dot().to_string(), brain.dot().to_string());
    }
    let stranded =
        machine("states.A = { enter = ['anything'], terminal = true }\nstates.B.terminal = true");
    let error = Source::new("m.toml", stranded).__table().unwrap_err();
    assert!(matches!(error.problems(), [only] if only.message().starts_with("`B` is unreachable")));
}

#[test]
fn an_agent_saves_as_version_2_only_once_a_timer_has_stayed() {
    let mut run = Run::shooting();
    let saved = |run: &Run| serde_json::to_string(&run.brain.save(&run.agent)).unwrap();
    assert_eq!(saved(&run), r#"{"version":1,"state":"Shoot","elapsed_ns":0,"enabled":true}"#);
    run.tick(150);
    assert_eq!(saved(&run), AGENT.trim());
}

#[test]
fn the_saved_agent_goes_on_from_its_next_frame() {
    let mut run = Run::shooting();
    run.agent = run.brain.restore(&serde_json::from_str(AGENT).unwrap()).unwrap();
    assert_eq!(run.tick(49), "face 49");
    assert_eq!(run.tick(1), "face 1, bang, Shoot stays (after 200ms)");
}

#[test]
fn saves_of_both_versions_survive_a_format_with_no_field_names() {
    let run = Run::shooting();
    let saves: [SavedAgent; 2] = [run.brain.save(&run.agent), serde_json::from_str(AGENT).unwrap()];
    let mut buffer = [0; 100];
    let bytes = postcard::to_slice(&saves, &mut buffer).unwrap();
    assert_eq!(postcard::from_bytes::<[SavedAgent; 2]>(bytes).unwrap(), saves);
}

#[test]
fn the_file_in_the_manual_loads() {
    let manual = include_str!("../../../../fsm-core/guide/machine-files.md");
    let (_, section) = manual.split_once("### Groups and shared transitions").unwrap();
    let (file, _) = section.split_once("```toml").unwrap().1.split_once("```").unwrap();
    assert_eq!(Run::new("m.toml", file).send("noise"), "growl, Watch -> Chase (on noise)");
}
