//! Machines in TOML, JSON and RON. With no registry, every action, decision and event is taken to exist.

use crate::file::{self, shown};
use crate::report::{LONGEST_SHOWN_LINE, Message};
use crate::walk::{Found, has_extension};
use fsm_core::Table;
use fsm_core::dynamic::{Problem, Source};
use std::fs;
use std::ops::Range;
use std::path::Path;

pub const EXTENSIONS: &[&str] = &["toml", "json", "ron"];

const REQUIRED_KEYS: [&str; 3] = ["version", "initial", "states"];

/// What a file of one of those formats seems to be.
pub enum Likeness {
    /// The user named it, or it has every required key.
    Machine,
    /// It may be a machine with a mistake, or belong to another library.
    Lacks(&'static str),
    Other,
}

pub fn likeness(found: &Found) -> Likeness {
    if found.is_named {
        return Likeness::Machine;
    }
    let text = file::legible(&fs::read(&found.path).unwrap_or_default());
    let depth = usize::from(!has_extension(&found.path, &["toml"]));
    match missing_keys(&text, depth)[..] {
        [] => Likeness::Machine,
        [key] => Likeness::Lacks(key),
        _ => Likeness::Other,
    }
}

/// The required keys that do not stand inside `depth` brackets. It does not parse the text, since a
/// machine with a mistake in its syntax must be found too.
fn missing_keys(text: &str, depth: usize) -> Vec<&'static str> {
    let mut missing = REQUIRED_KEYS.to_vec();
    if !text.contains("initial") && !text.contains("states") {
        return missing;
    }
    let (mut rest, mut open) = (text, 0usize);
    while let Some(first) = rest.chars().next() {
        let is_comment = rest.starts_with("//") || rest.starts_with('#');
        let length = match is_comment {
            true => rest.find(['\n', '\r']).unwrap_or(rest.len()),
            false => length_of_word(rest).max(first.len_utf8()),
        };
        let (word, after) = rest.split_at(length);
        match first {
            '(' | '[' | '{' => open += 1,
            ')' | ']' | '}' => open = open.saturating_sub(1),
            _ => {
                let next = after.trim_start_matches([' ', '\t']);
                // TOML names a table as `[states]` or `[states.Idle]`.
                let is_header = depth == 0 && open == 1 && next.starts_with(['.', ']']);
                if is_header || (open == depth && next.starts_with(['=', ':', '.'])) {
                    missing.retain(|key| *key != word.trim_matches(['"', '\'']));
                }
            }
        }
        rest = after;
    }
    missing
}

pub fn table(path: &Path) -> Result<&'static Table, Vec<Message>> {
    Source::read(path).and_then(|source| source.__table()).map_err(|error| {
        let has_places = error.problems().iter().any(|it| it.line().is_some());
        let bytes =
            if has_places { file::read_bytes(path).unwrap_or_default() } else { Vec::new() };
        let text = String::from_utf8(bytes).unwrap_or_default();
        let lines = text.trim_start_matches('\u{FEFF}').lines().collect::<Vec<_>>();
        error.problems().iter().map(|problem| message(problem, &shown(path), &lines)).collect()
    })
}

fn message(problem: &Problem, name: &str, lines: &[&str]) -> Message {
    let Some((row, column)) = problem.line().zip(problem.column()) else {
        return Message::error(format!("{name}: {}", problem.message()));
    };
    match lines
        .get(row - 1)
        .filter(|line| line.len() <= LONGEST_SHOWN_LINE && !line.trim().is_empty())
    {
        Some(line) => {
            Message::error_at_line(name, row, line, word_at(line, column), problem.message())
        }
        None => Message::error(format!("{name}:{row}:{column}: {}", problem.message())),
    }
}

/// A problem has only a start, so the underline covers the string or the word that begins there.
fn word_at(line: &str, column: usize) -> Range<usize> {
    let start = line.char_indices().nth(column - 1).map_or(line.len(), |(at, _)| at);
    start..start + length_of_word(&line[start..])
}

/// The length of the name or the string that a text begins with. A string ends on its own line.
fn length_of_word(text: &str) -> usize {
    match text.chars().next() {
        Some(quote @ ('"' | '\'')) => {
            let end = text[1..].find([quote, '\n']);
            end.filter(|at| text[1 + at..].starts_with(quote)).map_or(1, |at| at + 2)
        }
        _ => text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len()),
    }
}
