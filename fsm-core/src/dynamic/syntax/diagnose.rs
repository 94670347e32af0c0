//! This module reports a syntax error in any format, and names common causes of one.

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

/// Reports a parser's error, with advice if the cause is a common one.
pub(super) fn syntax_error(
    text: &str,
    at: Offset,
    format: &str,
    cause: impl Display,
    report: &mut Report,
) {
    let advice = at.and_then(|at| text.split_at_checked(at)).and_then(advice);
    let advice = advice.map_or_else(String::new, |advice| format!("; {advice}"));
    report.add(at, format_args!("invalid {format}: {cause}{advice}"));
}

fn advice((before, rest): (&str, &str)) -> Option<String> {
    if rest.starts_with("```") {
        return Some("this line is a Markdown code fence, so remove it".to_owned());
    }
    if before.ends_with('\r') && !rest.starts_with('\n') {
        return Some("save the file with LF or CRLF line ends".to_owned());
    }
    let mut word = rest.chars().take(40).take_while(|&c| !c.is_ascii_whitespace() && c != '#');
    let (typed, plain) =
        word.find_map(|c| Some((c, LOOKALIKES.iter().find(|l| l.0.contains(c))?.1)))?;
    Some(format!("replace `{typed}` (U+{:04X}) with a plain {plain}", u32::from(typed)))
}

/// The offset of a line, which parsers count from 1.
pub(super) fn line_start(text: &str, line: usize) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
}
