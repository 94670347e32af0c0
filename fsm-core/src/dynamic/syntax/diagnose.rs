//! This module reports a syntax error in any format, and names a lookalike character in it.

use crate::dynamic::prelude::*;
use crate::dynamic::report::{Offset, Report};
use core::fmt::Display;

/// Word processors and input methods swap in characters that are hard to tell from these.
pub(super) const LOOKALIKES: [(&str, &str); 9] = [
    ("\u{A0}\u{3000}", "space"),
    ("“”‘’＂", "`\"`"),
    ("，、", "`,`"),
    ("：", "`:`"),
    ("＝", "`=`"),
    ("【［", "`[`"),
    ("】］", "`]`"),
    ("｛", "`{`"),
    ("｝", "`}`"),
];

/// Reports a parser's error, and names a lookalike character if the bad word has one.
pub(super) fn syntax_error(
    text: &str,
    at: Offset,
    format: &str,
    cause: impl Display,
    report: &mut Report,
) {
    let rest = at.and_then(|offset| text.get(offset..)).unwrap_or_default();
    let mut word = rest.chars().take(40).take_while(|&c| !c.is_ascii_whitespace() && c != '#');
    let lookalike = word.find_map(|c| Some((c, LOOKALIKES.iter().find(|l| l.0.contains(c))?.1)));
    let advice = lookalike.map_or_else(String::new, |(typed, plain)| {
        format!("; replace `{typed}` (U+{:04X}) with a plain {plain}", u32::from(typed))
    });
    report.add(at, format_args!("invalid {format}: {cause}{advice}"));
}

/// The offset of a line, which parsers count from 1.
pub(super) fn line_start(text: &str, line: usize) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
}
