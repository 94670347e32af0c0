//! Reads code as a flat list of tokens and comments, each with the white space before it.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// The white space before it.
    pub gap: &'a str,
    pub text: &'a str,
    /// Its position in the code, in bytes.
    pub start: usize,
}

impl Token<'_> {
    pub fn is_comment(&self) -> bool {
        self.is_line_comment() || self.text.starts_with("/*")
    }

    pub fn is_line_comment(&self) -> bool {
        self.text.starts_with("//")
    }

    pub fn begins_a_line(&self) -> bool {
        self.gap.contains('\n')
    }

    pub fn opens(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }

    pub fn closes(&self) -> bool {
        matches!(self.text, ")" | "]" | "}")
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Gives `None` if the code has an unclosed bracket, string or comment.
pub fn lex(code: &str) -> Option<Vec<Token<'_>>> {
    let mut spans = Vec::new();
    flatten(code.parse().ok()?, code, &mut spans);
    let (mut tokens, mut at) = (Vec::with_capacity(spans.len()), 0);
    for span in spans {
        at = add_comments(code, at..span.start, &mut tokens);
        tokens.push(Token {
            gap: &code[at..span.start],
            text: &code[span.clone()],
            start: span.start,
        });
        at = span.end;
    }
    add_comments(code, at..code.len(), &mut tokens);
    Some(tokens)
}

/// Whether two pieces of code differ in white space alone.
pub fn same_tokens(first: &[Token], second: &[Token]) -> bool {
    first.iter().map(|token| token.text).eq(second.iter().map(|token| token.text))
}

fn flatten(stream: TokenStream, code: &str, spans: &mut Vec<Range<usize>>) {
    for tree in stream {
        let span = tree.span().byte_range();
        // A doc comment arrives as an attribute whose tokens all have the comment's span.
        let is_doc_comment = span.len() > 1 && code[span.clone()].starts_with('/');
        match tree {
            _ if is_doc_comment => {}
            TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
                spans.push(span.start..span.start + 1);
                flatten(group.stream(), code, spans);
                spans.push(span.end - 1..span.end);
            }
            _ => spans.push(span),
        }
    }
}

/// Adds the comments in a stretch that holds no token, and gives the end of the last.
fn add_comments<'a>(code: &'a str, stretch: Range<usize>, tokens: &mut Vec<Token<'a>>) -> usize {
    let mut at = stretch.start;
    while let Some(start) = code[at..stretch.end].find('/').map(|offset| at + offset) {
        let text = comment_at(&code[start..stretch.end]);
        tokens.push(Token { gap: &code[at..start], text, start });
        at = start + text.len();
    }
    at
}

fn comment_at(rest: &str) -> &str {
    if rest.starts_with("//") {
        return rest.lines().next().unwrap_or(rest);
    }
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = rest.as_bytes().get(at..at + 2) {
        match pair {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return &rest[..at + 2],
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    rest
}
