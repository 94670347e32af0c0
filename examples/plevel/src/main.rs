//! The `plevel` command.

mod report;

use clap::{Args, Parser, Subcommand};
use fsm_core::StateMachine;
use plevel::compare::{self, DEFAULT_SEED, DEFAULT_TICKS, Divergence, Style};
use plevel::styles::derived::Ai;
use plevel::watch;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use std::alloc::System;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// A base-defence game whose AI is written in four styles. With no command, runs `compare`.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    battle: Battle,
}

#[derive(Subcommand)]
enum Command {
    /// Play the same battle in all four styles, and fail at the first tick where they differ
    Compare(Battle),
    /// Record a battle as a web page, to step through each unit's AI
    Record {
        /// The page to write
        #[arg(value_name = "FILE.html")]
        file: PathBuf,
        #[command(flatten)]
        battle: Battle,
    },
    /// Print the AI's transition table
    Table,
    /// Print the AI as a Mermaid state diagram
    Mermaid,
    /// Print the AI as a Graphviz graph
    Dot,
    /// Watch a battle live in the terminal, and train soldiers
    Watch {
        /// Which battle to play
        #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
        #[arg(allow_negative_numbers = true, value_parser = whole_number::<0>)]
        seed: u64,
        /// Who orders the training
        #[arg(long, value_name = "WHO", value_enum, default_value_t)]
        trainer: watch::Trainer,
    },
}

#[derive(Args)]
struct Battle {
    /// Which battle to play
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    #[arg(allow_negative_numbers = true, value_parser = whole_number::<0>)]
    seed: u64,
    /// Stop after this many ticks of 20 ms, unless the base falls first
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TICKS)]
    #[arg(allow_negative_numbers = true, value_parser = whole_number::<1>)]
    ticks: u64,
}

fn whole_number<const LEAST: u64>(text: &str) -> Result<u64, String> {
    let number = text.parse().ok().filter(|&number| number >= LEAST);
    number.ok_or_else(|| format!("expected a whole number from {LEAST} to {}", u64::MAX))
}

enum Failure {
    Watch(watch::Error),
    Diverged(Box<Divergence>),
    Output(io::Error),
    Unsaved(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let out = &mut io::stdout().lock();
    let result = match cli.command.unwrap_or(Command::Compare(cli.battle)) {
        Command::Compare(battle) => run_compare(out, &battle),
        Command::Record { file, battle } => run_record(out, &file, &battle),
        Command::Table => print(out, Ai::TABLE),
        Command::Mermaid => print(out, Ai::TABLE.mermaid()),
        Command::Dot => print(out, Ai::TABLE.dot()),
        Command::Watch { seed, trainer } => watch::run(seed, trainer).map_err(Failure::Watch),
    };
    let message = match result {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all that it wants, as in `plevel table | head -1`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => format!("cannot write to standard output: {error}"),
        Err(Failure::Unsaved(error)) => error.to_string(),
        Err(Failure::Diverged(divergence)) => divergence.to_string(),
        Err(Failure::Watch(error)) => error.to_string(),
    };
    // If this fails too, only the exit code is left to tell it.
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::FAILURE
}

fn print(out: &mut impl Write, text: impl Display) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", text.to_string().trim_end())?)
}

fn run_compare(out: &mut impl Write, &Battle { seed, ticks }: &Battle) -> Result<(), Failure> {
    let records = compare::play(&Style::ALL, seed, ticks).map_err(Failure::Diverged)?;
    report::write_outcome(out, seed, &records[0])?;
    writeln!(out)?;

    let times = Style::ALL.map(|style| style.ai_time(seed, records[0].outcome.ticks));
    report::write_styles(out, &records.iter().zip(times).collect::<Vec<_>>())?;
    writeln!(out, "\nAll four styles agree on every tick.")?;
    if cfg!(debug_assertions) {
        writeln!(out, "This is a debug build: use --release for times that mean something.")?;
    }
    Ok(())
}

fn run_record(out: &mut impl Write, file: &Path, battle: &Battle) -> Result<(), Failure> {
    let recorder = fsm_core::inspect::Recorder::new();
    let ticks = plevel::recording::record_battle(&recorder, battle.seed, battle.ticks).ticks;
    recorder.save(file).map_err(Failure::Unsaved)?;
    let file = file.display();
    if recorder.unfired::<Ai>().len() == Ai::TABLE.rows().len() {
        writeln!(out, "No unit acted by tick {ticks}, so {file} is empty; raise --ticks.")?;
    } else {
        writeln!(out, "Recorded {ticks} ticks. Open {file} in a browser.")?;
    }
    Ok(())
}
