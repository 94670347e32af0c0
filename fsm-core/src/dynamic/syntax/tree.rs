//! This module defines the tree that every format is parsed into, so that one reader serves all.

use crate::dynamic::prelude::*;
use crate::dynamic::report::Offset;
use std::borrow::Cow;

pub(super) const MAX_DEPTH: usize = 16;
pub(super) const TOO_DEEP: &str = "this is nested more than 16 levels deep; a machine needs only 5";

#[derive(Clone)]
pub(in crate::dynamic) struct Value<'a> {
    pub(in crate::dynamic) at: Offset,
    pub(in crate::dynamic) kind: Kind<'a>,
}

#[derive(Clone)]
pub(in crate::dynamic) enum Kind<'a> {
    Text(Cow<'a, str>),
    Number(String),
    Flag(bool),
    List(Vec<Value<'a>>),
    /// In the order that it was written.
    Table(Vec<Entry<'a>>),
    /// `null`, `None` or `()`.
    Nothing,
    /// Null, `()` or a word without quotes, which look alike when the text is out of sight.
    Unit,
    /// RON's `Name()`: an empty table where one fits, and elsewhere a word without quotes.
    EmptyStruct,
    /// Something that no machine has a use for, described.
    Other(&'static str),
}

#[derive(Clone)]
pub(in crate::dynamic) struct Entry<'a> {
    pub(in crate::dynamic) at: Offset,
    pub(in crate::dynamic) key: Cow<'a, str>,
    pub(in crate::dynamic) value: Value<'a>,
}
