//! Runs every measurement, and writes the figures into docs/performance.md.

mod builds;
mod callgrind;
mod footprint;
mod growth;
mod growth_machines;
mod large_machine;
mod layouts;
mod page;
mod program;
mod tool;
mod tools;

use anyhow::{Result, ensure};
use clap::Parser;
use harness::Findings;
use page::Page;
use program::Program;
use std::num::NonZeroUsize;
use std::time::Instant;

/// Runs every benchmark, and rewrites the figures in docs/performance.md. Needs Linux and valgrind.
#[derive(Parser)]
struct Arguments {
    /// Only check that contenders agree, and that the page has a place for each table.
    #[arg(long)]
    smoke: bool,

    /// Run only these sections, and print their figures. An unknown name gives the list.
    #[arg(long, value_name = "SECTIONS", value_delimiter = ',')]
    only: Vec<String>,

    /// Also write the blocks and goals of those sections into the page.
    #[arg(long, requires = "only", conflicts_with = "smoke")]
    write: bool,

    /// The samples behind each interval: sets of four layouts, or runs of the compiler.
    #[arg(long, default_value = "5", conflicts_with = "smoke")]
    runs: NonZeroUsize,
}

/// A part of the report that can be run and written alone.
enum Section {
    Program(Program),
    Code,
    Growth,
    Checks,
    CleanBuild,
    Tool,
}

impl Section {
    fn all() -> Result<Vec<Self>> {
        let programs = Program::all()?.into_iter().map(Self::Program);
        Ok(programs
            .chain([Self::Code, Self::Growth, Self::Checks, Self::CleanBuild, Self::Tool])
            .collect())
    }

    fn name(&self) -> &str {
        match self {
            Self::Program(program) => &program.name,
            Self::Code => "code",
            Self::Growth => "growth",
            Self::Checks => "checks",
            Self::CleanBuild => "clean-build",
            Self::Tool => "tool",
        }
    }

    /// Goes through the motions as cheaply as it can. The figures mean nothing.
    fn rehearse(&self) -> Result<Findings> {
        match self {
            Self::Program(program) => program.rehearse(),
            Self::Code => footprint::measure(),
            Self::Growth => growth::rehearse(),
            Self::Checks => builds::rehearse_checks(),
            Self::CleanBuild => Ok(builds::judge_clean(&[1.0], &[1.0])),
            Self::Tool => Ok(tool::rehearse()),
        }
    }

    fn measure(&self, runs: usize) -> Result<Findings> {
        match self {
            Self::Program(program) => program.measure(runs),
            Self::Code => footprint::measure(),
            Self::Growth => growth::measure(runs),
            Self::Checks => builds::checks(runs),
            Self::CleanBuild => builds::clean(runs),
            Self::Tool => tool::measure(runs),
        }
    }
}

fn main() -> Result<()> {
    let Arguments { smoke, only, write, runs } = Arguments::parse();
    let sections = chosen(&only)?;
    let write = write || only.is_empty();
    // A section that fails does not stop the rest, and each is written as soon as it is done.
    let mut failed = Vec::new();
    for section in &sections {
        let (name, start) = (section.name(), Instant::now());
        eprintln!("{name}: running");
        match if smoke { rehearse(section) } else { measure(section, runs.get(), write) } {
            Ok(()) => eprintln!("{name}: done in {} s", start.elapsed().as_secs()),
            Err(error) => {
                eprintln!("{name}: {error:#}");
                failed.push(name);
            }
        }
    }
    ensure!(failed.is_empty(), "these sections failed: {}", failed.join(","));
    Ok(())
}

fn chosen(only: &[String]) -> Result<Vec<Section>> {
    let mut sections = Section::all()?;
    let names: Vec<_> = sections.iter().map(Section::name).collect();
    for name in only {
        ensure!(
            names.contains(&&**name),
            "{name} is not one of the sections: {}",
            names.join(", ")
        );
    }
    sections.retain(|section| only.is_empty() || only.iter().any(|name| name == section.name()));
    Ok(sections)
}

fn rehearse(section: &Section) -> Result<()> {
    Page::read()?.fill(section.name(), &section.rehearse()?)
}

fn measure(section: &Section, runs: usize, write: bool) -> Result<()> {
    let findings = section.measure(runs)?;
    print!("{findings}");
    if write {
        let mut page = Page::read()?;
        page.fill(section.name(), &findings)?;
        page.replace_block("hardware", &tools::hardware()?)?;
        page.write(&findings.files)?;
    }
    Ok(())
}
