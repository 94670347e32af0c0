//! This module collects the problems of a file into a `LoadError`, within limits on their number
//! and length.

use super::error::{LoadError, Problem};
use super::prelude::*;
use super::wording::{MAX_LISTED_NAMES, Quoted, list, suggestion};
use crate::table::text::OneLine;
use core::fmt::{Display, Write};

const MAX_PROBLEMS: usize = 10_000;
const MAX_MESSAGE_CHARS: usize = 1200;
/// Each suggestion compares a name with every other, so without a budget, a large file full of
/// mistakes would take quadratic time. This many steps take about a tenth of a second.
const SPELLING_BUDGET: usize = 50_000_000;

/// Where something was written, in bytes from the start. A deserialized source has no offsets.
pub(super) type Offset = Option<usize>;

#[derive(Default)]
pub(super) struct Report {
    problems: Vec<(Offset, String)>,
    count: usize,
    spelling_spent: usize,
    /// The state being read. A problem that has no line names this state instead.
    pub(super) within: Option<String>,
}

impl Report {
    pub(super) fn add(&mut self, at: Offset, message: impl Display) {
        self.count += 1;
        if self.count <= MAX_PROBLEMS {
            let mut line = match (at, &self.within) {
                (None, Some(state)) => format!("in {}: ", Quoted(state)),
                _ => String::new(),
            };
            // Writing to a `String` cannot fail.
            _ = write!(OneLine(&mut line), "{message}");
            // A parser's own message may repeat any amount of the file.
            if let Some((cut, _)) = line.char_indices().nth(MAX_MESSAGE_CHARS) {
                line = format!("{}...", &line[..cut]);
            }
            self.problems.push((at, line));
        }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Reports a name that is none of the `known` ones.
    pub(super) fn unknown<'a>(
        &mut self,
        at: Offset,
        what: &str,
        name: &str,
        known: impl ExactSizeIterator<Item = &'a str> + Clone,
    ) {
        let steps = known.len().saturating_mul((name.len().min(64) + 4).pow(2));
        let affordable = self.spelling_spent < SPELLING_BUDGET;
        self.spelling_spent = self.spelling_spent.saturating_add(steps);
        let advice = affordable.then(|| suggestion(name, known.clone())).flatten();
        let name = Quoted(name);
        match (advice, known.len()) {
            (Some(advice), _) => self.add(at, format_args!("unknown {what} {name}; {advice}")),
            (None, 1..=MAX_LISTED_NAMES) => {
                self.add(at, format_args!("unknown {what} {name}; use {}", list(known, "or")));
            }
            (None, _) => self.add(at, format_args!("unknown {what} {name}")),
        }
    }

    /// Turns offsets into lines and columns, in one pass over the text.
    pub(super) fn into_error(mut self, file: &str, text: &[u8]) -> LoadError {
        self.problems.sort_by_key(|&(at, _)| at);
        let (mut passed, mut line, mut column) = (0, 1, 1);
        let mut locate = |offset: usize| {
            let offset = offset.min(text.len());
            for &byte in &text[passed..offset] {
                match byte {
                    b'\n' => (line, column) = (line + 1, 1),
                    0x80..=0xBF => {}
                    _ => column += 1,
                }
            }
            passed = offset;
            (line, column)
        };
        let located =
            |(at, message): (Offset, _)| Problem { line_and_column: at.map(&mut locate), message };
        LoadError {
            file: file.to_owned(),
            unlisted: self.count - self.problems.len(),
            problems: self.problems.into_iter().map(located).collect(),
        }
    }
}
