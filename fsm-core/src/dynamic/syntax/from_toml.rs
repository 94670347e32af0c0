//! This module builds the tree from TOML. It uses the parser directly and not through serde,
//! because the parser gives offsets and can report several errors.

use super::diagnose::syntax_error;
use super::diagnose_toml;
use super::tree::{Entry, Kind, MAX_DEPTH, TOO_DEEP, Value};
use crate::dynamic::prelude::*;
use crate::dynamic::report::Report;
use crate::dynamic::wording::Quoted;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

/// The parser keeps every error that it recovers from, so a larger text stops at its first.
const MAX_BYTES_TO_RECOVER: usize = 1 << 20;

pub(super) fn parse<'a>(text: &'a str, report: &mut Report) -> Option<Value<'a>> {
    if let Some(offset) = too_deep(text) {
        report.add(Some(offset), TOO_DEEP);
        return None;
    }
    let first = match DeTable::parse(text) {
        Ok(table) => return Some(Value::new(Some(0), convert_table(table.into_inner()))),
        Err(first) => first,
    };
    let recover = text.len() <= MAX_BYTES_TO_RECOVER;
    let errors = if recover { DeTable::parse_recoverable(text).1 } else { Vec::new() };
    report_errors(text, [&first].into_iter().chain(&errors).collect(), report);
    None
}

/// Reports each mistake once, leaving out the errors that only follow from another.
fn report_errors(text: &str, mut errors: Vec<&toml::de::Error>, report: &mut Report) {
    errors.sort_by_key(|error| error.span().map(|span| span.start));
    let unclosed = diagnose_toml::unclosed(text);
    let mut errors = errors.into_iter().peekable();
    let (mut end, mut under_bad_header) = (0, false);
    // The last line may be empty, and yet hold an error.
    for line in text.split('\n') {
        end += line.len() + 1;
        if let Some((at, cause)) = unclosed.as_ref().filter(|(at, _)| *at < end) {
            return syntax_error(text, Some(*at), "TOML", cause, report);
        }
        let is_on_line =
            |error: &&toml::de::Error| error.span().is_none_or(|span| span.start < end);
        let first = errors.next_if(is_on_line);
        // Later errors on a line are nearly always echoes of its first.
        while errors.next_if(is_on_line).is_some() {}
        let is_header = line.trim_start().starts_with('[');
        if is_header {
            under_bad_header = first.is_some();
        }
        let Some(error) = first else { continue };
        let at = error.span().map(|span| span.start);
        let repeated = error.span().filter(|_| error.message() == "duplicate key");
        if let Some(header) = diagnose_toml::quoted_header(line) {
            report.add(at, format_args!("invalid TOML: put this name in quotes: `{header}`"));
        } else if let Some(key) = repeated.and_then(|span| text.get(span)) {
            // The keys under a bad header land in another table, and clash with its own.
            if is_header || !under_bad_header {
                let key = Quoted(key.trim_matches(['"', '\'']));
                report.add(at, format_args!("{key} is defined twice; rename or remove one"));
            }
        } else {
            syntax_error(text, at, "TOML", error.message(), report);
        }
    }
}

/// Finds where a text is nested too deeply. The parser has a limit too, but it stores every token
/// before it checks.
fn too_deep(text: &str) -> Option<usize> {
    let (mut brackets, mut dots) = (0usize, 0);
    let mut tokens = toml_parser::Source::new(text).lex();
    let deep = tokens.find(|token| {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => brackets += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                brackets = brackets.saturating_sub(1);
            }
            TokenKind::Dot => dots += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots = 0,
            _ => {}
        }
        brackets + dots > MAX_DEPTH
    });
    deep.map(|token| token.span().start())
}

fn convert(value: Spanned<DeValue<'_>>) -> Value<'_> {
    let at = Some(value.span().start);
    let kind = match value.into_inner() {
        DeValue::String(text) => Kind::Text(text),
        DeValue::Integer(number) => Kind::Number(
            i64::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |whole| whole.to_string()),
        ),
        DeValue::Float(number) => Kind::Number(number.to_string()),
        DeValue::Boolean(flag) => Kind::Flag(flag),
        DeValue::Datetime(_) => Kind::Other("a date or a time of day"),
        DeValue::Array(items) => Kind::List(items.into_iter().map(convert).collect()),
        DeValue::Table(table) => convert_table(table),
    };
    Value::new(at, kind)
}

fn convert_table(table: DeTable<'_>) -> Kind<'_> {
    let entries = table.into_iter().map(|(key, value)| Entry {
        at: Some(key.span().start),
        key: key.into_inner(),
        value: convert(value),
    });
    let mut entries: Vec<Entry> = entries.collect();
    entries.sort_unstable_by_key(|entry| entry.at);
    Kind::Table(entries)
}
