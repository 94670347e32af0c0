//! The time that `cargo fsm` takes over a large workspace, beside rustfmt on the same files.

use crate::builds::{ratio, seconds};
use crate::tools::{self, AS_JSON};
use anyhow::{Result, ensure};
use harness::{Findings, Ratio, markdown, with_commas};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const FILES: usize = 1_000;
/// How many of the files hold a machine, in each workspace.
const MACHINES: [usize; 2] = [100, FILES];
const STATES: usize = 6;
const METHODS: usize = 12;

/// The seconds of each run, on one workspace.
#[derive(Default)]
struct Times {
    check: Vec<f64>,
    fmt: Vec<f64>,
    rustfmt: Vec<f64>,
}

pub fn measure(runs: usize) -> Result<Findings> {
    let build = ["build", "--release", AS_JSON, "-p", "cargo-fsm"];
    let program = tools::artifact("cargo-fsm", tools::cargo(tools::workspace()).args(build))?;
    let [few, many] = MACHINES.map(|machines| time(&program, machines, runs));
    Ok(judge([few?, many?]))
}

/// A release build of the tool would take longer than all the other rehearsals.
pub fn rehearse() -> Findings {
    judge(MACHINES.map(|_| Times { check: vec![1.0], fmt: vec![1.0], rustfmt: vec![1.0] }))
}

fn time(program: &Path, machines: usize, runs: usize) -> Result<Times> {
    let folder = workspace(machines)?;
    let tool = |arguments: &[&str]| {
        let mut command = Command::new(program);
        command.current_dir(&folder).args(arguments);
        command
    };
    tools::run(tools::cargo(&folder).arg("fmt"))?;
    tools::run(&mut tool(&["fmt"]))?;
    let summary = String::from_utf8(tool(&["check"]).output()?.stderr)?;
    let expected = format!("checked {machines} machines, and found no problems");
    ensure!(summary.contains(&expected), "the tool should have {expected}:\n{summary}");

    let mut times = Times::default();
    for _ in 0..runs {
        times.check.push(wall_time(&mut tool(&["check"]))?);
        times.fmt.push(wall_time(&mut tool(&["fmt", "--check"]))?);
        times.rustfmt.push(wall_time(tools::cargo(&folder).args(["fmt", "--check"]))?);
    }
    Ok(times)
}

fn wall_time(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    tools::run(command)?;
    Ok(start.elapsed().as_secs_f64())
}

fn judge(workspaces: [Times; 2]) -> Findings {
    let (mut findings, mut rows) = (Findings::default(), Vec::new());
    for (machines, Times { check, fmt, rustfmt }) in
        MACHINES.map(with_commas).iter().zip(workspaces)
    {
        for (command, times) in [("check", check), ("fmt --check", fmt)] {
            let work = format!("`cargo fsm {command}` of 1,000 files, {machines} with a machine");
            let verdict = Ratio::from_samples(times.iter().copied()).at_most(1.0);
            findings.goal(&work, "under 1 s", seconds(&times), verdict);
            let share = ratio(&times, &rustfmt).percent();
            rows.push(vec![machines.clone(), format!("`{command}`"), seconds(&times), share]);
        }
    }
    let header =
        ["Files with a machine", "`cargo fsm`", "Time", "Of the time of `cargo fmt --check`"];
    findings.block("tool", markdown(&header, rows));
    findings
}

fn workspace(machines: usize) -> Result<PathBuf> {
    let folder = tools::scratch("tool")?;
    let manifest = "[workspace]\n[package]\nname = \"subject\"\nedition = \"2024\"\n[lib]\npath = \"lib.rs\"\n";
    tools::write(&folder.join("Cargo.toml"), manifest)?;
    let mut root = String::new();
    for file in 0..FILES {
        writeln!(root, "mod unit{file};")?;
        let machine = if file % (FILES / machines) == 0 { machine(file)? } else { String::new() };
        tools::write(&folder.join(format!("unit{file}.rs")), &(machine + &context(file)?))?;
    }
    tools::write(&folder.join("lib.rs"), &root)?;
    Ok(folder)
}

/// No row with code is the same as another, since the formatter would do such a pair only once.
fn machine(file: usize) -> Result<String> {
    let mut source = format!(
        "#[derive(fsm_core::StateMachine)]\n#[fsm(event = Event, context = Unit{file})]\n\
         pub enum Machine{file} {{\n#[initial]\n"
    );
    for state in 0..STATES {
        let (number, next) = (file * STATES + state, (state + 1) % STATES);
        writeln!(
            source,
            "#[on(Hit(force) if force > {number} => S{next})]\n\
             #[on(Push => {{ ctx.step{state}({number}); S0 }})]\n\
             #[after({number}1ms => S{next})]\nS{state},"
        )?;
    }
    Ok(source + "}\n")
}

/// About a hundred lines of ordinary code, which every file has.
fn context(file: usize) -> Result<String> {
    let mut source = format!("pub struct Unit{file} {{ log: Vec<u64> }}\nimpl Unit{file} {{\n");
    for method in 0..METHODS {
        writeln!(
            source,
            "pub fn step{method}(&mut self, amount: u64) -> u64 {{\n\
             if amount > {file} {{ self.log.push(amount * {method}); }}\n\
             let total: u64 = self.log.iter().filter(|it| **it > {method}).sum();\n\
             total + amount }}\n"
        )?;
    }
    Ok(source + "}\n")
}
