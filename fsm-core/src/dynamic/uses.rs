//! This module lists the places where a file names an action, a decision or an event. Reading
//! collects them, and binding looks them up in a registry.

use super::prelude::*;
use super::report::Offset;
use super::syntax::{Entry, Kind, Value};
use core::fmt::{self, Display};
use fsm_graph::Owner;

/// The key that holds the name, in a table whose other keys are arguments.
pub(super) const USE: &str = "use";

/// A model's actions and decisions are positions in these lists.
#[derive(Default)]
pub(super) struct Uses<'t> {
    pub(super) actions: Vec<Use<'t>>,
    pub(super) decisions: Vec<Use<'t>>,
    pub(super) events: Vec<Use<'t>>,
}

#[derive(Clone, Copy)]
pub(super) struct Use<'t> {
    pub(super) name: &'t str,
    pub(super) at: Offset,
    pub(super) owner: Owner,
    /// The table that it was written as, or nothing for a bare name.
    pub(super) table: &'t [Entry<'t>],
}

impl<'t> Use<'t> {
    pub(super) fn arguments(&self) -> impl Iterator<Item = &'t Entry<'t>> + use<'t> {
        self.table.iter().filter(|entry| entry.key != USE)
    }
}

/// `sees`, or `play(clip = "growl")`.
impl Display for Use<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        let mut given = self.arguments().filter(|entry| is_given(entry)).peekable();
        if given.peek().is_some() { write_entries(f, ["(", ")"], given) } else { Ok(()) }
    }
}

/// A key whose value is `null` or `None` counts as left out.
pub(super) fn is_given(entry: &Entry) -> bool {
    !matches!(entry.value.kind, Kind::Nothing)
}

fn write_entries<'t>(
    f: &mut fmt::Formatter<'_>,
    [open, close]: [&str; 2],
    entries: impl Iterator<Item = &'t Entry<'t>>,
) -> fmt::Result {
    f.write_str(open)?;
    for (position, entry) in entries.enumerate() {
        write!(f, "{}{} = ", if position == 0 { "" } else { ", " }, entry.key)?;
        write_value(f, &entry.value)?;
    }
    f.write_str(close)
}

fn write_value(f: &mut fmt::Formatter<'_>, value: &Value) -> fmt::Result {
    match &value.kind {
        Kind::Word | Kind::EmptyStruct => write!(f, "{:?}", value.name.unwrap_or_default()),
        Kind::Text(text) => write!(f, "{:?}", &**text),
        // JSON and RON have dropped the `.0` of a whole number by now, and TOML has not.
        Kind::Number(number) => f.write_str(number.strip_suffix(".0").unwrap_or(number)),
        Kind::Flag(flag) => write!(f, "{flag}"),
        Kind::List(items) => {
            write!(f, "{}[", value.name.unwrap_or_default())?;
            for (position, item) in items.iter().enumerate() {
                f.write_str(if position == 0 { "" } else { ", " })?;
                write_value(f, item)?;
            }
            f.write_str("]")
        }
        Kind::Table(entries) => {
            f.write_str(value.name.unwrap_or_default())?;
            write_entries(f, ["{", "}"], entries.iter().filter(|entry| is_given(entry)))
        }
        Kind::Nothing | Kind::Unit | Kind::Other(_) => f.write_str("null"),
    }
}
