//! This module words the parts that messages share: quoted names, lists and suggested spellings.

use super::prelude::*;
use crate::table::text::OneLine;
use core::fmt::{self, Display, Write};

const MAX_QUOTED_CHARS: usize = 80;
pub(super) const MAX_LISTED_NAMES: usize = 12;

pub(super) fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    let meant = fsm_graph::closest(typed.trim(), known)?;
    let only_case_differs = meant.to_lowercase() == typed.to_lowercase();
    let cause = if only_case_differs { "letter case matters: " } else { "" };
    Some(format!("{cause}did you mean {}?", Quoted(meant)))
}

/// `` `a`, `b` or `c` ``, cut short if it is long.
pub(super) fn list<'a>(names: impl ExactSizeIterator<Item = &'a str>, conjunction: &str) -> String {
    let unlisted = names.len().saturating_sub(MAX_LISTED_NAMES);
    let mut items: Vec<String> =
        names.take(MAX_LISTED_NAMES).map(|n| Quoted(n).to_string()).collect();
    items.extend((unlisted > 0).then(|| format!("{unlisted} more")));
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A user's word in backticks, kept to one short line.
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(MAX_QUOTED_CHARS) {
            Some((cut, _)) => write!(OneLine(f), "`{}...`", &self.0[..cut]),
            None => write!(OneLine(f), "`{}`", self.0),
        }
    }
}
