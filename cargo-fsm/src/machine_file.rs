//! Machines in TOML, JSON and RON. With no registry, every action, decision and event is taken to exist.

use crate::file::{self, shown};
use crate::report::Message;
use crate::walk::Found;
use fsm_core::Table;
use fsm_core::dynamic::{Problem, Source, tools};
use std::ops::Range;
use std::path::Path;

pub const EXTENSIONS: &[&str] = &["toml", "json", "ron"];

/// Whether the user named it, or it looks like a machine and not like some other file of its format.
pub fn is_one(found: &Found) -> bool {
    found.is_named || Source::read(&found.path).is_ok_and(|it| tools::is_machine(&it))
}

pub fn table(path: &Path) -> Result<&'static Table, Vec<Message>> {
    Source::read(path).and_then(|source| tools::table(&source)).map_err(|error| {
        let has_places = error.problems().iter().any(|it| it.line().is_some());
        let bytes = if has_places { file::read_bytes(path).unwrap_or_default() } else { Vec::new() };
        let text = String::from_utf8(bytes).unwrap_or_default();
        let lines = text.trim_start_matches('\u{FEFF}').split('\n').collect::<Vec<_>>();
        error.problems().iter().map(|problem| message(problem, &shown(path), &lines)).collect()
    })
}

fn message(problem: &Problem, name: &str, lines: &[&str]) -> Message {
    let Some((row, column)) = problem.line().zip(problem.column()) else {
        return Message::error(format!("{name}: {}", problem.message()));
    };
    match lines.get(row - 1).filter(|line| !line.trim().is_empty()) {
        Some(line) => Message::error_at_line(name, row, line, word_at(line, column), problem.message()),
        None => Message::error(format!("{name}:{row}:{column}: {}", problem.message())),
    }
}

/// A problem has only a start, so the underline covers the string or the word that begins there.
fn word_at(line: &str, column: usize) -> Range<usize> {
    let start = line.char_indices().nth(column - 1).map_or(line.len(), |(at, _)| at);
    let rest = &line[start..];
    let length = match rest.chars().next() {
        Some(quote @ ('"' | '\'')) => rest[1..].find(quote).map_or(1, |at| at + 2),
        _ => rest.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(rest.len()),
    };
    start..start + length
}
