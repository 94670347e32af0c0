//! This module takes values of an expected kind out of the syntax tree. It reports any other kind,
//! and keys that are unknown or repeated.

use super::prelude::*;
use super::report::Report;
use super::syntax::{Entry, Kind, Value};
use super::wording::{Quoted, suggestion};

/// TOML spreads these over many headers, so one may be misspelt while others are right.
const SPREAD_KEYS: [&str; 3] = ["states", "groups", "transitions"];

/// Other words for a key. By spelling alone, `when` would be taken for `then`, and `to` for `do`.
const SYNONYMS: [(&str, &str); 7] = [
    ("when", "if"),
    ("to", "then"),
    ("target", "then"),
    ("event", "on"),
    ("actions", "do"),
    ("or", "any"),
    ("states", "members"),
];

impl<'a> Value<'a> {
    pub(super) fn text(&self, expected: &str, report: &mut Report) -> Option<&str> {
        match &self.kind {
            Kind::Text(text) => Some(text),
            _ => self.mismatch(expected, report),
        }
    }

    pub(super) fn flag(&self, report: &mut Report) -> Option<bool> {
        match self.kind {
            Kind::Flag(flag) => Some(flag),
            _ => self.mismatch("`true` or `false`", report),
        }
    }

    pub(super) fn list(&self, expected: &str, report: &mut Report) -> &[Value<'a>] {
        match &self.kind {
            Kind::List(items) => items,
            _ => self.mismatch(expected, report).unwrap_or_default(),
        }
    }

    pub(super) fn table(&self, expected: &str, report: &mut Report) -> Option<&[Entry<'a>]> {
        match &self.kind {
            Kind::Table(entries) => Some(entries),
            Kind::Nothing | Kind::Unit | Kind::EmptyStruct => Some(&[]),
            _ => self.mismatch(expected, report),
        }
    }

    pub(super) fn mismatch<T>(&self, expected: &str, report: &mut Report) -> Option<T> {
        report.add(self.at, format_args!("expected {expected}, but found {}", self.description()));
        None
    }

    /// What it is, for a message.
    pub(super) fn description(&self) -> String {
        let fixed = match &self.kind {
            Kind::Text(text) => return format!("the text {}", Quoted(text)),
            Kind::Number(number) => return format!("the number {}", Quoted(number)),
            Kind::Flag(flag) => return format!("`{flag}`"),
            Kind::List(_) => "a list",
            Kind::Table(_) => "a table",
            Kind::Nothing => "nothing",
            Kind::Unit => "null, or a word without quotes",
            Kind::Word | Kind::EmptyStruct => "a word without quotes",
            Kind::Other(description) => *description,
        };
        fixed.to_owned()
    }
}

pub(super) struct Fields<'v, 'a, const N: usize> {
    /// The value of each key that was asked for.
    pub(super) values: [Option<&'v Value<'a>>; N],
    /// Whether an entry was left unread.
    pub(super) has_unread_keys: bool,
}

/// Sorts a table's entries under the keys that it may have. Advice names only the first `offered`.
pub(super) fn fields<'v, 'a, const N: usize>(
    entries: impl IntoIterator<Item = &'v Entry<'a>>,
    keys: [&'static str; N],
    offered: usize,
    report: &mut Report,
) -> Fields<'v, 'a, N> {
    let position = |key: &str| keys.iter().position(|&known| known == key);
    let mut values = [None; N];
    let mut has_unread_keys = false;
    let mut misspelt = Vec::new();
    for entry in entries {
        match position(&entry.key) {
            Some(key) if values[key].is_some() => {
                report.add(entry.at, format_args!("`{}` is given twice; remove one", entry.key));
                has_unread_keys = true;
            }
            Some(key) => values[key] = Some(&entry.value),
            None => misspelt.push(entry),
        }
    }
    // A misspelt key stands in for the one that was meant, so that one typo makes one problem.
    for (nth, entry) in misspelt.into_iter().enumerate() {
        let absent =
            keys.into_iter().zip(values).take(offered).filter(|(_, value)| value.is_none());
        let absent: Vec<&str> = absent.map(|(key, _)| key).collect();
        let synonym = SYNONYMS
            .into_iter()
            .find(|(word, key)| entry.key.eq_ignore_ascii_case(word) && absent.contains(key));
        let meant = if let Some((_, meant)) = synonym {
            let key = Quoted(&entry.key);
            report.add(entry.at, format_args!("unknown key {key}; did you mean `{meant}`?"));
            Some(meant)
        } else if let Some(advice) =
            (nth < N).then(|| advice(&entry.key, &keys[..offered], &absent)).flatten()
        {
            report.add(entry.at, format_args!("unknown key {}; {advice}", Quoted(&entry.key)));
            fsm_graph::closest(entry.key.trim(), absent)
        } else {
            report.unknown(entry.at, "key", &entry.key, absent.iter().copied());
            None
        };
        match meant.and_then(position) {
            Some(key) => values[key] = Some(&entry.value),
            None => has_unread_keys = true,
        }
    }
    let values = values.map(|value| value.filter(|value| !matches!(value.kind, Kind::Nothing)));
    Fields { values, has_unread_keys }
}

/// What to do about an unknown key, if there is more to say than which keys are absent.
fn advice(typed: &str, keys: &[&str], absent: &[&str]) -> Option<String> {
    let spread = keys.iter().filter(|key| SPREAD_KEYS.contains(key));
    // "Use `allow`" would read as a way to permit the key.
    let is_extra = matches!(absent, [] | ["allow"]);
    suggestion(typed, absent.iter().chain(spread).copied())
        .or_else(|| is_extra.then(|| "remove it".to_owned()))
}
