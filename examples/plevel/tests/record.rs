//! `plevel record`, run as a user runs it.

use fsm_core::inspect::Recorder;
use plevel::recording::record_battle;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn record(file: &Path, ticks: &str) -> Output {
    let mut plevel = Command::new(env!("CARGO_BIN_EXE_plevel"));
    plevel.arg("record").arg(file).args(["--seed", "9", "--ticks", ticks]).output().unwrap()
}

#[test]
fn it_writes_the_page_of_the_chosen_battle() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("battle.html");
    let output = record(&file, "900");
    assert!(output.status.success(), "{output:?}");
    let report = format!("Recorded 900 ticks. Open {} in a browser.\n", file.display());
    assert_eq!(String::from_utf8(output.stdout).unwrap(), report);

    let recorder = Recorder::new();
    record_battle(&recorder, 9, 900);
    let page = fs::read_to_string(file).unwrap();
    assert!(page == recorder.html() && page.contains("\"nanos\":18000000000,"));
    assert!(page.contains("\"name\":\"Elf #"), "units are named by kind and number");
}

#[test]
fn a_battle_too_short_for_any_unit_says_why_its_page_is_empty() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("short.html");
    for (ticks, is_empty) in [("1", true), ("149", true), ("150", false)] {
        let output = record(&file, ticks);
        assert!(output.status.success(), "{output:?}");
        let report = String::from_utf8(output.stdout).unwrap();
        assert_eq!(report.contains("raise --ticks"), is_empty, "{report}");
        assert_eq!(fs::read_to_string(&file).unwrap().contains("\"machines\":[]"), is_empty);
    }
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("no such folder/battle.html");
    let Output { status, stdout, stderr } = record(&file, "900");
    assert_eq!((status.code(), stdout.len()), (Some(1), 0));
    let stderr = String::from_utf8(stderr).unwrap();
    assert!(stderr.starts_with(&format!("error: cannot write {}: ", file.display())), "{stderr}");
}
