//! Counts instructions with callgrind, which neither load nor code layout can sway.

use crate::tools::{self, AS_JSON};
use anyhow::{Context, Result, ensure};
use fsm_benches::{Contender, Work};
use std::collections::BTreeMap;
use std::process::Command;

/// Instructions for each step.
pub type Counts = BTreeMap<(Work, Contender), f64>;

pub fn measure() -> Result<Counts> {
    eprintln!("counting instructions");
    let program = tools::artifact(
        "count",
        tools::cargo(tools::workspace()).args([
            "build",
            "--release",
            "-p",
            "fsm-benches",
            "--bin",
            "count",
            AS_JSON,
        ]),
    )?;
    let folder = tools::scratch("callgrind")?;
    tools::run(
        Command::new("valgrind")
            .current_dir(&folder)
            .args(["--tool=callgrind", "--callgrind-out-file=count", "--dump-after=count::once"])
            .arg("--toggle-collect=fsm_benches::subject::counted")
            .arg(program),
    )?;
    let mut counts = Counts::new();
    for work in Work::ALL {
        let steps = work.steps() as f64;
        for (contender, _) in work.contenders() {
            let file = folder.join(format!("count.{}", counts.len() + 1));
            let dump = tools::read(&file)?;
            let total = dump.lines().find_map(|line| line.strip_prefix("totals: ")?.parse().ok());
            let total: f64 = total.with_context(|| format!("no total in {}", file.display()))?;
            ensure!(
                total > 0.0,
                "callgrind did not find the function to count, in {}",
                file.display()
            );
            counts.insert((work, contender), total / steps);
        }
    }
    Ok(counts)
}
