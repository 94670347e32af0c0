//! This module defines the tree that every format is parsed into, so that one reader serves all.

use crate::dynamic::prelude::*;
use crate::dynamic::report::Offset;
use std::borrow::Cow;

#[derive(Clone)]
pub(in crate::dynamic) struct Value<'a> {
    pub(in crate::dynamic) at: Offset,
    pub(in crate::dynamic) kind: Kind<'a>,
    /// The name of a RON struct or enum variant. `Fire` is a `Word`, `Fire()` an `EmptyStruct`,
    /// `Fire(3)` a `List` and `Fire(heat: 3)` a `Table`. `Some(x)` is just `x`.
    pub(in crate::dynamic) name: Option<&'a str>,
}

impl<'a> Value<'a> {
    pub(in crate::dynamic) fn new(at: Offset, kind: Kind<'a>) -> Self {
        Self { at, kind, name: None }
    }
}

#[derive(Clone)]
pub(in crate::dynamic) enum Kind<'a> {
    /// A string, or a RON character.
    Text(Cow<'a, str>),
    /// In a form that `str::parse` reads, as an integer if it is one and otherwise as a float.
    Number(Cow<'a, str>),
    Flag(bool),
    /// A list, or a RON tuple.
    List(Vec<Value<'a>>),
    /// In the order that it was written. A RON key that is not a string is given as its text.
    Table(Vec<Entry<'a>>),
    /// `null`, `None` or `()`.
    Nothing,
    /// Null, `()` or a word without quotes, which look alike when the text is out of sight.
    Unit,
    /// A RON name without quotes or brackets, such as a unit variant. See [`Value::name`].
    Word,
    /// RON's `Name()`: an empty table where one fits, and elsewhere a word without quotes.
    EmptyStruct,
    /// Something that no machine has a use for, described.
    Other(&'static str),
}

impl Kind<'_> {
    /// A whole number is written as one, since JSON does not tell `1.0` from `1`.
    pub(super) fn float(number: f64) -> Self {
        let is_short = number == 0.0 || (1e-6..1e16).contains(&number.abs());
        Self::Number(if is_short { format!("{number}") } else { format!("{number:e}") }.into())
    }
}

#[derive(Clone)]
pub(in crate::dynamic) struct Entry<'a> {
    pub(in crate::dynamic) at: Offset,
    pub(in crate::dynamic) key: Cow<'a, str>,
    pub(in crate::dynamic) value: Value<'a>,
}
