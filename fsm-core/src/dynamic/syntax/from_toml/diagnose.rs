//! This module finds the causes of common mistakes in a text that the TOML parser has refused. The
//! parser's own message often points to a later line.

use crate::dynamic::prelude::*;
use crate::dynamic::syntax::diagnose::LOOKALIKES;
use toml_parser::lexer::TokenKind;

/// Where a string or bracket opens and never closes, with a message. The parser notices only
/// later, and then misreads the good lines that follow.
pub(super) fn unclosed(text: &str) -> Option<(usize, String)> {
    let never_closed = |at: usize, closer: &str| {
        let what = if closer.starts_with(['"', '\'']) { "string" } else { "bracket" };
        Some((at, format!("this {what} is never closed; add the missing `{closer}`")))
    };
    let mut open = Vec::new();
    // In `["a, "b"]` the first string borrows the quote of the second, and runs into a word.
    let (mut last_string, mut run_on) = (None, None);
    for token in toml_parser::Source::new(text).lex() {
        let at = token.span().start();
        let written = text.get(at..token.span().end())?;
        let string_before = last_string.take();
        if let Some(quote) = quote_of(token.kind()) {
            if !is_closed(written, quote) {
                let (at, quote) = run_on.unwrap_or((at, quote));
                return never_closed(at, quote);
            }
            last_string = Some((at, quote));
        }
        match token.kind() {
            TokenKind::LeftSquareBracket => open.push((at, "]")),
            TokenKind::LeftCurlyBracket => open.push((at, "}")),
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                let (at, closer) = open.pop()?;
                if closer != written {
                    // If nothing open matches, it is rather an opening bracket that is missing.
                    let closes_outer = open.iter().any(|&(_, outer)| outer == written);
                    return never_closed(at, closer).filter(|_| closes_outer);
                }
            }
            TokenKind::Atom => {
                if let Some(wide) = written.find(['】', '］', '｝']).filter(|_| !open.is_empty())
                {
                    return Some((at + wide, "this does not close the bracket".to_owned()));
                }
                run_on = run_on.or(string_before.filter(|_| !written.starts_with(is_lookalike)));
                let lone_quote = |&(_, quote): &(usize, &str)| written.matches(quote).count() == 1;
                if let Some((at, quote)) = run_on.filter(lone_quote) {
                    return never_closed(at, quote);
                }
            }
            TokenKind::Newline => run_on = None,
            _ => {}
        }
    }
    open.first().and_then(|&(at, closer)| never_closed(at, closer))
}

fn is_lookalike(c: char) -> bool {
    LOOKALIKES.iter().any(|(typed, _)| typed.contains(c))
}

fn quote_of(kind: TokenKind) -> Option<&'static str> {
    match kind {
        TokenKind::BasicString => Some("\""),
        TokenKind::LiteralString => Some("'"),
        TokenKind::MlBasicString => Some("\"\"\""),
        TokenKind::MlLiteralString => Some("'''"),
        _ => None,
    }
}

fn is_closed(string: &str, quote: &str) -> bool {
    let inside = string.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote));
    inside.is_some_and(|inside| {
        let backslashes = inside.bytes().rev().take_while(|&byte| byte == b'\\').count();
        quote.starts_with('\'') || backslashes % 2 == 0
    })
}

/// A header such as `[states.On Alert]` as it should be written, if quotes are all that it lacks.
pub(super) fn quoted_header(line: &str) -> Option<String> {
    let line = line.trim_start();
    let (opening, rest) = line.split_at(line.find(|c| !"[ \t".contains(c))?);
    let (section, rest) = rest.split_once('.')?;
    let (path, _) = rest.split_once(']')?;
    let is_other_mistake = |c| "\"'\\[".contains(c) || is_lookalike(c);
    let is_bare = |key: &str| key.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    let keys = path.split('.').map(str::trim);
    let opening = opening.trim_end();
    if !["[", "[["].contains(&opening)
        || !["states", "groups"].contains(&section)
        || path.contains(is_other_mistake)
        || keys.clone().all(is_bare)
    {
        return None;
    }
    let quote = |key| if is_bare(key) { String::from(key) } else { format!("\"{key}\"") };
    let path = keys.map(quote).collect::<Vec<_>>().join(".");
    Some(format!("{opening}{section}.{path}{}", "]".repeat(opening.len())))
}
