//! Turns bytes in any of the three formats into one tree, whose values know their positions.

mod cursor;
mod from_serde;
mod from_toml;
mod toml_slips;

pub(super) use from_serde::deserialize;

use super::prelude::*;
use super::report::Report;
use core::fmt::Display;
use std::borrow::Cow;
use std::path::Path;

pub(super) const MOST_BYTES: usize = 16 << 20;
const MOST_LEVELS: usize = 16;
const TOO_DEEP: &str = "this is nested more than 16 levels deep; a machine needs only 5";
pub(super) const EMPTY: &str =
    "this file is empty; a machine needs `version`, `initial` and `states`";

/// An offset into the text, if there is a text.
pub(super) type At = Option<usize>;

#[derive(Clone)]
pub(super) struct Value<'a> {
    pub(super) at: At,
    pub(super) kind: Kind<'a>,
}

#[derive(Clone)]
pub(super) enum Kind<'a> {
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
pub(super) struct Entry<'a> {
    pub(super) at: At,
    pub(super) key: Cow<'a, str>,
    pub(super) value: Value<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Format {
    Toml,
    Json,
    Ron,
}

impl Format {
    pub(super) fn of(path: &Path) -> Self {
        match path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("json") => Self::Json,
            Some(extension) if extension.eq_ignore_ascii_case("ron") => Self::Ron,
            _ => Self::Toml,
        }
    }
}

/// Gives no tree if it reports a problem: what follows a syntax error is only a guess.
pub(super) fn parse<'a>(bytes: &'a [u8], format: Format, report: &mut Report) -> Option<Value<'a>> {
    let text = decode(bytes).map_err(|(at, cause)| report.add(at, cause)).ok()?;
    match format {
        Format::Toml => from_toml::parse(text, report),
        Format::Json => from_serde::parse_json(text, report),
        Format::Ron => from_serde::parse_ron(text, report),
    }
}

/// Word processors and input methods swap in characters that are hard to tell from these.
const LOOKALIKES: [(&str, &str); 9] = [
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
fn syntax_error(text: &str, at: At, format: &str, cause: impl Display, report: &mut Report) {
    let rest = at.and_then(|offset| text.get(offset..)).unwrap_or_default();
    let mut word = rest.chars().take(40).take_while(|&c| !c.is_ascii_whitespace() && c != '#');
    let lookalike = word.find_map(|c| Some((c, LOOKALIKES.iter().find(|l| l.0.contains(c))?.1)));
    let advice = lookalike.map_or_else(String::new, |(typed, plain)| {
        format!("; replace `{typed}` (U+{:04X}) with a plain {plain}", u32::from(typed))
    });
    report.add(at, format_args!("invalid {format}: {cause}{advice}"));
}

/// Editors do not show a byte order mark, so columns do not count it.
pub(super) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)
}

fn decode(bytes: &[u8]) -> Result<&str, (At, &'static str)> {
    const START: At = Some(0);
    if bytes.len() > MOST_BYTES {
        return Err((None, "this file is larger than the limit of 16 MiB"));
    }
    let bytes = without_mark(bytes);
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            Err((START, "this file is UTF-32; save it as UTF-8"))
        }
        [0xFF, 0xFE, ..]
        | [0xFE, 0xFF, ..]
        | [1..=0x7F, 0, 1..=0x7F, 0, ..]
        | [0, 1..=0x7F, 0, 1..=0x7F, ..] => Err((START, "this file is UTF-16; save it as UTF-8")),
        _ => core::str::from_utf8(bytes).map_err(|error| {
            let cause = "this is not UTF-8; the file may be GBK or Latin-1, so save it as UTF-8";
            (Some(error.valid_up_to()), cause)
        }),
    }?;
    if text.trim().is_empty() { Err((START, EMPTY)) } else { Ok(text) }
}
