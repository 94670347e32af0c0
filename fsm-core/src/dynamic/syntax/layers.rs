//! This module builds the tree of a JSON or RON text, one layer at a time.
//!
//! Both libraries can give a value as a `RawValue`, which is a slice of the text and so knows its
//! offset. A list or table is parsed into the slices of its values, and each slice is then parsed
//! in turn. The work is the length of the text times its depth, and the depth has a limit.

use super::limits::{MAX_DECLARED, SECTIONS, has_room_for_too_many, needs_tally, too_many};
use super::tree::{Entry, Kind, Value};
use super::walk::{Found, Visit};
use crate::dynamic::prelude::*;
use crate::dynamic::read::Tally;
use crate::dynamic::report::{Offset, Report};
use std::borrow::Cow;

/// A value whose own values are still text.
pub(super) struct Layer<'a> {
    pub(super) at: Offset,
    pub(super) name: Option<&'a str>,
    pub(super) content: Content<'a>,
}

pub(super) enum Content<'a> {
    Complete(Kind<'a>),
    List(Vec<&'a str>),
    Table(Vec<RawEntry<'a>>),
}

pub(super) struct RawEntry<'a> {
    pub(super) at: Offset,
    pub(super) key: Cow<'a, str>,
    pub(super) value: &'a str,
}

/// A text in one format, which has passed the [`Survey`](super::survey::Survey).
pub(super) trait Document<'a> {
    /// Parses the outermost layer of a slice of the text, or reports why it cannot.
    fn layer(&self, slice: &'a str, report: &mut Report) -> Option<Layer<'a>>;
}

/// Where a slice of a text begins.
pub(super) fn offset(text: &str, slice: &str) -> Offset {
    slice.as_ptr().addr().checked_sub(text.as_ptr().addr())
}

pub(super) fn tree<'a>(
    document: &impl Document<'a>,
    text: &'a str,
    report: &mut Report,
) -> Option<Value<'a>> {
    let root = document.layer(text, report)?;
    if let Content::Table(entries) = &root.content {
        let is_suspect = |entry: &&RawEntry| {
            SECTIONS.contains(&&*entry.key) && has_room_for_too_many(entry.value)
        };
        for entry in entries.iter().filter(is_suspect) {
            let Content::Table(declared) = document.layer(entry.value, report)?.content else {
                continue;
            };
            if let Some(excess) = declared.get(MAX_DECLARED) {
                too_many(&entry.key, declared.len(), excess.at, report);
                return None;
            }
        }
    }
    if needs_tally(text) {
        let mut tally = Tally::default();
        let visit: &mut Visit = &mut |path, at, found| tally.note(path, at, found);
        walk(document, &root, &mut Vec::new(), visit, report)?;
        tally.check(report)?;
    }
    complete(document, root, report)
}

fn walk<'a>(
    document: &impl Document<'a>,
    layer: &Layer<'a>,
    path: &mut Vec<Cow<'a, str>>,
    visit: &mut Visit<'_, 'a>,
    report: &mut Report,
) -> Option<()> {
    match &layer.content {
        Content::Complete(kind) => _ = visit(path, layer.at, Found::Scalar(kind)),
        Content::List(slices) => {
            for slice in slices {
                let item = document.layer(slice, report)?;
                visit(path, item.at, Found::Item);
                walk(document, &item, path, visit, report)?;
            }
        }
        Content::Table(entries) => {
            for RawEntry { at, key, value } in entries {
                path.push(key.clone());
                if visit(path, *at, Found::Key) && Tally::may_count(path, value) {
                    walk(document, &document.layer(value, report)?, path, visit, report)?;
                }
                path.pop();
            }
        }
    }
    Some(())
}

fn complete<'a>(
    document: &impl Document<'a>,
    Layer { at, name, content }: Layer<'a>,
    report: &mut Report,
) -> Option<Value<'a>> {
    let mut parse = |slice| complete(document, document.layer(slice, report)?, report);
    // Collecting into an `Option` would lose the length, and leave room for four values or more.
    let kind = match content {
        Content::Complete(kind) => kind,
        Content::List(slices) => {
            let mut items = Vec::with_capacity(slices.len());
            for slice in slices {
                items.push(parse(slice)?);
            }
            Kind::List(items)
        }
        Content::Table(raw_entries) => {
            let mut entries = Vec::with_capacity(raw_entries.len());
            for RawEntry { at, key, value } in raw_entries {
                entries.push(Entry { at, key, value: parse(value)? });
            }
            Kind::Table(entries)
        }
    };
    Some(Value { at, kind, name })
}
