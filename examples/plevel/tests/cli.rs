//! The `plevel` command, run as a user runs it.

use fsm_core::StateMachine;
use plevel::compare::{Style, play};
use plevel::styles::derived::Ai;
use std::process::{Command, Output};

fn plevel(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plevel"));
    command.args(args);
    command
}

fn stdout(args: &[&str]) -> String {
    let output = plevel(args).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The cells of each style's row: style, hash, transitions, allocations, bytes and time.
fn rows(report: &str) -> Vec<[&str; 6]> {
    let lines = report.lines().skip_while(|line| !line.starts_with("style")).skip(1);
    let cells = lines.take_while(|line| !line.is_empty()).map(|line| {
        line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect::<Vec<_>>()
    });
    cells.map(|cells| cells.try_into().unwrap()).collect()
}

#[test]
fn no_arguments_compares_the_default_battle() {
    let report = stdout(&[]);
    assert!(report.contains("states visited: Idle, Chase, Attack, Move, Guard"), "{report}");
    let rows = rows(&report);
    let styles: Vec<_> = rows.iter().map(|row| row[0]).collect();
    assert_eq!(styles, ["switch-case", "Box<dyn State>", "enum_dispatch", "derive"]);
    assert_eq!(rows[0][1], "f3e1023e9e8152c6", "the default battle has changed");
    for [style, hash, transitions, allocations, bytes, time] in rows.clone() {
        assert!(hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok(), "{hash}");
        assert_eq!([hash, transitions], rows[0][1..3]);
        assert_eq!(allocations != "0", style == "Box<dyn State>", "{style}: {allocations}");
        assert!(bytes.parse::<usize>().unwrap() > 0 && time.parse::<f64>().is_ok());
    }
}

#[test]
fn seed_and_ticks_choose_the_battle() {
    let hash = format!("{:016x}", play(&Style::ALL, 9, 400).unwrap()[0].hash);
    let args = ["compare", "--seed", "9", "--ticks", "400"];
    for report in [stdout(&args), stdout(&args[1..])] {
        assert!(report.contains("seed 9") && report.contains("tick 400"), "{report}");
        assert_eq!(rows(&report)[3][1], hash);
    }
}

#[test]
fn a_battle_too_short_for_any_unit_has_no_time() {
    assert_eq!(rows(&stdout(&["compare", "--ticks", "1"]))[0][5], "-");
}

#[test]
fn table_mermaid_and_dot_print_the_machine() {
    for (command, text) in [
        ("table", Ai::TABLE.to_string()),
        ("mermaid", Ai::TABLE.mermaid().to_string()),
        ("dot", Ai::TABLE.dot().to_string()),
    ] {
        assert!(
            ["Idle", "Chase", "Attack", "Move", "Guard"].iter().all(|name| text.contains(name))
        );
        assert_eq!(stdout(&[command]), format!("{}\n", text.trim_end()));
    }
}

#[test]
fn a_bad_argument_is_named() {
    for (args, message) in [
        (&["compare", "--seed", "x"][..], "'x' for '--seed <N>': expected a whole number from 0"),
        (&["compare", "--seed", "-1"], "'-1' for '--seed <N>': expected a whole number from 0"),
        (&["compare", "--ticks", "0"], "'0' for '--ticks <N>': expected a whole number from 1"),
        (&["compare", "--ticks"], "a value is required for '--ticks <N>'"),
        (&["table", "--seed", "1"], "unexpected argument '--seed'"),
        (&["tabel"], "a similar subcommand exists: 'table'"),
    ] {
        let Output { status, stdout, stderr } = plevel(args).output().unwrap();
        let stderr = String::from_utf8(stderr).unwrap();
        assert_eq!((status.code(), stdout.len()), (Some(2), 0), "{args:?}");
        assert!(stderr.contains(message), "{args:?}: {stderr}");
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for command in ["compare", "table", "mermaid", "dot", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = plevel(&[command]).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{command}: {output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = plevel(&["table"]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"error: cannot write to standard output: "), "{output:?}");
}
