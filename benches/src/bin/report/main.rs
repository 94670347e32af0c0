//! Runs every measurement, and writes the figures into docs/performance.md and its chart.

mod builds;
mod chart;
mod footprint;
mod goals;
mod instructions;
mod large_machine;
mod memory;
mod page;
mod tables;
mod timing;
mod tools;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use fsm_benches::Work;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use std::alloc::System;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Runs every benchmark, and rewrites the figures in docs/performance.md. Needs Linux and valgrind.
#[derive(Parser)]
struct Arguments {
    /// Only check that all contenders compute the same. Measures and writes nothing.
    #[arg(long)]
    smoke: bool,

    /// Print one part, and write nothing.
    #[arg(long, conflicts_with = "smoke")]
    only: Option<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Time,
    Instructions,
    Files,
    Builds,
    Code,
    Memory,
}

/// All that one run has measured.
struct Measurements {
    times: timing::Times,
    instructions: instructions::Counts,
    builds: builds::Costs,
    allocations: memory::Allocations,
}

fn main() -> Result<()> {
    let Arguments { smoke, only } = Arguments::parse();
    if let Some(part) = only {
        let table = match part {
            Part::Time => tables::times(&timing::measure()?),
            Part::Instructions => tables::instructions(&instructions::measure()?),
            Part::Files => tables::machine_files(&timing::measure_suites(&["dynamic".to_owned()])?),
            Part::Builds => tables::builds(&builds::measure()?),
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
    if smoke { Ok(()) } else { write_page() }
}

fn write_page() -> Result<()> {
    let docs = tools::workspace().join("docs");
    // What needs another program comes first, so that its absence shows at once.
    let (instructions, code) = (instructions::measure()?, footprint::measure()?);
    let all = Measurements {
        instructions,
        allocations: memory::allocations(),
        builds: builds::measure()?,
        times: timing::measure()?,
    };
    let goals = goals::table(&all);
    page::rewrite(
        &docs.join("performance.md"),
        &[
            ("goals", &goals),
            ("hardware", &tools::hardware()?),
            ("times", &tables::times(&all.times)),
            ("instructions", &tables::instructions(&all.instructions)),
            ("files", &tables::machine_files(&all.times)),
            ("builds", &tables::builds(&all.builds)),
            ("code", &tables::code(&code)),
            ("memory", &tables::memory(&all.allocations)),
        ],
    )?;
    tools::write(&docs.join("performance.svg"), &chart::draw(&all.times))?;
    print!("{goals}");
    Ok(())
}
