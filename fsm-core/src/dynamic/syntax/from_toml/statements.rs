//! This module hands a text to the TOML parser one statement at a time.
//!
//! The parser takes a slice of tokens, and a token is 24 bytes. Those of a whole file would take up
//! to 24 times the memory of the text, and those of one header or key nearly always take very little.

use crate::dynamic::prelude::*;
use crate::dynamic::syntax::limits::MAX_DEPTH;
use std::borrow::Cow;
use toml_parser::decoder::Encoding;
use toml_parser::lexer::{Token, TokenKind};
use toml_parser::parser::{EventReceiver, RecursionGuard, ValidateWhitespace, parse_document};
use toml_parser::{ErrorSink, Raw, Source, Span};

pub(super) struct Statements<'a> {
    text: &'a str,
    /// The number of tokens in the longest statement.
    longest: usize,
}

impl<'a> Statements<'a> {
    /// Measures a text, or gives the offset where it is nested too deeply.
    pub(super) fn new(text: &'a str) -> Result<Self, usize> {
        let (mut nesting, mut length, mut longest) = (Nesting::default(), 0, 0);
        for token in Source::new(text).lex() {
            length += 1;
            longest = longest.max(length);
            if nesting.ends_statement(token) {
                length = 0;
            }
            if nesting.brackets + nesting.dots > MAX_DEPTH {
                return Err(token.span().start());
            }
        }
        Ok(Self { text, longest })
    }

    pub(super) fn parse(&self, receiver: &mut dyn EventReceiver, errors: &mut dyn ErrorSink) {
        let source = Source::new(self.text);
        let mut receiver = ValidateWhitespace::new(receiver, source);
        let (mut nesting, mut tokens) = (Nesting::default(), Vec::with_capacity(self.longest));
        for token in source.lex() {
            tokens.push(token);
            if nesting.ends_statement(token) {
                // Brackets that do not match, as in `[}[}[}`, nest further than `Nesting` counts.
                let mut guarded = RecursionGuard::new(&mut receiver, MAX_DEPTH as u32);
                parse_document(&tokens, &mut guarded, errors);
                tokens.clear();
            }
        }
    }
}

#[derive(Default)]
struct Nesting {
    brackets: usize,
    /// These are counted apart, so that a stray `}` does not end the list that it is in.
    square_brackets: usize,
    /// Those in the key that is being read.
    dots: usize,
}

impl Nesting {
    fn ends_statement(&mut self, token: Token) -> bool {
        let kind = token.kind();
        match kind {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                self.brackets += 1;
                self.square_brackets += usize::from(kind == TokenKind::LeftSquareBracket);
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                let is_square = usize::from(kind == TokenKind::RightSquareBracket);
                self.brackets = self.brackets.saturating_sub(1);
                self.square_brackets = self.square_brackets.saturating_sub(is_square);
            }
            TokenKind::Dot => self.dots += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => self.dots = 0,
            _ => {}
        }
        let is_outside = self.brackets == 0 && self.square_brackets == 0;
        kind == TokenKind::Eof || kind == TokenKind::Newline && is_outside
    }
}

/// A key or scalar as it was written, for the parser to decode.
pub(super) fn raw(text: &str, span: Span, encoding: Option<Encoding>) -> Raw<'_> {
    Raw::new_unchecked(text.get(span.start()..span.end()).unwrap_or_default(), encoding, span)
}

pub(super) fn decode_key<'a>(raw: Raw<'a>, errors: &mut dyn ErrorSink) -> Cow<'a, str> {
    let mut name = Cow::Borrowed("");
    raw.decode_key(&mut name, errors);
    name
}
