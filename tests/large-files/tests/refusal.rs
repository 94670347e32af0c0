//! A file that is past a limit is refused by a process that cannot have more than 500 MB.

#![cfg(target_os = "linux")]

use fsm_large_files::{Format, MIB, Machine, list, quoted};
use std::path::Path;
use std::process::Command;

const CAP_IN_KIB: usize = 500_000_000 / 1024;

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
fn too_many_states() {
    for format in Format::ALL {
        let cause = "this machine has 150000 states, over the limit of 65535";
        assert_refused(format, &format.ring(150_000, 1), cause);
    }
}

#[test]
fn too_many_groups() {
    for format in Format::ALL {
        let machine = Machine { groups: vec![Vec::new(); 65_536], ..format.ring(1, 1) };
        assert_refused(format, &machine, "this machine has 65536 groups, over the limit of 65535");
    }
}

/// This list is the most values and tokens that a file has room for, and its tree would not fit.
#[test]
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

#[test]
fn groups_nested_too_deeply() {
    let member = |group: usize| if group == 0 { quoted("S", 0) } else { quoted("G", group - 1) };
    let groups = (0..65_535).map(|group| vec![("members", list([member(group)]))]).collect();
    let machine = Machine { groups, ..Format::Json.ring(1, 1) };
    assert_refused(Format::Json, &machine, "over the limit of 16 groups deep");
}

/// Without the limit, this would be 400 million copies.
#[test]
fn too_much_shared() {
    let shared = (0..20_000).map(|target| Format::Json.transition(target)).collect();
    let machine = Machine { shared, ..Format::Json.ring(20_000, 0) };
    assert_refused(Format::Json, &machine, "over the limit of 1000000");
}
