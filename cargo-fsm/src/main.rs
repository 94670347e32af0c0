//! `cargo fsm` formats, checks and draws the state machines of `fsm-core`, without compiling them.

#![forbid(unsafe_code)]

mod check;
mod cli;
mod diagram;
mod docs;
mod file;
mod fmt;
mod machine_file;
mod package;
mod report;
mod source;
mod walk;

use cli::{Cli, Command};
use file::Mode;
use report::{Message, Report};
use std::process::ExitCode;

/// The parser recurses once for each level of an expression. Unused stack costs no memory.
const STACK_BYTES: usize = 256 << 20;

fn main() -> ExitCode {
    let Cli { command, quiet } = Cli::from_arguments();
    let mut report = Report::new(quiet);
    let outcome = match rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build() {
        Ok(threads) => threads.install(|| run(command, &mut report)),
        Err(cause) => Err(Message::error(format!("cannot start a thread: {cause}"))),
    };
    report.ok(outcome);
    if report.has_errors() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn run(command: Command, report: &mut Report) -> Result<(), Message> {
    let mode = |check| if check { Mode::Check } else { Mode::Write };
    match command {
        Command::Fmt { stdin: true, check, rustfmt, .. } => {
            fmt::stdin(mode(check), rustfmt, report)
        }
        Command::Fmt { paths, check, .. } => fmt::files(&paths, mode(check), report),
        Command::Diagram(request) => diagram::print(&request, report),
        Command::Check { paths, configuration } => check::run(&paths, &configuration, report),
        Command::Docs { paths, check } => docs::run(&paths, mode(check), report),
    }
}
