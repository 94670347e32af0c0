//! This module defines what can be wrong with the arguments of an action or a decision, and words it
//! for a designer. Serde builds these errors, and each learns its place on its way out.

use super::prelude::*;
use super::report::{Offset, Report};
use super::uses::Use;
use super::wording::{Quoted, list, suggestion};
use core::fmt::{self, Display};
use serde::de;

type Names = &'static [&'static str];

#[derive(Debug)]
pub(super) struct ArgumentError {
    /// The innermost key or value at fault.
    at: Offset,
    /// The keys that lead to it, from the inside out.
    path: Vec<String>,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Missing(&'static str),
    Unknown(String, Names),
    Repeated(String),
    /// A value is wrong, as this text says.
    Wrong(String),
}

impl ArgumentError {
    fn new(cause: Cause) -> Self {
        Self { at: None, path: Vec::new(), cause }
    }

    pub(super) fn repeated(key: &str) -> Self {
        Self::new(Cause::Repeated(key.to_owned()))
    }

    /// Gives it a place, unless it has a narrower one.
    pub(super) fn at(self, at: Offset) -> Self {
        Self { at: self.at.or(at), ..self }
    }

    pub(super) fn under(mut self, key: &str) -> Self {
        self.path.push(key.to_owned());
        self
    }

    /// The argument to leave out, so that reading can go on to the next problem.
    pub(super) fn culprit(&self) -> Option<&str> {
        match (self.path.last(), &self.cause) {
            (Some(key), _) | (None, Cause::Unknown(key, _) | Cause::Repeated(key)) => Some(key),
            (None, Cause::Missing(_) | Cause::Wrong(_)) => None,
        }
    }

    /// Whether it only says that an argument is missing, which was left out or is misspelt.
    pub(super) fn follows_from(&self, left_out: &[String]) -> bool {
        let (Cause::Missing(missing), []) = (&self.cause, &self.path[..]) else { return false };
        left_out.iter().any(|key| key == missing || fsm_graph::closest(key, [*missing]).is_some())
    }

    pub(super) fn report(&self, place: &Use, report: &mut Report) {
        let path = |last: Option<&str>| {
            let keys: Vec<_> = self.path.iter().rev().map(String::as_str).chain(last).collect();
            Quoted(&keys.join(".")).to_string()
        };
        let name = Quoted(place.name);
        let message = match &self.cause {
            Cause::Missing(key) if place.table.is_empty() => format!(
                "{name} needs the argument {}; write a table with `use` set to {name}, and add it there",
                path(Some(key))
            ),
            Cause::Missing(key) => format!("{name} needs the argument {}; add it", path(Some(key))),
            Cause::Unknown(key, known) => {
                let advice = choose(key, known).unwrap_or_else(|| "remove it".to_owned());
                format!("unknown argument {} of {name}; {advice}", path(Some(key)))
            }
            Cause::Repeated(key) => format!("{} is given twice; remove one", path(Some(key))),
            Cause::Wrong(cause) if self.path.is_empty() => {
                format!("wrong arguments for {name}: {cause}")
            }
            Cause::Wrong(cause) => format!("wrong argument {} of {name}: {cause}", path(None)),
        };
        report.add(self.at.or(place.at), message);
    }
}

/// Advice on which of some names to write.
fn choose(typed: &str, known: Names) -> Option<String> {
    let all = || format!("use {}", list(known.iter().copied(), "or"));
    suggestion(typed, known.iter().copied()).or_else(|| (!known.is_empty()).then(all))
}

impl de::Error for ArgumentError {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(Cause::Wrong(message.to_string()))
    }

    fn invalid_type(found: de::Unexpected, expected: &dyn de::Expected) -> Self {
        Self::custom(format_args!("expected {expected}, but found {found}"))
    }

    fn invalid_value(found: de::Unexpected, expected: &dyn de::Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn invalid_length(length: usize, expected: &dyn de::Expected) -> Self {
        Self::custom(format_args!("expected {expected}, but found a list of {length}"))
    }

    fn unknown_variant(variant: &str, known: Names) -> Self {
        let advice = choose(variant, known).unwrap_or_else(|| "remove it".to_owned());
        Self::custom(format_args!("unknown choice {}; {advice}", Quoted(variant)))
    }

    fn unknown_field(key: &str, known: Names) -> Self {
        Self::new(Cause::Unknown(key.to_owned(), known))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(Cause::Missing(key))
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self::repeated(key)
    }
}

/// This is for a `Deserialize` that wraps the error in its own. A problem's text comes from `report`.
impl Display for ArgumentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Missing(key) => write!(f, "{} is missing", Quoted(key)),
            Cause::Unknown(key, _) => write!(f, "unknown key {}", Quoted(key)),
            Cause::Repeated(key) => write!(f, "{} is given twice", Quoted(key)),
            Cause::Wrong(cause) => f.write_str(cause),
        }
    }
}

impl core::error::Error for ArgumentError {}
