//! Runs every measurement, and writes the figures into docs/performance.md and its chart.

mod builds;
mod chart;
mod footprint;
mod goals;
mod growth;
mod growth_machines;
mod instructions;
mod large_machine;
mod measurements;
mod memory;
mod page;
mod tables;
mod timing;
mod tools;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use fsm_benches::Work;
use measurements::Measurements;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use std::alloc::System;
use std::num::NonZeroUsize;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Runs every benchmark, and rewrites the figures in docs/performance.md. Needs Linux and valgrind.
#[derive(Parser)]
struct Arguments {
    /// Only check that all contenders compute the same, and that the machines of `growth` build.
    #[arg(long)]
    smoke: bool,

    /// Print one part, and write nothing.
    #[arg(long, conflicts_with = "smoke")]
    only: Option<Part>,

    /// Time each build this many times, in place of three, or of nine for a clean build.
    #[arg(long, requires = "only")]
    runs: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Time,
    Instructions,
    Files,
    Queue,
    /// Every compile time: `clean-build`, `checks` and `growth`.
    Builds,
    CleanBuild,
    Checks,
    Growth,
    Code,
    Memory,
}

fn main() -> Result<()> {
    let Arguments { smoke, only, runs } = Arguments::parse();
    if let Some(part) = only {
        let table = match part {
            Part::Time => tables::times(&timing::measure()?),
            Part::Instructions => tables::instructions(&instructions::measure()?),
            Part::Files => tables::machine_files(&timing::measure_suites(&["dynamic".to_owned()])?),
            Part::Queue => tables::queue(&timing::measure_suites(&["queue".to_owned()])?),
            Part::Builds => [clean_build(runs)?, checks(runs)?, growth(runs)?].join("\n"),
            Part::CleanBuild => clean_build(runs)?,
            Part::Checks => checks(runs)?,
            Part::Growth => growth(runs)?,
            Part::Code => tables::code(&footprint::measure()?),
            Part::Memory => tables::memory(&memory::allocations()),
        };
        print!("{table}");
        return Ok(());
    }
    for work in Work::ALL {
        work.check()?;
        eprintln!("{}: checksums agree", work.id());
    }
    if smoke { growth::smoke() } else { write_page() }
}

fn clean_build(runs: Option<NonZeroUsize>) -> Result<String> {
    let times = builds::clean(runs.map_or(builds::CLEAN_RUNS, usize::from))?;
    Ok(tables::clean_builds(&times) + "\n" + &goals::table([goals::clean_build(&times)]))
}

fn checks(runs: Option<NonZeroUsize>) -> Result<String> {
    let times = builds::checks(runs.map_or(builds::RUNS, usize::from))?;
    Ok(tables::checks(&times) + "\n" + &goals::table(goals::checks(&times)))
}

fn growth(runs: Option<NonZeroUsize>) -> Result<String> {
    let growth = growth::measure(runs.map_or(builds::RUNS, usize::from))?;
    Ok(tables::growth(&growth) + "\n" + &goals::table(goals::growth(&growth)))
}

fn write_page() -> Result<()> {
    let docs = tools::workspace().join("docs");
    // What needs another program comes first, so that its absence shows at once.
    let (instructions, code) = (instructions::measure()?, footprint::measure()?);
    let all = Measurements {
        instructions,
        allocations: memory::allocations(),
        clean_builds: builds::clean(builds::CLEAN_RUNS)?,
        checks: builds::checks(builds::RUNS)?,
        growth: growth::measure(builds::RUNS)?,
        times: timing::measure()?,
    };
    let goals = goals::table(goals::all(&all));
    page::rewrite(
        &docs.join("performance.md"),
        &[
            ("goals", &goals),
            ("hardware", &tools::hardware()?),
            ("times", &tables::times(&all.times)),
            ("instructions", &tables::instructions(&all.instructions)),
            ("files", &tables::machine_files(&all.times)),
            ("queue", &tables::queue(&all.times)),
            (
                "builds",
                &(tables::checks(&all.checks) + "\n" + &tables::clean_builds(&all.clean_builds)),
            ),
            ("growth", &tables::growth(&all.growth)),
            ("code", &tables::code(&code)),
            ("memory", &tables::memory(&all.allocations)),
        ],
    )?;
    tools::write(&docs.join("performance.svg"), &chart::draw(&all.times))?;
    print!("{goals}");
    Ok(())
}
