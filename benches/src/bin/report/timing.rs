//! Runs the criterion suites, in several builds.
//!
//! Where a loop lands in memory can change its speed more than the differences that we look for. So
//! the same code is linked in several orders, and a figure is the median of those builds.

use crate::tools::{self, AS_JSON};
use anyhow::{Context, Result};
use fsm_benches::{Contender, Work};
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

pub const BUILDS: usize = 5;

/// Nanoseconds for each step, in each build, by criterion's name for the benchmark.
pub struct Times(BTreeMap<String, Vec<f64>>);

/// One benchmark over all the builds.
#[derive(Clone, Copy)]
pub struct Spread {
    pub fastest: f64,
    pub median: f64,
    pub slowest: f64,
}

impl Spread {
    pub fn of(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        Self {
            fastest: values[0],
            median: values[values.len() / 2],
            slowest: values[values.len() - 1],
        }
    }

    /// Whether its slowest build beats the other's fastest. Anything less may be noise.
    pub fn is_ahead_of(self, other: Self) -> bool {
        self.slowest < other.fastest
    }
}

impl Times {
    pub fn named(&self, id: &str) -> Option<Spread> {
        self.0.get(id).cloned().map(Spread::of)
    }

    pub fn get(&self, work: Work, contender: Contender) -> Option<Spread> {
        self.named(&format!("{}/{contender}", work.id()))
    }
}

pub fn measure() -> Result<Times> {
    measure_suites(&suites()?)
}

pub fn measure_suites(suites: &[String]) -> Result<Times> {
    let mut times = Times(BTreeMap::new());
    for build in 1..=BUILDS {
        eprintln!("timing build {build} of {BUILDS}");
        let home = tools::scratch(&format!("criterion-{build}"))?;
        for suite in suites {
            let program = tools::artifact(suite,
                tools::cargo(tools::workspace())
                    .args(["rustc", "--release", "-p", "fsm-benches", "--bench", suite, AS_JSON])
                    .arg("--")
                    .arg(format!("-Clink-arg=-Wl,--shuffle-sections=.text*={build}")),
            )
            .context("cannot link in another order; that needs lld, the default from Rust 1.90 on x86-64 Linux")?;
            tools::run(
                Command::new(program)
                    .env("CRITERION_HOME", &home)
                    .env("ROUNDS", "4")
                    .args(["--bench", "--noplot", "--sample-size=10", "--nresamples=1001"])
                    .args(["--warm-up-time=0.005", "--measurement-time=0.02"]),
            )?;
        }
        let mut fastest = BTreeMap::new();
        collect(&home, &mut fastest)?;
        fastest.into_iter().for_each(|(id, nanos)| times.0.entry(id).or_default().push(nanos));
    }
    Ok(times)
}

/// One for each file in `benches`.
fn suites() -> Result<Vec<String>> {
    let mut suites = Vec::new();
    for file in tools::workspace().join("benches/benches").read_dir()? {
        suites.extend(file?.file_name().to_string_lossy().strip_suffix(".rs").map(str::to_owned));
    }
    Ok(suites)
}

/// Finds each benchmark's fastest sample under a folder, since interruptions only ever add time.
fn collect(folder: &Path, fastest: &mut BTreeMap<String, f64>) -> Result<()> {
    let latest = folder.join("new");
    if !latest.is_dir() {
        for entry in folder.read_dir()? {
            collect(&entry?.path(), fastest)?;
        }
        return Ok(());
    }
    let json = |name: &str| -> Result<serde_json::Value> {
        Ok(serde_json::from_str(&tools::read(&latest.join(name))?)?)
    };
    let (benchmark, samples) = (json("benchmark.json")?, json("sample.json")?);
    let figures = || {
        let steps = benchmark["throughput"]["Elements"].as_f64()?;
        let samples = samples["times"].as_array()?.iter().zip(samples["iters"].as_array()?);
        let each = samples.filter_map(|(time, runs)| Some(time.as_f64()? / runs.as_f64()? / steps));
        Some((benchmark["full_id"].as_str()?.split(" #").next()?, each.reduce(f64::min)?))
    };
    let (id, nanos) = figures().with_context(|| format!("no figures in {}", latest.display()))?;
    fastest.entry(id.to_owned()).and_modify(|least| *least = nanos.min(*least)).or_insert(nanos);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::Spread;

    #[test]
    fn a_lead_counts_only_if_no_build_contradicts_it() {
        let quick = Spread::of(vec![2.0, 1.0, 1.1]);
        assert_eq!(quick.median, 1.1);
        assert!(!quick.is_ahead_of(Spread::of(vec![1.9, 3.0, 3.0])));
        assert!(quick.is_ahead_of(Spread::of(vec![2.1, 3.0, 3.0])));
    }
}
