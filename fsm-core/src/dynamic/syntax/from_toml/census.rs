//! This module counts the states and groups of a TOML text without building its tree. Each may be
//! named any number of times, in headers, dotted keys and inline tables.

use super::statements::{Statements, decode_key, raw};
use crate::dynamic::prelude::*;
use crate::dynamic::report::Report;
use crate::dynamic::syntax::limits::{MAX_DECLARED, SECTIONS, too_many};
use std::borrow::Cow;
use std::collections::HashSet;
use toml_parser::decoder::Encoding;
use toml_parser::parser::EventReceiver;
use toml_parser::{ErrorSink, Span};

pub(super) fn is_within_limit(text: &str, statements: &Statements, report: &mut Report) -> bool {
    let mut census = Census { text, ..Census::default() };
    statements.parse(&mut census, &mut ());
    let mut sections = SECTIONS.into_iter().zip(census.sections);
    let Some((name, section)) = sections.find(|(_, it)| it.first_excess.is_some()) else {
        return true;
    };
    too_many(name, section.names.len(), section.first_excess, report);
    false
}

#[derive(Default)]
struct Section<'a> {
    names: HashSet<Cow<'a, str>>,
    first_excess: Option<usize>,
}

#[derive(Default)]
struct Census<'a> {
    text: &'a str,
    /// The keys from the top of the file down to the latest.
    path: Vec<Cow<'a, str>>,
    /// For the header and each inline table that is open, how much of the path leads to it.
    tables: Vec<usize>,
    is_after_dot: bool,
    sections: [Section<'a>; SECTIONS.len()],
}

impl EventReceiver for Census<'_> {
    fn std_table_open(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.tables.clear();
    }

    fn std_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.tables.push(self.path.len());
    }

    fn array_table_open(&mut self, span: Span, errors: &mut dyn ErrorSink) {
        self.std_table_open(span, errors);
    }

    fn array_table_close(&mut self, span: Span, errors: &mut dyn ErrorSink) {
        self.std_table_close(span, errors);
    }

    fn inline_table_open(&mut self, _: Span, _: &mut dyn ErrorSink) -> bool {
        self.tables.push(self.path.len());
        true
    }

    fn inline_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.path.truncate(self.tables.pop().unwrap_or(0));
    }

    fn key_sep(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.is_after_dot = true;
    }

    fn simple_key(&mut self, span: Span, encoding: Option<Encoding>, errors: &mut dyn ErrorSink) {
        if !core::mem::take(&mut self.is_after_dot) {
            self.path.truncate(self.tables.last().copied().unwrap_or(0));
        }
        let key = decode_key(raw(self.text, span, encoding), errors);
        if let Some(position) = SECTIONS.iter().position(|&name| self.path == [name]) {
            let section = &mut self.sections[position];
            section.names.insert(key.clone());
            if section.names.len() > MAX_DECLARED {
                section.first_excess.get_or_insert(span.start());
            }
        }
        self.path.push(key);
    }
}
