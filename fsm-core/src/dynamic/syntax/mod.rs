//! This module turns bytes in TOML, JSON or RON into one tree, whose values know their offsets.

mod cursor;
mod diagnose;
mod diagnose_toml;
mod from_serde;
mod from_toml;
mod tree;

pub(super) use from_serde::deserialize;
pub(super) use tree::{Entry, Kind, Value};

use super::report::{Offset, Report};
use std::path::Path;

pub(super) const MAX_BYTES: usize = 16 << 20;
pub(super) const EMPTY: &str =
    "this file is empty; a machine needs `version`, `initial` and `states`";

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

/// Editors do not show a byte order mark, so columns do not count it.
pub(super) fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)
}

fn decode(bytes: &[u8]) -> Result<&str, (Offset, &'static str)> {
    const START: Offset = Some(0);
    if bytes.len() > MAX_BYTES {
        return Err((None, "this file is larger than the limit of 16 MiB"));
    }
    let bytes = without_bom(bytes);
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
