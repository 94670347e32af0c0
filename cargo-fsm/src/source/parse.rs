//! Parses a Rust file so that every span is a range of bytes in it.

use crate::file::TextFile;
use crate::report::Message;
use proc_macro2::{LexError, TokenStream, TokenTree};
use std::ops::Range;

/// The most brackets that may be open at once. The parser recurses for each.
const DEEPEST: usize = 256;

pub fn parse(file: &TextFile) -> Result<syn::File, Message> {
    let start = start_of_code(&file.text);
    let code = " ".repeat(start) + &file.text[start..];
    let tokens: TokenStream = code.parse().map_err(|error| unreadable(file, &error))?;
    // Looking for the place copies every token, and a file with few brackets cannot have one.
    if code.bytes().filter(|it| matches!(it, b'(' | b'[' | b'{')).count() > DEEPEST
        && let Some(span) = too_deep(tokens.clone(), DEEPEST)
    {
        return Err(file.error(span, &format!("brackets nest deeper than the limit of {DEEPEST}")));
    }
    syn::parse2(tokens).map_err(|error| {
        // An error at the end of the input has no span.
        let (span, end) = (error.span().byte_range(), file.text.trim_end().len());
        let span = if span.is_empty() { end..end } else { span };
        file.error(span, &format!("cannot parse this file: {error}"))
    })
}

/// The end of any byte order mark and `#!` line.
fn start_of_code(text: &str) -> usize {
    let code = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    let is_script = code.strip_prefix("#!").is_some_and(|it| !it.trim_start().starts_with('['));
    text.len() - code.len() + if is_script { code.find('\n').unwrap_or(code.len()) } else { 0 }
}

/// The lexer gives a place and no cause, so the cause is told from what stands there.
fn unreadable(file: &TextFile, error: &LexError) -> Message {
    let at = error.span().byte_range().start;
    let rest = &file.text[at..];
    let first = rest.chars().next().unwrap_or(' ');
    let cause = match first {
        '(' | '[' | '{' => format!("this `{first}` is never closed"),
        ')' | ']' | '}' => format!("this `{first}` does not match the bracket before it"),
        '\0' => "it has a zero byte, as UTF-16 does; save the file as UTF-8".to_owned(),
        '/' => "this comment is never closed".to_owned(),
        '"' | '\'' | 'b' | 'c' | 'r' | '0'..='9' => {
            "this literal is malformed, or is never closed".to_owned()
        }
        _ => format!("the character U+{:04X} cannot stand here", u32::from(first)),
    };
    let end = (at + first.len_utf8()).min(file.text.len());
    file.error(at..end, &format!("cannot parse this file: {cause}"))
}

fn too_deep(tokens: TokenStream, levels: usize) -> Option<Range<usize>> {
    tokens.into_iter().find_map(|token| match token {
        TokenTree::Group(group) if levels == 0 => Some(group.span_open().byte_range()),
        TokenTree::Group(group) => too_deep(group.stream(), levels - 1),
        _ => None,
    })
}
