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
    for library in [Library::Ours, Library::Statig] {
        eprintln!("timing the compiler: {library:?}");
        let package = tools::package(&format!("build-{library:?}"), library)?;
        costs.clean.insert(library, least_time(&package, &["clean"], "build")?);
        tools::run(tools::cargo_in_package(&package).arg("check"))?;
        for (shape, states) in Shape::ALL.into_iter().flat_map(|s| [(s, SMALL), (s, LARGE)]) {
            let source = match library {
                Library::Ours => large_machine::derived(shape, states),
                Library::Statig if shape.has_typestate() => continue,
                Library::Statig => large_machine::with_statig(shape, states),
            };
            tools::write(&package.join("lib.rs"), &source)?;
            let time = least_time(&package, &["clean", "-p", "subject"], "check")?;
            costs.check.insert((library, shape, states), time);
        }
    }
    Ok(costs)
}

fn least_time(package: &Path, reset: &[&str], command: &str) -> Result<f64> {
    let mut least = f64::INFINITY;
    for _ in 0..RUNS {
        tools::run(tools::cargo_in_package(package).args(reset))?;
        let before = time_in_children()?;
        tools::run(tools::cargo_in_package(package).arg(command))?;
        least = least.min(time_in_children()? - before);
    }
    Ok(least)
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
