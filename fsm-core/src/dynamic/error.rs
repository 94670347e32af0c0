//! This module defines the errors that users get from loading a file or naming a state or an event.

use super::prelude::*;
use super::wording::Quoted;
use crate::padding::pad_with;
use core::error::Error;
use core::fmt;

/// Everything that is wrong with a [`Source`](super::Source). It prints a line for each problem.
#[derive(Clone, PartialEq, Eq)]
pub struct LoadError {
    pub(super) file: String,
    pub(super) problems: Vec<Problem>,
    /// How many more there were than are kept.
    pub(super) unlisted: usize,
}

/// One mistake in a [`LoadError`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(super) line_and_column: Option<(usize, usize)>,
    pub(super) message: String,
}

impl LoadError {
    /// The name of the source.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The problems, from the top of the file down: at least one, and at most 10,000.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

impl Problem {
    /// Its line, from 1. There is none if the source is not text, or was refused whole.
    pub fn line(&self) -> Option<usize> {
        self.line_and_column.map(|(line, _)| line)
    }

    /// Its column, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.line_and_column.map(|(_, column)| column)
    }

    /// What is wrong, and how to mend it.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// Lines such as ``scanner.toml:7:45: unknown state `Chsae`; did you mean `Chase`?``
impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, problem) in self.problems.iter().enumerate() {
            write!(f, "{}{}", if position == 0 { "" } else { "\n" }, self.file)?;
            if let Some((line, column)) = problem.line_and_column {
                write!(f, ":{line}:{column}")?;
            }
            write!(f, ": {}", problem.message)?;
        }
        if self.unlisted > 0 {
            write!(f, "\n{}: and {} more", self.file, self.unlisted)?;
        }
        Ok(())
    }
}

/// The same as `Display`, because `unwrap` and `?` in `main` show this to a designer.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for LoadError {}

/// A [`Blueprint`](super::Blueprint) has no state of the name that it was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownState {
    name: String,
    advice: Option<String>,
}

impl UnknownState {
    pub(super) fn new(name: &str, advice: Option<String>) -> Self {
        Self { name: name.to_owned(), advice }
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl fmt::Display for UnknownState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_with(f, &|f| {
            write!(f, "unknown state {}", Quoted(&self.name))?;
            self.advice.as_ref().map_or(Ok(()), |advice| write!(f, "; {advice}"))
        })
    }
}

impl Error for UnknownState {}

/// A [`Registry`](super::Registry) has no event of the name that it was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownEvent {
    name: String,
    advice: Option<String>,
}

impl UnknownEvent {
    pub(super) fn new(name: &str, advice: Option<String>) -> Self {
        Self { name: name.to_owned(), advice }
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl fmt::Display for UnknownEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let advice = self.advice.as_deref().unwrap_or("declare it with `Registry::event`");
        pad_with(f, &|f| write!(f, "unknown event {}; {advice}", Quoted(&self.name)))
    }
}

impl Error for UnknownEvent {}
