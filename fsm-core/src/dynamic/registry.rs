//! This module holds the actions and decisions that a program offers to its files, by name.

use super::prelude::*;
use core::fmt;
use std::collections::BTreeMap;

/// The actions and decisions that files may name.
///
/// For a context `C`, `A` is `fn(&mut C, Duration)` and `D` is `fn(&mut C) -> bool`. They are
/// spelled out because a function type is how Rust says "for any lifetimes": one
/// `Registry<fn(&mut Senses, Duration), fn(&mut Senses) -> bool>` serves a `Senses<'_, '_>` that is
/// borrowed afresh for each tick. For closures that capture, use `&dyn Fn` with those arguments.
#[derive(Clone)]
pub struct Registry<A, D> {
    pub(super) names: RegisteredNames,
    pub(super) actions: Vec<A>,
    pub(super) decisions: Vec<D>,
}

/// Each name, and the position of its function.
#[derive(Clone, Default)]
pub(super) struct RegisteredNames {
    pub(super) actions: BTreeMap<String, usize>,
    pub(super) decisions: BTreeMap<String, usize>,
}

impl<A, D> Registry<A, D> {
    /// A registry with nothing in it.
    pub fn new() -> Self {
        Self { names: RegisteredNames::default(), actions: Vec::new(), decisions: Vec::new() }
    }

    /// Adds an action. It is given the tick's `dt`, or zero when it runs from `enter` or `exit`.
    ///
    /// # Panics
    ///
    /// If an action already has this name.
    #[must_use]
    #[track_caller]
    pub fn action(mut self, name: &str, action: A) -> Self {
        let earlier = self.names.actions.insert(name.to_owned(), self.actions.len());
        assert!(earlier.is_none(), "the action `{name}` is registered twice");
        self.actions.push(action);
        self
    }

    /// Adds a decision.
    ///
    /// # Panics
    ///
    /// If a decision already has this name.
    #[must_use]
    #[track_caller]
    pub fn decision(mut self, name: &str, decision: D) -> Self {
        let earlier = self.names.decisions.insert(name.to_owned(), self.decisions.len());
        assert!(earlier.is_none(), "the decision `{name}` is registered twice");
        self.decisions.push(decision);
        self
    }
}

impl<A, D> Default for Registry<A, D> {
    fn default() -> Self {
        Self::new()
    }
}

impl<A, D> fmt::Debug for Registry<A, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Registry")
            .field("actions", &self.names.actions.keys())
            .field("decisions", &self.names.decisions.keys())
            .finish()
    }
}
