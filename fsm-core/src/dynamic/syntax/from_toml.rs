//! Reads TOML, whose parser gives positions itself.

use super::{Entry, Kind, MOST_LEVELS, TOO_DEEP, Value, syntax_error};
use crate::dynamic::prelude::*;
use crate::dynamic::report::Report;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

/// The parser keeps every error that it recovers from, so a larger text stops at its first.
const MOST_BYTES_TO_RECOVER: usize = 1 << 20;

pub(super) fn parse<'a>(text: &'a str, report: &mut Report) -> Option<Value<'a>> {
    if let Some(offset) = too_deep(text) {
        report.add(Some(offset), TOO_DEEP);
        return None;
    }
    let first = match DeTable::parse(text) {
        Ok(table) => return Some(Value { at: Some(0), kind: convert_table(table.into_inner()) }),
        Err(first) => first,
    };
    let recover = text.len() <= MOST_BYTES_TO_RECOVER;
    let errors = if recover { DeTable::parse_recoverable(text).1 } else { Vec::new() };
    let mut errors: Vec<_> = [&first]
        .into_iter()
        .chain(&errors)
        .map(|error| (error.span().map(|span| span.start), error.message()))
        .collect();
    errors.sort_by_key(|&(at, _)| at);
    // Later errors on a line are nearly always echoes of its first.
    let mut next_line = 0;
    for (at, message) in errors {
        if at.is_none_or(|offset| offset >= next_line) {
            syntax_error(text, at, "TOML", message, report);
            let Some(offset) = at else { continue };
            let mut rest = text.bytes().skip(offset);
            next_line = rest.position(|byte| byte == b'\n').map_or(usize::MAX, |n| offset + n + 1);
        }
    }
    None
}

/// The parser has a limit too, but meets it only after it has stored every token.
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
        brackets + dots > MOST_LEVELS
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
    Value { at, kind }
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
