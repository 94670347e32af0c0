//! The limit on memory, measured at the allocator.

use crate::{Door, embedded, work_door};
use allocation_counter::measure;
use fsm_core::inspect::Recorder;
use serde_json::json;
use std::time::Duration;

/// The totals of `Door`, and the name of the machine in hand.
const BESIDE_THE_LIMIT: u64 = 2048;

pub fn assert_within(limit: usize, record: impl Fn(&Recorder)) -> Recorder {
    let recorder = Recorder::with_memory_limit(limit);
    let peak = measure(|| record(&recorder)).bytes_max;
    assert!(peak <= limit as u64 + BESIDE_THE_LIMIT, "{peak} bytes with a limit of {limit}");
    recorder
}

#[test]
fn one_endless_machine_keeps_its_latest_steps_and_all_its_counts() {
    let letters = format!("lu{}o", "okc".repeat(20_000));
    for limit in [4 << 10, 100_000, 1 << 20] {
        let recorder = assert_within(limit, |recorder| work_door(recorder, "door", &letters));
        recorder.assert_covered::<Door>();

        let recording = embedded(&recorder);
        let counts = json!([20_001, 1, 20_000, 20_000, 1]);
        assert_eq!(recording["types"][0]["totals"]["rows"], counts);
        assert_eq!(recording["machines"][0]["totals"]["rows"], counts);
        let steps = recording["steps"].as_array().unwrap();
        assert_eq!(recording["droppedSteps"], letters.len() - steps.len() / 6);
        assert!(steps.len() / 6 > limit / 100, "the room is used");
        assert_eq!(json!(steps[steps.len() - 6..]), json!([0, 0, 0, 1, 1, 1]), "Shut to Open");
    }
}

#[test]
fn machines_may_come_and_go_without_end() {
    for limit in [0, 100, 4 << 10, 300_000] {
        let recorder = assert_within(limit, |recorder| {
            work_door(recorder, "first", "lu");
            for door in 0..20_000 {
                work_door(recorder, format_args!("{door:0width$}", width = door % 200), "okc");
            }
        });
        recorder.assert_covered::<Door>();

        let recording = embedded(&recorder);
        let totals = &recording["types"][0]["totals"];
        assert_eq!(totals["rows"], json!([20_000, 1, 20_000, 20_000, 1]));
        let machines = recording["machines"].as_array().unwrap();
        if limit <= 100 {
            assert_eq!((machines.len(), &totals["recordsTurnedAway"]), (0, &json!(60_002)));
        } else {
            let oldest: usize = machines[0]["name"].as_str().unwrap().parse().unwrap();
            assert!(oldest > 19_000, "room was made with no clock, but {oldest} is held");
            assert!(totals["droppedMachines"].as_u64().unwrap() > 1000);
        }
    }
}

#[test]
fn a_busy_machine_outlasts_newer_quiet_ones() {
    let recorder = Recorder::with_memory_limit(32 << 10);
    for door in 0..1000 {
        work_door(&recorder, "busy", "oc");
        work_door(&recorder, door, "l");
    }
    let oldest = &embedded(&recorder)["machines"][0];
    assert_eq!(oldest["name"], "busy");
    assert_eq!(oldest["totals"]["rows"], json!([1000, 0, 1000, 0, 0]));
}

#[test]
fn the_default_holds_what_the_manual_says() {
    let recorder = Recorder::new();
    (0..10_000).for_each(|door| work_door(&recorder, door, &"okclu".repeat(7)));
    assert_eq!(embedded(&recorder)["droppedSteps"], 0);
}

#[test]
fn a_huge_limit_reserves_nothing() {
    let recorder = Recorder::with_memory_limit(usize::MAX);
    assert!(measure(|| work_door(&recorder, "door", "oc")).bytes_max < 64 << 10);
}

/// Opens and shuts each door on each frame, and then lets a nanosecond pass.
fn run_frames(recorder: &Recorder, doors: std::ops::Range<usize>, frames: u64) {
    for _ in 0..frames {
        doors.clone().for_each(|door| work_door(recorder, door, "oc"));
        recorder.advance(Duration::from_nanos(1));
    }
}

#[test]
fn with_more_live_machines_than_fit_those_held_keep_all_their_time() {
    let recorder = Recorder::new();
    run_frames(&recorder, 0..20_000, 21);
    let recording = embedded(&recorder);
    let held = recording["machines"].as_array().unwrap().len();
    assert!((10_000..20_000).contains(&held), "{held}");
    let totals = &recording["types"][0]["totals"];
    assert_eq!(totals["nanos"], json!([20 * held, 0, 0]));
    assert_eq!(totals["rows"], json!([420_000, 0, 420_000, 0, 0]));
    assert_eq!(totals["droppedMachines"], 0);
    assert_eq!(totals["recordsTurnedAway"], (20_000 - held) * 42);
    assert!(recording["steps"].as_array().unwrap().len() / 6 > 350_000);
}

#[test]
fn a_crowd_of_any_size_settles_and_gives_way_once_it_has_gone() {
    for crowd in [100, 300, 1000, 5000] {
        let recorder = assert_within(32 << 10, |recorder| run_frames(recorder, 0..crowd, 10));
        let recording = embedded(&recorder);
        let machines = recording["machines"].as_array().unwrap();
        assert!(machines.len() > 15);
        for machine in machines {
            assert!(machine["totals"]["nanos"][0].as_u64().unwrap() >= 7, "{crowd}: {machine}");
        }

        (0..3 * crowd).for_each(|_| work_door(&recorder, "newcomer", "oc"));
        let recording = embedded(&recorder);
        assert_eq!(recording["machines"].as_array().unwrap().last().unwrap()["name"], "newcomer");
    }
}
