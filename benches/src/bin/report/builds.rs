//! The CPU time that the compiler takes.

use crate::large_machine::{self, Shape};
use crate::tools::{self, Library};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

pub const SMALL: usize = 100;
pub const LARGE: usize = 1_000;
/// Each figure is the least of this many runs.
pub const RUNS: usize = 3;
/// The two clean builds are close, and each is long enough to meet a busy spell.
pub const CLEAN_RUNS: usize = 9;

/// The seconds of user and system time for a clean debug build of a library and its dependencies.
pub type CleanBuilds = BTreeMap<Library, f64>;
/// The seconds for `cargo check` of one machine, by its number of states.
pub type Checks = BTreeMap<(Library, Shape, usize), f64>;

fn packages() -> Result<Vec<(Library, PathBuf)>> {
    let package = |library| Ok((library, tools::package(&format!("build-{library:?}"), library)?));
    [Library::Ours, Library::Statig].into_iter().map(package).collect()
}

pub fn clean(runs: usize) -> Result<CleanBuilds> {
    eprintln!("timing clean builds");
    let mut times = CleanBuilds::new();
    // The libraries take turns, so that a busy spell falls on both.
    for (library, package) in std::iter::repeat_n(&packages()?, runs).flatten() {
        tools::run(tools::cargo_in_package(package).arg("clean"))?;
        // Cargo would build our crates incrementally only because they are not from a registry.
        let time =
            cpu_time(tools::cargo_in_package(package).env("CARGO_INCREMENTAL", "0").arg("build"))?;
        keep_least(&mut times, *library, time);
    }
    Ok(times)
}

pub fn checks(runs: usize) -> Result<Checks> {
    eprintln!("timing cargo check");
    let (mut times, packages) = (Checks::new(), packages()?);
    for (_, package) in &packages {
        tools::run(tools::cargo_in_package(package).arg("check"))?;
    }
    let machines = Shape::ALL.into_iter().flat_map(|shape| [(shape, SMALL), (shape, LARGE)]);
    for (shape, states) in std::iter::repeat_n(machines, runs).flatten() {
        for (library, package) in &packages {
            let source = match library {
                Library::Ours => large_machine::derived(shape, states),
                Library::Statig if shape.has_typestate() => continue,
                Library::Statig => large_machine::with_statig(shape, states),
            };
            tools::write(&package.join("lib.rs"), &source)?;
            let time = time_subject(|| tools::cargo_in_package(package), "check")?;
            keep_least(&mut times, (*library, shape, states), time);
        }
    }
    Ok(times)
}

pub fn keep_least<K: Ord>(times: &mut BTreeMap<K, f64>, key: K, time: f64) {
    times.entry(key).and_modify(|least| *least = time.min(*least)).or_insert(time);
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
