//! Steps, time and files.

use crate::{Door, embedded, work_door};
use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
use serde_json::json;
use std::path::Path;
use std::time::Duration;
use std::{fmt, fs, io, thread};

const NANO: Duration = Duration::from_nanos(1);

#[test]
fn time_runs_from_a_machines_first_record_to_its_last() {
    let recorder = Recorder::new();
    let mut door = Machine::<Door>::start(&mut ());
    recorder.advance(100 * NANO);
    recorder.record_state("door", &door);
    recorder.advance(3 * NANO);
    recorder.record("door", door.send('o', &mut ()).unwrap());
    for _ in 0..5 {
        recorder.advance(NANO);
        recorder.record("door", door.tick(NANO, &mut ()));
    }
    door.force(Door::Locked, &mut ());
    recorder.record_state("door", &door);
    recorder.advance(7 * NANO);
    recorder.record_state("door", &door);
    recorder.advance(100 * NANO);

    let recording = embedded(&recorder);
    assert_eq!(recording["version"], 1);
    assert_eq!(recording["types"][0]["totals"]["nanos"], json!([3, 5, 7]));
    let (found, opened, forced) = ([0, 100, 0, 0, 0, 0], [0, 3, 0, 1, 1, 1], [0, 5, 2, 2, 0, 0]);
    assert_eq!(recording["steps"], json!([found, opened, forced].concat()));
}

#[test]
fn time_saturates() {
    let recorder = Recorder::new();
    for letters in ["o", "o", "o"] {
        work_door(&recorder, "door", letters);
        recorder.advance(Duration::MAX);
    }
    assert_eq!(embedded(&recorder)["types"][0]["totals"]["nanos"], json!([0, u64::MAX, 0]));
}

#[derive(StateMachine)]
#[fsm(event = char)]
enum House {
    #[initial]
    #[on('a' => Away)]
    Home {
        #[region]
        door: Machine<Door>,
    },
    #[on('h' => Home)]
    Away,
}

#[test]
fn a_region_gains_time_only_inside_its_state_and_only_if_it_is_recorded() {
    let recorder = Recorder::new();
    let mut house = Machine::<House>::start(&mut ());
    recorder.record_state("house", &house);
    for (wait, letter) in [(2, 'a'), (100, 'h')] {
        recorder.advance(wait * NANO);
        recorder.record("house", house.send(letter, &mut ()).unwrap());
    }
    let recording = embedded(&recorder);
    assert_eq!(recording["machines"].as_array().unwrap().len(), 1);
    assert_eq!(recording["types"][1]["totals"], json!(null));

    recorder.advance(3 * NANO);
    work_door(&recorder, "house", "o");
    recorder.advance(4 * NANO);
    recorder.record("house", house.send('a', &mut ()).unwrap());
    assert_eq!(embedded(&recorder)["types"][1]["totals"]["nanos"], json!([5, 4, 0]));
}

#[test]
fn threads_share_a_static_recorder() {
    static RECORDER: Recorder = Recorder::new();
    thread::scope(|scope| {
        for door in 0..4 {
            scope.spawn(move || work_door(&RECORDER, door, &"oc".repeat(1000)));
        }
    });
    assert_eq!(embedded(&RECORDER)["types"][0]["totals"]["rows"], json!([4000, 0, 4000, 0, 0]));
}

#[test]
fn a_name_may_use_the_recorder() {
    struct Gaps<'a>(&'a Recorder);
    impl fmt::Display for Gaps<'_> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            write!(f, "{} to go", self.0.unfired::<Door>().len())
        }
    }
    let recorder = Recorder::new();
    work_door(&recorder, Gaps(&recorder), "o");
    assert_eq!(embedded(&recorder)["machines"][0]["name"], "5 to go");
}

#[test]
fn save_writes_the_page_or_names_the_file() {
    let recorder = Recorder::new();
    work_door(&recorder, "door", "oc");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    recorder.save(folder.join("door.html")).unwrap();
    assert_eq!(fs::read_to_string(folder.join("door.html")).unwrap(), recorder.html());

    let astray = folder.join("no such folder").join("door.html");
    let error = recorder.save(&astray).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::NotFound);
    assert!(error.to_string().starts_with(&format!("cannot write {}: ", astray.display())));
}
