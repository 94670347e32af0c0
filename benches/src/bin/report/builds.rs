//! The CPU time that the compiler takes.

use crate::large_machine::{self, Shape};
use crate::tools::{self, Library};
use anyhow::Result;
use harness::{Findings, Ratio, markdown, median};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

/// The states of the two machines of each shape.
const SIZES: [usize; 2] = [100, 1_000];

/// One build is a single sample, so a narrow interval takes more of them than other work does.
const BUILDS_PER_RUN: usize = 4;

/// The seconds of each run of `cargo check`, for the small machine and the large.
type Checks = BTreeMap<(Library, Shape), [Vec<f64>; 2]>;

fn packages() -> Result<[(Library, PathBuf); 2]> {
    let package = |library| tools::package(&format!("build-{library:?}"), library);
    Ok([(Library::Ours, package(Library::Ours)?), (Library::Statig, package(Library::Statig)?)])
}

/// Times a debug build of each library and its dependencies.
pub fn clean(runs: usize) -> Result<Findings> {
    let (mut times, packages) = ([Vec::new(), Vec::new()], packages()?);
    for _ in 0..runs * BUILDS_PER_RUN {
        // The libraries take turns, so that a busy spell falls on both.
        for (times, (_, package)) in times.iter_mut().zip(&packages) {
            let cargo = || tools::cargo_in_package(package);
            tools::run(cargo().arg("clean"))?;
            // Cargo would build our crates incrementally, and lint them, only because they have a path.
            let as_from_registry = [("CARGO_INCREMENTAL", "0"), ("RUSTFLAGS", "--cap-lints=allow")];
            times.push(cpu_time(cargo().envs(as_from_registry).arg("build"))?);
        }
    }
    Ok(judge_clean(&times[0], &times[1]))
}

pub fn judge_clean(ours: &[f64], statig: &[f64]) -> Findings {
    let (mut findings, share) = (Findings::default(), ratio(ours, statig));
    let goal = "at most 130% of statig's CPU";
    findings.goal("Clean debug build", goal, share.percent(), share.at_most(1.3));
    let [ours, statig] = [ours, statig].map(seconds);
    let text = format!(
        "A clean debug build with dependencies takes {ours} for `fsm-core`, and {statig} for statig.\n"
    );
    findings.block("clean-build", text);
    findings
}

pub fn checks(runs: usize) -> Result<Findings> {
    check_sizes(SIZES, runs * BUILDS_PER_RUN)
}

/// Checks every shape once, with machines that are too small to cost anything.
pub fn rehearse_checks() -> Result<Findings> {
    check_sizes([10, 10], 1)
}

fn check_sizes(sizes: [usize; 2], runs: usize) -> Result<Findings> {
    let (mut times, packages) = (Checks::new(), packages()?);
    for (_, package) in &packages {
        tools::run(tools::cargo_in_package(package).arg("check"))?;
    }
    // `typestate` takes most of the time, and its goal is wide enough for fewer samples.
    let is_due =
        |run: usize, shape: &Shape| run.is_multiple_of(BUILDS_PER_RUN) || !shape.has_typestate();
    for shape in (0..runs).flat_map(|run| Shape::ALL.into_iter().filter(move |s| is_due(run, s))) {
        for (size, states) in sizes.into_iter().enumerate() {
            for (library, package) in &packages {
                let source = match library {
                    Library::Ours => large_machine::derived(shape, states),
                    Library::Statig if shape.has_typestate() => continue,
                    Library::Statig => large_machine::with_statig(shape, states),
                };
                tools::write(&package.join("lib.rs"), &source)?;
                let time = time_subject(|| tools::cargo_in_package(package), "check")?;
                times.entry((*library, shape)).or_default()[size].push(time);
            }
        }
    }
    Ok(judge_checks(&times))
}

fn judge_checks(times: &Checks) -> Findings {
    let (mut findings, mut rows) = (Findings::default(), Vec::new());
    for shape in Shape::ALL {
        let work = format!("`cargo check` of 1,000 states: {}", shape.describe());
        let [small, large] = &times[&(Library::Ours, shape)];
        let growth = ratio(large, small);
        let mut row = vec![shape.describe().to_owned(), seconds(small), seconds(large)];
        if let Some([their_small, their_large]) = times.get(&(Library::Statig, shape)) {
            let share = ratio(large, their_large);
            findings.goal(
                &work,
                "at most 70% of statig's CPU, and 12× that of 100 states",
                format!("{} and {growth}", share.percent()),
                share.at_most(0.7).and(growth.at_most(12.0)),
            );
            row.extend([seconds(their_small), seconds(their_large)]);
        } else {
            findings.goal(&work, "at most 12× the CPU of 100 states", growth, growth.at_most(12.0));
            row.extend([String::new(), String::new()]);
        }
        rows.push(row);
    }
    let header = [
        "`cargo check` with",
        "derive, 100 states",
        "derive, 1,000",
        "statig, 100",
        "statig, 1,000",
    ];
    findings.block("checks", markdown(&header, rows));
    findings
}

/// Divides each time by the other of the same run.
pub fn ratio(times: &[f64], others: &[f64]) -> Ratio {
    Ratio::from_samples(times.iter().zip(others).map(|(time, other)| time / other))
}

pub fn seconds(times: &[f64]) -> String {
    format!("{:.2} s", median(times.to_vec()))
}

/// Times a cargo command on a scratch package's own crate, which starts with no cache.
pub fn time_subject(cargo: impl Fn() -> Command, command: &str) -> Result<f64> {
    tools::run(cargo().args(["clean", "-p", "subject"]))?;
    cpu_time(cargo().arg(command))
}

fn cpu_time(command: &mut Command) -> Result<f64> {
    let before = time_in_children()?;
    tools::run(command)?;
    Ok(time_in_children()? - before)
}

#[cfg(unix)]
fn time_in_children() -> Result<f64> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

#[cfg(not(unix))]
fn time_in_children() -> Result<f64> {
    anyhow::bail!("reading the compiler's CPU time needs Unix")
}
