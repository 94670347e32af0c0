//! This module turns bytes in TOML, JSON or RON into one tree, whose values know their offsets.

mod diagnose;
mod from_json;
mod from_ron;
mod from_serde;
mod from_toml;
mod layers;
mod limits;
mod survey;
mod tree;
mod walk;

pub(super) use limits::{MAX_BYTES, MAX_DECLARED, MAX_DEPTH, too_many};
pub(super) use tree::{Entry, Kind, Value};
pub(super) use walk::Found;

use super::report::{Offset, Report};
use serde::de::{DeserializeSeed, Deserializer};
use std::path::Path;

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
    let tree = match format {
        Format::Toml => from_toml::parse(text, report),
        Format::Json => from_json::parse(text, report),
        Format::Ron => from_ron::parse(text, report),
    };
    tree.map(without_schema)
}

/// Builds a tree that has no offsets, from a user's own deserializer.
pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Value<'static>, D::Error> {
    from_serde::Builder::new(None).deserialize(from).map(without_schema)
}

/// The key `$schema` is for an editor, and is no part of the machine.
fn without_schema(mut tree: Value<'_>) -> Value<'_> {
    if let Kind::Table(entries) = &mut tree.kind {
        entries.retain(|entry| entry.key != "$schema");
    }
    tree
}

/// Editors do not show a byte order mark, so columns do not count it.
pub(super) fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)
}

fn decode(bytes: &[u8]) -> Result<&str, (Offset, &'static str)> {
    const START: Offset = Some(0);
    if bytes.len() > MAX_BYTES {
        return Err((None, limits::TOO_LARGE));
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
