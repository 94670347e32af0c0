//! Machines that were loaded from a file.

use crate::{embedded, work_door};
use fsm_core::dynamic::{Blueprint, Registry, Source};
use fsm_core::inspect::Recorder;
use serde_json::json;
use std::time::Duration;

type Lamp = Blueprint<fn(&mut bool, Duration), fn(&mut bool) -> bool>;

const NANO: Duration = Duration::from_nanos(1);
const SECOND: Duration = Duration::from_secs(1);

const OFF: &str = r#"states.Off.transitions = [{ on = "press", if = "powered", then = "On" }]"#;
const ON: &str = r#"states.On.transitions = [{ after = "1s", then = "Dim" }]"#;
const DIM: &str =
    r#"states.Dim.transitions = [{ after = "2s", then = "Off" }, { on = "press", then = "On" }]"#;

fn source(states: &[&str]) -> Source {
    Source::new("lamp.toml", format!("version = 2\ninitial = \"Off\"\n{}", states.join("\n")))
}

fn lamp() -> Lamp {
    let registry = Registry::<fn(&mut bool, Duration), fn(&mut bool) -> bool>::new();
    let registry = registry.decision("powered", |powered| *powered).event("press");
    registry.load(&source(&[OFF, ON, DIM])).unwrap()
}

/// Switches one on, and lets it go off by itself.
fn go_round(lamp: &Lamp, recorder: &Recorder) {
    let (mut agent, recorded) = (lamp.start(&mut true), lamp.recorded(recorder, "hall"));
    recorded.send(&mut agent, lamp.event("press").unwrap(), &mut true).unwrap();
    recorded.advance(&mut agent, 9 * SECOND, &mut true).unwrap();
}

#[test]
fn every_transition_of_an_advance_counts_and_a_second_load_is_the_same_type() {
    let recorder = Recorder::new();
    assert_eq!(lamp().unfired(&recorder).len(), 4);
    go_round(&lamp(), &recorder);
    work_door(&recorder, "hall", "o");
    go_round(&lamp(), &recorder);
    assert_eq!(lamp().unfired(&recorder), ["Dim: on press => On"]);
    assert_eq!(embedded(&recorder)["types"][0]["totals"]["rows"], json!([2, 2, 2, 0]));
}

#[test]
#[should_panic = "never fired:\n  Dim: on press => On"]
fn a_row_that_never_fired_fails_the_coverage() {
    let (lamp, recorder) = (lamp(), Recorder::new());
    go_round(&lamp, &recorder);
    lamp.assert_covered(&recorder);
}

#[test]
fn a_rejected_event_has_its_reason_unless_the_agent_is_off() {
    let (lamp, recorder) = (lamp(), Recorder::new());
    let (mut agent, press) = (lamp.start(&mut true), lamp.event("press").unwrap());
    for (mut powered, is_enabled) in [(false, true), (true, true), (true, true), (true, false)] {
        agent.set_enabled(is_enabled);
        lamp.recorded(&recorder, "hall").send(&mut agent, press, &mut powered);
    }
    let details = json!([
        {"step": 1, "event": "press", "refusal": "rejected", "reason": "Guard"},
        {"step": 3, "event": "press", "refusal": "rejected", "reason": "NoRow"},
    ]);
    assert_eq!(embedded(&recorder)["details"], details);
}

#[test]
fn a_reload_keeps_the_counts_of_unchanged_rows_and_loses_no_time() {
    let (mut lamp, recorder) = (lamp(), Recorder::new());
    go_round(&lamp, &recorder);
    lamp.reload(&source(&[OFF, "# A comment.", ON, DIM])).unwrap();
    let agent = lamp.start(&mut true);
    lamp.recorded(&recorder, "hall").record_state(&agent);
    assert_eq!(embedded(&recorder)["types"].as_array().unwrap().len(), 1);

    lamp.reload(&source(&[DIM, &ON.replace("1s", "3s"), OFF])).unwrap();
    assert_eq!(lamp.unfired(&recorder), ["Dim: on press => On", "On: after 3s => Dim"]);
    for wait in [5, 7] {
        recorder.advance(wait * NANO);
        lamp.recorded(&recorder, "hall").record_state(&agent);
    }
    let types = &embedded(&recorder)["types"];
    assert_eq!(types[0]["totals"]["nanos"], json!([5, 0, 0]));
    assert_eq!(types[1]["totals"]["nanos"], json!([0, 0, 7]));
    assert_eq!(types[1]["totals"]["rows"], json!([1, 0, 0, 1]));
}

#[test]
fn recorded_calls_give_what_plain_ones_do_also_when_a_reload_removes_the_state() {
    let (mut lamp, recorder) = (lamp(), Recorder::new());
    let press = lamp.event("press").unwrap();
    let (mut plain, mut watched) = (lamp.start(&mut true), lamp.start(&mut true));
    let (mut fired, mut restarts) = (0, 0);
    for round in 0..120_u32 {
        if round % 7 == 6 {
            let states = [OFF, ON, DIM].map(|it| it.replace("Dim", &format!("Dim{round}")));
            lamp.reload(&source(&states.each_ref().map(String::as_str))).unwrap();
        }
        let (recorded, dt) = (lamp.recorded(&recorder, "hall"), SECOND * (round % 4) / 2);
        let on = &mut true;
        let results = match round % 3 {
            0 => [lamp.send(&mut plain, press, on), recorded.send(&mut watched, press, on)],
            1 => [lamp.tick(&mut plain, dt, on), recorded.tick(&mut watched, dt, on)],
            _ => [lamp.advance(&mut plain, dt, on), recorded.advance(&mut watched, dt, on)],
        };
        let [expected, got] = results.map(|result| result.map(|it| it.to_string()));
        assert_eq!((got, &watched), (expected, &plain));
        fired += usize::from(results[0].is_some());
        restarts += usize::from(results[0].is_some_and(|it| it.is_restart()));
    }
    assert!(fired > 30 && restarts > 3, "{fired} and {restarts}");
}
