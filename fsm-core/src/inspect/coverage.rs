//! This module finds the rows that never fired, and words the failure of a coverage test.

use super::description::{Description, Row};
use super::totals::Totals;
use crate::table::row::write_outcome;
use std::fmt::{self, Write};
use std::format;
use std::string::String;
use std::vec::Vec;

/// The positions of the rows that never fired. A type that was never recorded has no totals.
pub(super) fn unfired(row_count: usize, totals: Option<&Totals>) -> Vec<usize> {
    (0..row_count).filter(|&row| totals.is_none_or(|totals| totals.rows[row] == 0)).collect()
}

/// A list of the rows that never fired, unless every row has.
pub(super) fn shortfall(description: &Description, totals: Option<&Totals>) -> Option<String> {
    let Description { name, rows, .. } = description;
    let unfired = unfired(rows.len(), totals);
    unfired.first()?;
    let mut message =
        format!("{} of the {} rows of `{name}` never fired:", unfired.len(), rows.len());
    for row in unfired {
        let _ = write!(message, "\n  {}", RowText(description, &rows[row]));
    }
    if totals.is_none() {
        let _ = write!(message, "\nno step of `{name}` was passed to this recorder's `record`");
    }
    Some(message)
}

/// Displays a row as a [`Row`](crate::Row) of a table does.
struct RowText<'a>(&'a Description, &'a Row);

impl fmt::Display for RowText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(description, row) = *self;
        write!(f, "{}: {}", description.name_of(row.owner), row.label)?;
        let targets = description.targets(row);
        if targets.is_empty() {
            return Ok(());
        }
        f.write_str(" => ")?;
        write_outcome(f, row.effect.on_stack(), targets.iter())
    }
}
