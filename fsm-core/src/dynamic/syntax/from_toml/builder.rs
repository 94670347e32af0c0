//! This module puts the keys and values that the TOML parser finds into tables.
//!
//! The parser goes on after an error, so events may be missing or come out of order. The tree is
//! then thrown away, and all that matters is to raise no false alarm about later lines.

use super::statements::{decode_key, raw};
use super::table::{Clash, Key, Origin, Table};
use crate::dynamic::prelude::*;
use crate::dynamic::syntax::tree::{Kind, Value};
use core::mem;
use std::borrow::Cow;
use toml_parser::decoder::{Encoding, ScalarKind};
use toml_parser::parser::EventReceiver;
use toml_parser::{ErrorSink, Raw, Span};

pub(super) struct Builder<'a, 'c> {
    text: &'a str,
    root: Table<'a>,
    section: Section<'a>,
    /// The parts of the dotted key that is being read.
    keys: Vec<Key<'a>>,
    is_after_dot: bool,
    /// The brackets that are open, each with the key that its value will have.
    open: Vec<(Vec<Key<'a>>, Bracket<'a>)>,
    on_clash: &'c mut dyn FnMut(Clash<'a>),
}

/// Where the keys under the latest header go.
enum Section<'a> {
    /// From [`Table::locate`]. To look up long names for each key would take quadratic time.
    Path(Vec<usize>),
    /// The header, which begins at `at`, is unfinished or wrong. Its keys are kept apart, so that
    /// they clash only with each other.
    Apart { at: usize, table: Table<'a> },
}

enum Bracket<'a> {
    List { at: usize, items: Vec<Value<'a>> },
    Table(Table<'a>),
}

type HeaderRule<'a> = fn(&mut Table<'a>, usize, &[Key<'a>], Key<'a>) -> Result<(), Clash<'a>>;

impl<'a, 'c> Builder<'a, 'c> {
    pub(super) fn new(text: &'a str, on_clash: &'c mut dyn FnMut(Clash<'a>)) -> Self {
        Self {
            text,
            root: Table::new(0, Origin::Defined),
            section: Section::Path(Vec::new()),
            keys: Vec::new(),
            is_after_dot: false,
            open: Vec::new(),
            on_clash,
        }
    }

    pub(super) fn finish(self) -> Value<'a> {
        self.root.finish()
    }

    fn open_header(&mut self, at: usize) {
        self.open.clear();
        self.section = Section::Apart { at, table: Table::new(at, Origin::Defined) };
    }

    fn close_header(&mut self, rule: HeaderRule<'a>) {
        let keys = mem::take(&mut self.keys);
        let (&Section::Apart { at, .. }, Some((key, path))) = (&self.section, keys.split_last())
        else {
            return;
        };
        match rule(&mut self.root, at, path, key.clone()) {
            Ok(()) => self.section = Section::Path(self.root.locate(&keys)),
            Err(clash) => (self.on_clash)(clash),
        }
    }

    fn open_bracket(&mut self, bracket: Bracket<'a>) -> bool {
        self.open.push((mem::take(&mut self.keys), bracket));
        true
    }

    fn close_bracket(&mut self) {
        let Some((keys, bracket)) = self.open.pop() else { return };
        self.keys = keys;
        self.add(match bracket {
            Bracket::List { at, mut items } => {
                items.shrink_to_fit();
                Value::new(Some(at), Kind::List(items))
            }
            Bracket::Table(table) => table.finish(),
        });
    }

    fn add(&mut self, value: Value<'a>) {
        let table = match (self.open.last_mut(), &mut self.section) {
            (Some((_, Bracket::List { items, .. })), _) => return items.push(value),
            (Some((_, Bracket::Table(table))), _) | (None, Section::Apart { table, .. }) => {
                Some(table)
            }
            (None, Section::Path(path)) => self.root.follow(path),
        };
        let (Some(table), Some(key)) = (table, self.keys.pop()) else { return };
        if let Err(clash) = table.assign(&self.keys, key, value) {
            (self.on_clash)(clash);
        }
        self.keys.clear();
    }
}

impl EventReceiver for Builder<'_, '_> {
    fn std_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) {
        self.open_header(span.start());
    }

    fn std_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.close_header(Table::define);
    }

    fn array_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) {
        self.open_header(span.start());
    }

    fn array_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.close_header(Table::append);
    }

    fn inline_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        self.open_bracket(Bracket::Table(Table::new(span.start(), Origin::Defined)))
    }

    fn inline_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.close_bracket();
    }

    fn array_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        self.open_bracket(Bracket::List { at: span.start(), items: Vec::new() })
    }

    fn array_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.close_bracket();
    }

    fn key_sep(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.is_after_dot = true;
    }

    fn simple_key(&mut self, span: Span, encoding: Option<Encoding>, errors: &mut dyn ErrorSink) {
        if !mem::take(&mut self.is_after_dot) {
            self.keys.clear();
        }
        let name = decode_key(raw(self.text, span, encoding), errors);
        self.keys.push(Key { at: span.start(), name });
    }

    fn scalar(&mut self, span: Span, encoding: Option<Encoding>, errors: &mut dyn ErrorSink) {
        let kind = scalar(raw(self.text, span, encoding), errors);
        self.add(Value::new(Some(span.start()), kind));
    }
}

pub(super) fn scalar<'a>(raw: Raw<'a>, errors: &mut dyn ErrorSink) -> Kind<'a> {
    let mut decoded = Cow::Borrowed("");
    match raw.decode_scalar(&mut decoded, errors) {
        ScalarKind::String => Kind::Text(decoded),
        ScalarKind::Boolean(flag) => Kind::Flag(flag),
        ScalarKind::DateTime => Kind::Other("a date or a time of day"),
        ScalarKind::Float => number(decoded, 10),
        ScalarKind::Integer(radix) => number(decoded, radix.value()),
    }
}

/// The parser leaves some checks on digits to whoever converts them.
fn number(digits: Cow<'_, str>, radix: u32) -> Kind<'_> {
    let number = match radix {
        10 => digits.parse::<f64>().is_ok().then_some(digits),
        _ => u128::from_str_radix(&digits, radix).ok().map(|whole| whole.to_string().into()),
    };
    number.map_or(Kind::Other("a malformed number"), Kind::Number)
}
