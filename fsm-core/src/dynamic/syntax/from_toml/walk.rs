//! This module turns the events of the TOML parser into a [walk](crate::dynamic::syntax::walk).

use super::builder::scalar;
use super::statements::{Statements, decode_key, raw};
use crate::dynamic::prelude::*;
use crate::dynamic::syntax::walk::{Found, Visit};
use std::borrow::Cow;
use toml_parser::decoder::Encoding;
use toml_parser::parser::EventReceiver;
use toml_parser::{ErrorSink, Span};

/// Gives whether the text is free of syntax errors.
pub(super) fn walk<'a>(text: &'a str, statements: &Statements, visit: &mut Visit<'_, 'a>) -> bool {
    let (path, open) = (Vec::new(), Vec::new());
    let mut walker = Walker { text, visit, path, open, header_at: 0, is_after_dot: false };
    let mut is_toml = true;
    statements.parse(&mut walker, &mut |_| is_toml = false);
    is_toml
}

struct Walker<'w, 'v, 'a> {
    text: &'a str,
    visit: &'w mut Visit<'v, 'a>,
    /// The keys from the top of the file down to the latest.
    path: Vec<Cow<'a, str>>,
    /// The header and each bracket that is open, with how much of the path leads to it.
    open: Vec<(Bracket, usize)>,
    header_at: usize,
    is_after_dot: bool,
}

enum Bracket {
    List,
    Table,
}

impl Walker<'_, '_, '_> {
    fn begin_value(&mut self, span: Span) {
        if let Some((Bracket::List, _)) = self.open.last() {
            (self.visit)(&self.path, Some(span.start()), Found::Item);
        }
    }

    fn open_bracket(&mut self, span: Span, bracket: Bracket) -> bool {
        self.begin_value(span);
        self.open.push((bracket, self.path.len()));
        true
    }

    fn close_bracket(&mut self) {
        self.path.truncate(self.open.pop().map_or(0, |(_, length)| length));
    }
}

impl EventReceiver for Walker<'_, '_, '_> {
    fn std_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) {
        self.open.clear();
        self.header_at = span.start();
    }

    fn std_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.open.push((Bracket::Table, self.path.len()));
    }

    fn array_table_open(&mut self, span: Span, errors: &mut dyn ErrorSink) {
        self.std_table_open(span, errors);
    }

    fn array_table_close(&mut self, span: Span, errors: &mut dyn ErrorSink) {
        (self.visit)(&self.path, Some(self.header_at), Found::Item);
        self.std_table_close(span, errors);
    }

    fn inline_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        self.open_bracket(span, Bracket::Table)
    }

    fn inline_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.close_bracket();
    }

    fn array_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        self.open_bracket(span, Bracket::List)
    }

    fn array_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.close_bracket();
    }

    fn key_sep(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.is_after_dot = true;
    }

    fn simple_key(&mut self, span: Span, encoding: Option<Encoding>, errors: &mut dyn ErrorSink) {
        if !core::mem::take(&mut self.is_after_dot) {
            self.path.truncate(self.open.last().map_or(0, |&(_, length)| length));
        }
        self.path.push(decode_key(raw(self.text, span, encoding), errors));
        (self.visit)(&self.path, Some(span.start()), Found::Key);
    }

    fn scalar(&mut self, span: Span, encoding: Option<Encoding>, errors: &mut dyn ErrorSink) {
        self.begin_value(span);
        let kind = scalar(raw(self.text, span, encoding), errors);
        (self.visit)(&self.path, Some(span.start()), Found::Scalar(&kind));
    }
}
