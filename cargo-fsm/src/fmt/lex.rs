//! Reads code as a flat list of tokens and comments, each with the white space before it.

use proc_macro2::{TokenStream, TokenTree};
use std::fmt::{Display, Write};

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
    let mut reader = Reader { code, at: 0, tokens: Vec::new(), spelling: String::new() };
    reader.stream(code.parse().ok()?)?;
    reader.comments();
    Some(reader.tokens)
}

/// Whether two pieces of code differ in white space alone.
pub fn same_tokens(first: &[Token], second: &[Token]) -> bool {
    first.iter().map(|token| token.text).eq(second.iter().map(|token| token.text))
}

/// Walks the code beside its parsed tokens. Asking each token for its span would cost more than
/// parsing does.
struct Reader<'a> {
    code: &'a str,
    /// The end of the last token or comment.
    at: usize,
    tokens: Vec<Token<'a>>,
    /// A buffer for measuring a name or a literal.
    spelling: String,
}

impl Reader<'_> {
    fn stream(&mut self, stream: TokenStream) -> Option<()> {
        let mut trees = stream.into_iter();
        while let Some(tree) = trees.next() {
            match tree {
                TokenTree::Group(group) => {
                    let inside = group.stream();
                    // A stream with one owner gives up its tokens without copying them.
                    drop(group);
                    self.token(1)?;
                    self.stream(inside)?;
                    self.token(1)?;
                }
                // A doc comment arrives as an attribute whose tokens all have the comment's span.
                TokenTree::Punct(it) if it.as_char() == '#' && it.span().byte_range().len() > 1 => {
                    trees.find(|it| matches!(it, TokenTree::Group(_)));
                }
                TokenTree::Punct(_) => self.token(1)?,
                TokenTree::Ident(name) => self.word(&name)?,
                TokenTree::Literal(literal) => self.word(&literal)?,
            }
        }
        Some(())
    }

    fn word(&mut self, word: &dyn Display) -> Option<()> {
        self.spelling.clear();
        write!(self.spelling, "{word}").ok()?;
        self.token(self.spelling.len())?;
        (self.tokens.last()?.text == self.spelling).then_some(())
    }

    fn token(&mut self, length: usize) -> Option<()> {
        let start = self.comments();
        self.code.get(start..start + length)?;
        self.add(start, length);
        Some(())
    }

    /// Adds the comments before the next token, and gives that token's position.
    fn comments(&mut self) -> usize {
        // Rust counts the two marks of writing direction as white space.
        let is_space = |it: char| it.is_whitespace() || matches!(it, '\u{200E}' | '\u{200F}');
        loop {
            let rest = self.code[self.at..].trim_start_matches(is_space);
            let start = self.code.len() - rest.len();
            if !rest.starts_with("//") && !rest.starts_with("/*") {
                return start;
            }
            self.add(start, comment_at(rest).len());
        }
    }

    fn add(&mut self, start: usize, length: usize) {
        let (gap, text) = (&self.code[self.at..start], &self.code[start..start + length]);
        self.tokens.push(Token { gap, text, start });
        self.at = start + length;
    }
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
