//! Runs the project's rustfmt, with the project's settings.

use super::frame::EXTRA_LEVELS;
use super::style::Style;
use crate::report::Message;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, thread};

/// rustfmt derives these from `max_width`, so they are fixed at the project's values before a frame
/// gets its extra width.
const WIDTHS: [&str; 8] = [
    "array_width",
    "attr_fn_like_width",
    "chain_width",
    "fn_call_width",
    "single_line_if_else_max_width",
    "single_line_let_else_max_width",
    "struct_lit_width",
    "struct_variant_width",
];

/// These keep rustfmt from changing tokens, as far as settings can, and make its output easy to measure.
const OVERRIDES: [(&str, &str); 19] = [
    ("condense_wildcard_suffixes", "false"),
    ("error_on_line_overflow", "false"),
    ("error_on_unformatted", "false"),
    ("float_literal_trailing_zero", "Preserve"),
    ("force_explicit_abi", "false"),
    ("format_strings", "false"),
    ("hard_tabs", "false"),
    ("hex_literal_case", "Preserve"),
    ("imports_granularity", "Preserve"),
    ("match_arm_leading_pipes", "Preserve"),
    ("merge_derives", "false"),
    ("newline_style", "Unix"),
    ("normalize_comments", "false"),
    ("remove_nested_parens", "false"),
    ("reorder_imports", "false"),
    ("reorder_modules", "false"),
    ("use_field_init_shorthand", "false"),
    ("use_try_shorthand", "false"),
    ("wrap_comments", "false"),
];

pub struct Rustfmt {
    /// rustfmt and rustup look for their settings from here upwards.
    folder: PathBuf,
    edition: String,
    frame_settings: String,
    /// The project has not chosen a `newline_style`.
    keeps_line_ends: bool,
    pub style: Style,
    /// The project has set `disable_all_formatting`.
    pub is_disabled: bool,
}

impl Rustfmt {
    /// Asks rustfmt for the settings of the files in a folder. `edition` is that of their package.
    pub fn new(folder: &Path, edition: Option<&str>) -> Result<Self, Message> {
        let mut command = command(folder);
        command.args(["--print-config", "current"]).arg(folder.join("lib.rs"));
        let printed = run(command, "")?.map_err(|complaint| {
            Message::error(format!("rustfmt cannot read its settings: {complaint}"))
        })?;
        let settings: BTreeMap<_, _> =
            printed.lines().filter_map(|it| it.split_once(" = ")).collect();
        let number = |key: &str| settings.get(key).and_then(|value| value.parse::<usize>().ok());
        let is_on = |key: &str| settings.get(key) == Some(&"true");

        let max_width = number("max_width").unwrap_or(100);
        let width = |key: &str| number(key).unwrap_or(max_width).min(max_width);
        let style = Style {
            max_width,
            tab_spaces: number("tab_spaces").unwrap_or(4).max(1),
            hard_tabs: is_on("hard_tabs"),
            list_width: width("attr_fn_like_width"),
        };
        let frame_settings: Vec<_> = WIDTHS
            .map(|key| (key, width(key).to_string()))
            .into_iter()
            .chain(OVERRIDES.map(|(key, value)| (key, value.to_owned())))
            .chain([("max_width", (max_width + EXTRA_LEVELS * style.tab_spaces).to_string())])
            // An older rustfmt refuses a setting that it does not know.
            .filter(|(key, _)| settings.contains_key(key))
            .map(|(key, value)| format!("{key}={value}"))
            .collect();
        let configured = settings.get("edition").map(|edition| edition.trim_matches('"'));
        let edition = edition.or(configured.filter(|edition| *edition != "2015")).unwrap_or("2021");
        Ok(Self {
            folder: folder.to_owned(),
            edition: edition.to_owned(),
            frame_settings: frame_settings.join(","),
            keeps_line_ends: settings.get("newline_style") == Some(&"\"Auto\""),
            style,
            is_disabled: is_on("disable_all_formatting"),
        })
    }

    /// Formats frames. Gives `None` if rustfmt refuses one of them.
    pub fn frames(&self, programs: &str) -> Result<Option<String>, Message> {
        let mut command = command(&self.folder);
        // `try` and `.await` are in rows of any edition, and 2015 and 2018 have the same style.
        let edition = self.edition.as_str().max("2018");
        command.args(["--edition", edition, "--config", &self.frame_settings]);
        Ok(run(command, programs)?.ok())
    }

    /// Formats a whole file, as `cargo fmt` would.
    pub fn file(&self, text: &str) -> Result<String, Message> {
        let mut command = command(&self.folder);
        command.args(["--edition", &self.edition]);
        // On its standard input, rustfmt does not notice CRLF, and drops a byte order mark.
        if self.keeps_line_ends && text.find('\n').is_some_and(|at| text[..at].ends_with('\r')) {
            command.args(["--config", "newline_style=Windows"]);
        }
        let code = text.trim_start_matches('\u{FEFF}');
        let formatted = run(command, code)?
            .map_err(|complaint| Message::error(format!("rustfmt failed: {complaint}")))?;
        Ok(text[..text.len() - code.len()].to_owned() + &formatted)
    }
}

fn command(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("RUSTFMT").unwrap_or_else(|| "rustfmt".into()));
    command.current_dir(folder);
    command
}

/// Gives rustfmt's output, or its complaint. The outer error is that it could not be run.
fn run(mut command: Command, input: &str) -> Result<Result<String, String>, Message> {
    let cannot_run = |cause| {
        let advice = "install it with `rustup component add rustfmt`, or set RUSTFMT to its path";
        Message::error(format!("cannot run rustfmt: {cause}; {advice}"))
    };
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(cannot_run)?;
    let mut stdin = child.stdin.take().expect("it is piped");
    let output = thread::scope(|scope| {
        // If rustfmt stops reading, its exit status says why.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().map_err(cannot_run)
    })?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(if output.status.success() {
        Ok(text(&output.stdout))
    } else {
        Err(text(output.stderr.trim_ascii()))
    })
}
