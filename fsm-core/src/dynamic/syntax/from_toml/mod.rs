//! This module reads TOML with `toml_parser`, the parser beneath the crate `toml`. It gives the
//! place of each key and value as it goes, and carries on after an error.

mod builder;
mod census;
mod diagnose;
mod statements;
mod table;
#[cfg(test)]
mod tests;
mod walk;

use super::diagnose::syntax_error;
use super::limits::{TOO_DEEP, has_room_for_too_many};
use super::tree::Value;
use crate::dynamic::prelude::*;
use crate::dynamic::report::Report;
use crate::dynamic::wording::Quoted;
use builder::Builder;
use statements::Statements;
use table::Clash;
use toml_parser::{Expected, ParseError};

/// A text that is not TOML at all may have an error in every byte.
const MAX_MISTAKES: usize = 50_000;

enum Mistake<'a> {
    Syntax(ParseError),
    Clash(Clash<'a>),
}

impl Mistake<'_> {
    fn at(&self) -> usize {
        match self {
            Self::Syntax(error) => error.unexpected().or(error.context()).map_or(0, |s| s.start()),
            Self::Clash(Clash(key)) => key.at,
        }
    }
}

pub(super) fn parse<'a>(text: &'a str, report: &mut Report) -> Option<Value<'a>> {
    let statements = Statements::new(text).map_err(|at| report.add(Some(at), TOO_DEEP)).ok()?;
    if has_room_for_too_many(text) && !census::is_within_limits(text, &statements, report) {
        return None;
    }
    let (mut mistakes, mut clashes) = (Vec::new(), Vec::new());
    let mut on_clash = |clash| keep(&mut clashes, Mistake::Clash(clash));
    let mut builder = Builder::new(text, &mut on_clash);
    statements.parse(&mut builder, &mut |error| keep(&mut mistakes, Mistake::Syntax(error)));
    let tree = builder.finish();
    // A line with a syntax error may have been a header, and the keys below it then land in the
    // wrong table.
    let first_error = mistakes.iter().map(Mistake::at).min().unwrap_or(usize::MAX);
    mistakes.extend(clashes.into_iter().filter(|clash| clash.at() < first_error));
    if mistakes.is_empty() {
        return Some(tree);
    }
    report_mistakes(text, mistakes, report);
    None
}

fn keep<'a>(mistakes: &mut Vec<Mistake<'a>>, mistake: Mistake<'a>) {
    if mistakes.len() < MAX_MISTAKES {
        mistakes.push(mistake);
    }
}

/// Reports each mistake once, leaving out the errors that only follow from another.
fn report_mistakes(text: &str, mut mistakes: Vec<Mistake>, report: &mut Report) {
    mistakes.sort_by_key(Mistake::at);
    let unclosed = diagnose::unclosed(text);
    let mut mistakes = mistakes.into_iter().peekable();
    let mut end = 0;
    // The last line may be empty, and yet hold an error.
    for line in text.split('\n') {
        end += line.len() + 1;
        if let Some((at, cause)) = unclosed.as_ref().filter(|(at, _)| *at < end) {
            return syntax_error(text, Some(*at), "TOML", cause, report);
        }
        let Some(first) = mistakes.next_if(|mistake| mistake.at() < end) else { continue };
        // Later errors on a line are nearly always echoes of its first.
        while mistakes.next_if(|mistake| mistake.at() < end).is_some() {}
        let at = Some(first.at());
        match (diagnose::quoted_header(line), first) {
            (Some(header), _) => {
                report.add(at, format_args!("invalid TOML: put this name in quotes: `{header}`"));
            }
            (None, Mistake::Clash(Clash(key))) => {
                let key = Quoted(&key.name);
                report.add(at, format_args!("{key} is defined twice; rename or remove one"));
            }
            (None, Mistake::Syntax(error)) => syntax_error(text, at, "TOML", cause(&error), report),
        }
    }
}

fn cause(error: &ParseError) -> String {
    let word = |expected: &Expected| match *expected {
        Expected::Literal("\n") => Some("newline".to_owned()),
        Expected::Literal(literal) => Some(format!("`{literal}`")),
        Expected::Description(description) => Some(description.to_owned()),
        _ => None,
    };
    let expected: Vec<String> = error.expected().unwrap_or(&[]).iter().filter_map(word).collect();
    match &expected[..] {
        [] => error.description().to_owned(),
        _ => format!("{}, expected {}", error.description(), expected.join(", ")),
    }
}
