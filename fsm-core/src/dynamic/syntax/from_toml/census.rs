//! This module holds a TOML text to the limits without building its tree. A state or group may be
//! named any number of times, in headers, dotted keys and inline tables.

use super::statements::Statements;
use super::walk::walk;
use crate::dynamic::read::Tally;
use crate::dynamic::report::{Offset, Report};
use crate::dynamic::syntax::limits::{MAX_DECLARED, SECTIONS, needs_tally, too_many};
use crate::dynamic::syntax::walk::Found;
use std::borrow::Cow;
use std::collections::HashSet;

#[derive(Default)]
struct Section<'a> {
    names: HashSet<Cow<'a, str>>,
    first_excess: Offset,
}

pub(super) fn is_within_limits(text: &str, statements: &Statements, report: &mut Report) -> bool {
    let mut sections = SECTIONS.map(|name| (name, Section::default()));
    let mut tally = needs_tally(text).then(Tally::default);
    let is_toml = walk(text, statements, &mut |path, at, found| {
        if let ([outer, key], Found::Key) = (path, found) {
            for (_, section) in sections.iter_mut().filter(|(name, _)| name == outer) {
                section.names.insert(key.clone());
                if section.names.len() > MAX_DECLARED {
                    section.first_excess = section.first_excess.or(at);
                }
            }
        }
        if let Some(tally) = &mut tally {
            tally.note(path, at, found);
        }
        true
    });
    if let Some((name, section)) = sections.iter().find(|(_, it)| it.first_excess.is_some()) {
        too_many(name, section.names.len(), section.first_excess, report);
        return false;
    }
    // After a syntax error, transitions may have been put down to the wrong state.
    tally.filter(|_| is_toml).is_none_or(|tally| tally.check(report).is_some())
}
