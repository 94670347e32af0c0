//! The CPU time that the compiler takes.

use crate::large_machine::{self, Shape};
use crate::tools::{self, Library};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::Path;

pub const SMALL: usize = 100;
pub const LARGE: usize = 1_000;
/// Each figure is the least of this many runs.
const RUNS: usize = 3;
/// The two clean builds are close, and each is long enough to meet a busy spell.
const CLEAN_RUNS: usize = 9;

/// In seconds of user and system time.
#[derive(Default)]
pub struct Costs {
    /// A clean debug build of the library and its dependencies.
    pub clean: BTreeMap<Library, f64>,
    /// `cargo check` of one machine, by its number of states.
    pub check: BTreeMap<(Library, Shape, usize), f64>,
}

pub fn measure() -> Result<Costs> {
    let mut costs = Costs::default();
    let package = |library| Ok((library, tools::package(&format!("build-{library:?}"), library)?));
    let packages: Result<Vec<_>> =
        [Library::Ours, Library::Statig].into_iter().map(package).collect();
    let packages = packages?;
    // The libraries take turns, so that a busy spell falls on both.
    eprintln!("timing clean builds");
    for (library, package) in packages.iter().cycle().take(2 * CLEAN_RUNS) {
        let time = time(package, &["clean"], "build")?;
        keep_least(&mut costs.clean, *library, time);
    }
    eprintln!("timing cargo check");
    for (_, package) in &packages {
        tools::run(tools::cargo_in_package(package).arg("check"))?;
    }
    let machines = Shape::ALL.into_iter().flat_map(|shape| [(shape, SMALL), (shape, LARGE)]);
    for (shape, states) in std::iter::repeat_n(machines, RUNS).flatten() {
        for (library, package) in &packages {
            let source = match library {
                Library::Ours => large_machine::derived(shape, states),
                Library::Statig if shape.has_typestate() => continue,
                Library::Statig => large_machine::with_statig(shape, states),
            };
            tools::write(&package.join("lib.rs"), &source)?;
            let time = time(package, &["clean", "-p", "subject"], "check")?;
            keep_least(&mut costs.check, (*library, shape, states), time);
        }
    }
    Ok(costs)
}

fn keep_least<K: Ord>(times: &mut BTreeMap<K, f64>, key: K, time: f64) {
    times.entry(key).and_modify(|least| *least = time.min(*least)).or_insert(time);
}

fn time(package: &Path, reset: &[&str], command: &str) -> Result<f64> {
    tools::run(tools::cargo_in_package(package).args(reset))?;
    let before = time_in_children()?;
    // Cargo would build our crates incrementally only because they are here, and not in a registry.
    let incremental = if command == "build" { "0" } else { "1" };
    tools::run(
        tools::cargo_in_package(package).env("CARGO_INCREMENTAL", incremental).arg(command),
    )?;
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
