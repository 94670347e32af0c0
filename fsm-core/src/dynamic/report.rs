//! Collects a file's problems, and words the parts that they share.

use super::prelude::*;
use super::syntax::At;
use super::{LoadError, Problem};
use crate::table::text::OneLine;
use core::fmt::{self, Display, Write};

const MOST_PROBLEMS: usize = 10_000;
const LONGEST_MESSAGE: usize = 1200;
const LONGEST_QUOTE: usize = 80;
const LONGEST_LIST: usize = 12;
/// Each suggestion compares a name with every other, so without a budget, a large file full of
/// mistakes would take quadratic time. This many steps take about a tenth of a second.
const SPELLING_BUDGET: usize = 50_000_000;

#[derive(Default)]
pub(super) struct Report {
    problems: Vec<(At, String)>,
    count: usize,
    spelling_spent: usize,
    /// The state being read, which places a problem that has no line.
    pub(super) within: Option<String>,
}

impl Report {
    pub(super) fn add(&mut self, at: At, message: impl Display) {
        self.count += 1;
        if self.count <= MOST_PROBLEMS {
            let mut line = match (at, &self.within) {
                (None, Some(state)) => format!("in {}: ", Quoted(state)),
                _ => String::new(),
            };
            // Writing to a `String` cannot fail.
            _ = write!(OneLine(&mut line), "{message}");
            // A parser's own message may repeat any amount of the file.
            if let Some((cut, _)) = line.char_indices().nth(LONGEST_MESSAGE) {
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
        at: At,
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
            (None, 1..=LONGEST_LIST) => {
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
            |(at, message): (At, _)| Problem { line_and_column: at.map(&mut locate), message };
        LoadError {
            file: file.to_owned(),
            unlisted: self.count - self.problems.len(),
            problems: self.problems.into_iter().map(located).collect(),
        }
    }
}

pub(super) fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    let meant = fsm_graph::closest(typed.trim(), known)?;
    let only_case_differs = meant.to_lowercase() == typed.to_lowercase();
    let cause = if only_case_differs { "letter case matters: " } else { "" };
    Some(format!("{cause}did you mean {}?", Quoted(meant)))
}

/// `` `a`, `b` or `c` ``, cut short if it is long.
pub(super) fn list<'a>(names: impl ExactSizeIterator<Item = &'a str>, conjunction: &str) -> String {
    let unlisted = names.len().saturating_sub(LONGEST_LIST);
    let mut items: Vec<String> = names.take(LONGEST_LIST).map(|n| Quoted(n).to_string()).collect();
    items.extend((unlisted > 0).then(|| format!("{unlisted} more")));
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A user's word in backticks, kept to one short line.
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(LONGEST_QUOTE) {
            Some((cut, _)) => write!(OneLine(f), "`{}...`", &self.0[..cut]),
            None => write!(OneLine(f), "`{}`", self.0),
        }
    }
}
