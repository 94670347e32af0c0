//! A file that is past a limit is refused by a process that cannot have more than 500 MB.
//!
//! The files are as large as a file can be, and a debug build is slow to parse them. So the tests
//! that parse a whole one run with `cargo test --release -p fsm-large-files`, as `.ci/run` does.

#![cfg(target_os = "linux")]

use fsm_large_files::{Format, MIB, Machine, list, quoted};
use std::path::Path;
use std::process::Command;

const CAP_IN_KIB: usize = 500_000_000 / 1024;

/// RON is counted by the same code as JSON, and its parser is slow on millions of values.
const WALKED_APART: [Format; 2] = [Format::Toml, Format::Json];

#[track_caller]
fn assert_path_refused(path: &Path, cause: &str) {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"ulimit -v {CAP_IN_KIB} && exec "$0" "$1""#)]);
    let output = shell.arg(env!("CARGO_BIN_EXE_measure")).arg(path).output().unwrap();
    assert!(output.status.success(), "{path:?}: {}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    let problems: Vec<&str> = printed.lines().skip(1).collect();
    assert!(matches!(problems[..], [only] if only.contains(cause)), "{printed}");
}

#[track_caller]
fn assert_refused(format: Format, machine: &Machine, cause: &str) {
    assert_path_refused(format.save(&format.text(machine)).unwrap().path(), cause);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs with --release")]
fn too_many_states() {
    for format in Format::ALL {
        let cause = "this machine has 150000 states, over the limit of 65535";
        assert_refused(format, &format.ring(150_000, 1), cause);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs with --release")]
fn too_many_groups() {
    for format in Format::ALL {
        let machine = Machine { groups: vec![Vec::new(); 65_536], ..format.ring(1, 1) };
        assert_refused(format, &machine, "this machine has 65536 groups, over the limit of 65535");
    }
}

/// This list is the most values and tokens that a file has room for, and its tree would not fit.
#[test]
#[cfg_attr(debug_assertions, ignore = "runs with --release")]
fn too_many_states_after_the_longest_list() {
    let shared = vec![vec!["1"; 7 * MIB].join(",")];
    let machine = Machine { shared, states: vec![Vec::new(); 65_536], ..Machine::default() };
    assert_refused(Format::Toml, &machine, "65536 states, over the limit");
}

#[test]
fn too_many_bytes() {
    let file = Format::Toml.save("").unwrap();
    file.as_file().set_len(1 << 30).unwrap();
    assert_path_refused(file.path(), "larger than the limit of 16 MiB");
}

#[test]
fn nested_too_deeply() {
    for format in Format::ALL {
        let machine = Machine { shared: vec!["[".repeat(15 * MIB)], ..format.ring(1, 1) };
        assert_refused(format, &machine, "nested more than 16 levels deep");
    }
}

/// Fills the rest of a file with the transitions that take the most memory to read.
fn packed(format: Format, mut machine: Machine) -> Machine {
    let shortest = format.table(&[("if", quoted("", 0))]);
    let room = 16 * MIB - 100 - format.text(&machine).len();
    let transitions = vec![shortest.clone(); room / (shortest.len() + 1)];
    machine.states.push(vec![("transitions", list(transitions))]);
    machine
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs with --release")]
fn groups_nested_too_deeply() {
    let member = |group: usize| if group == 0 { quoted("S", 0) } else { quoted("G", group - 1) };
    for format in Format::ALL {
        let groups = (0..65_535).map(|group| vec![("members", list([member(group)]))]).collect();
        let machine = packed(format, Machine { groups, ..format.ring(1, 1) });
        assert_refused(format, &machine, "over the limit of 16 groups deep");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs with --release")]
fn too_many_timers() {
    let refuse = |format: Format, timers: usize| {
        let timer = format.table(&[("after", r#""1s""#.to_owned()), ("do", list([]))]);
        let timers = timers.min((16 * MIB - 1_000) / (timer.len() + 1));
        let states = vec![vec![("transitions", list(vec![timer; timers]))]];
        let machine = packed(format, Machine { states, ..Machine::default() });
        assert_refused(format, &machine, "`S0` has more timers that stay than an agent can");
    };
    Format::ALL.into_iter().for_each(|format| refuse(format, 4_096));
    WALKED_APART.into_iter().for_each(|format| refuse(format, usize::MAX));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs with --release")]
fn too_much_shared_in_one_condition() {
    for format in WALKED_APART {
        let condition = list(vec![quoted("", 0); 4 * MIB - 100]);
        let shared = vec![format.table(&[("if", condition), ("then", quoted("S", 0))])];
        let machine = Machine { shared, ..format.ring(1, 0) };
        assert_refused(format, &machine, "over the limit of 1000000");
    }
}

/// Without the limit, this would be 400 million copies.
#[test]
#[cfg_attr(debug_assertions, ignore = "runs with --release")]
fn too_much_shared() {
    for format in Format::ALL {
        let shared = (0..20_000).map(|target| format.transition(target)).collect();
        let machine = packed(format, Machine { shared, ..format.ring(20_000, 0) });
        assert_refused(format, &machine, "over the limit of 1000000");
    }
}
