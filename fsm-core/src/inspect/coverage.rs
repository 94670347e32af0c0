//! This module finds the rows that never fired, and words the failure of a coverage test.

use super::description::{Description, Row, Source, TypeIndex};
use super::journal::Journal;
use crate::table::row::write_outcome;
use std::collections::BTreeMap;
use std::fmt;
use std::string::{String, ToString};
use std::vec::Vec;

pub(crate) struct Coverage {
    pub(super) description: Description,
    /// How often each row fired. A type that was never recorded has no counts.
    pub(super) counts: Option<Vec<u64>>,
}

impl Coverage {
    /// The positions of the rows that never fired.
    pub(super) fn unfired(&self) -> impl Iterator<Item = usize> {
        let rows = 0..self.description.rows.len();
        rows.filter(|&row| self.counts.as_ref().is_none_or(|counts| counts[row] == 0))
    }

    pub(crate) fn unfired_texts(&self) -> Vec<String> {
        let text = |row: usize| RowText(&self.description, &self.description.rows[row]).to_string();
        self.unfired().map(text).collect()
    }

    #[track_caller]
    pub(crate) fn assert_complete(&self) {
        let (Description { name, rows, source, .. }, unfired) =
            (&self.description, self.unfired_texts());
        let hint = match (&self.counts, source) {
            (Some(_), _) => String::new(),
            (None, Source::Derived(_)) => {
                std::format!("\nno step of `{name}` was passed to this recorder's `record`")
            }
            #[cfg(feature = "dynamic")]
            (None, Source::Loaded(_)) => {
                std::format!("\nno agent of `{name}` was run through `recorded` with this recorder")
            }
        };
        assert!(
            unfired.is_empty(),
            "{} of the {} rows of `{name}` never fired:\n  {}{hint}",
            unfired.len(),
            rows.len(),
            unfired.join("\n  "),
        );
    }
}

/// How often each row fired, in all the charts that one file has had.
pub(super) struct SharedCounts(BTreeMap<RowKey, u64>);

/// A row's text, and how many earlier rows have the same.
type RowKey = (String, usize);

impl SharedCounts {
    pub(super) fn of(journal: &Journal, family: TypeIndex) -> Self {
        let mut counts = BTreeMap::new();
        for member in journal.types.iter().filter(|it| it.family == family) {
            for (key, count) in row_keys(&member.description).zip(&member.totals.rows) {
                *counts.entry(key).or_default() += count;
            }
        }
        Self(counts)
    }

    pub(super) fn of_rows(&self, description: &Description) -> Vec<u64> {
        row_keys(description).map(|key| self.0.get(&key).copied().unwrap_or(0)).collect()
    }
}

fn row_keys(description: &Description) -> impl Iterator<Item = RowKey> {
    let mut seen = BTreeMap::<String, usize>::new();
    description.rows.iter().map(move |row| {
        let text = RowText(description, row).to_string();
        let earlier = *seen.entry(text.clone()).and_modify(|count| *count += 1).or_default();
        (text, earlier)
    })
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
