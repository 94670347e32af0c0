//! The command line. Its doc comments are the text of `--help`.

use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;

/// Formats, checks and draws the state machines of fsm-core, without compiling them.
///
/// With no path, a command takes the current workspace. In a folder it skips target/, and whatever
/// git or a .fsmignore file ignores.
#[derive(Parser)]
#[command(name = "cargo-fsm", bin_name = "cargo fsm", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print errors only, and no notes
    #[arg(long, short, global = true)]
    pub quiet: bool,
}

impl Cli {
    /// Cargo runs `cargo fsm check` as `cargo-fsm fsm check`. The program also works without `fsm`.
    pub fn from_arguments() -> Self {
        let arguments = std::env::args_os().enumerate();
        Self::parse_from(arguments.filter(|(at, it)| *at != 1 || it != "fsm").map(|(_, it)| it))
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Format the rows, hooks and groups that rustfmt leaves alone
    Fmt {
        /// Rust files, or folders to search
        paths: Vec<PathBuf>,
        /// Change nothing; print a diff and fail if something is not formatted
        #[arg(long)]
        check: bool,
        /// Format standard input, and write it to standard output
        #[arg(long, conflicts_with = "paths")]
        stdin: bool,
        /// With --stdin, run rustfmt first, so that an editor needs only one command
        #[arg(long, requires = "stdin", conflicts_with = "paths")]
        rustfmt: bool,
    },
    /// Print a machine as text, Mermaid, DOT or SVG
    Diagram(DiagramRequest),
    /// Run the table's checks on Rust source and on machine files
    Check {
        /// Rust files, machine files, or folders to search
        paths: Vec<PathBuf>,
        #[command(flatten)]
        configuration: Configuration,
    },
    /// Bring the diagrams in Markdown files up to date
    ///
    /// It fills the space between `<!-- cargo fsm diagram PATH --name ENUM -->` and
    /// `<!-- cargo fsm end -->`. PATH is relative to the Markdown file.
    Docs {
        /// Markdown files, or folders to search
        paths: Vec<PathBuf>,
        /// Change nothing; print a diff and fail if a diagram is out of date
        #[arg(long)]
        check: bool,
    },
}

#[derive(Parser)]
#[command(name = "cargo fsm diagram")]
pub struct DiagramRequest {
    /// A Rust file, a machine file, or a folder to search
    pub path: Option<PathBuf>,
    /// The enum to draw, if there are several: `Door`, or `tests::Door` for one in a module
    #[arg(long, value_name = "ENUM")]
    pub name: Option<String>,
    /// What to print [default: text]
    #[arg(long)]
    pub format: Option<Format>,
    #[command(flatten)]
    pub configuration: Configuration,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Mermaid,
    Dot,
    Svg,
}

// What decides the `cfg` and `cfg_attr` attributes in an enum.
#[derive(Args)]
#[command(next_help_heading = "Conditional compilation")]
pub struct Configuration {
    /// Features to turn on, with commas between them
    #[arg(long, short = 'F', value_delimiter = ',')]
    pub features: Vec<String>,
    /// Turn on every feature
    #[arg(long)]
    pub all_features: bool,
    /// Leave the package's default features off
    #[arg(long)]
    pub no_default_features: bool,
    /// Set an option, such as `test` or `target_os=none`
    #[arg(long, value_name = "NAME[=VALUE]")]
    pub cfg: Vec<String>,
}
