//! This module holds the actions, decisions and events that a program offers to its files, by name.

use super::arguments;
use super::prelude::*;
use super::report::Report;
use super::schema::{ProbeFn, probe};
use super::uses::Use;
use core::any::Any;
use core::fmt;
use core::panic::AssertUnwindSafe;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The actions, decisions and events that files may name.
///
/// For a context `C`, `A` is `fn(&mut C, Duration)` and `D` is `fn(&mut C) -> bool`. They are
/// spelled out because a function type is how Rust says "for any lifetimes": one
/// `Registry<fn(&mut Senses, Duration), fn(&mut Senses) -> bool>` serves a `Senses<'_, '_>` that is
/// borrowed afresh for each tick. For closures that capture, use `Arc<dyn Fn>` or `&dyn Fn` with
/// those arguments.
#[derive(Clone)]
pub struct Registry<A, D> {
    pub(super) names: RegisteredNames,
    pub(super) actions: Vec<Function<A>>,
    pub(super) decisions: Vec<Function<D>>,
}

/// Each name, and the position of its function or event.
#[derive(Clone, Default)]
pub(super) struct RegisteredNames {
    pub(super) actions: BTreeMap<String, usize>,
    pub(super) decisions: BTreeMap<String, usize>,
    pub(super) events: BTreeMap<String, usize>,
}

/// An event, from [`Blueprint::event`](super::Blueprint::event).
///
/// It has meaning for every blueprint of the same registry, through any number of reloads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EventId(u32);

impl EventId {
    pub(super) fn new(position: usize) -> Self {
        Self(position as u32)
    }

    #[inline]
    pub(super) fn position(self) -> usize {
        self.0 as usize
    }
}

/// An action or a decision, as it was registered.
#[derive(Clone)]
pub(super) enum Function<F> {
    Plain(F),
    WithArguments(Builder<F>),
}

/// Makes a function from its arguments.
///
/// A `dyn Fn(..) -> F` would be simpler, but would change the variance, drop check and auto traits
/// of `Registry`, on which programs that borrow their actions rely.
#[derive(Clone)]
pub(super) struct Builder<F> {
    closure: Arc<AssertUnwindSafe<Box<dyn Any + Send + Sync>>>,
    call: fn(&dyn Any, &Use, &mut Report) -> Option<F>,
    /// Finds out what the arguments are, for a schema.
    pub(super) probe: ProbeFn,
}

impl<F> Builder<F> {
    fn new<T: DeserializeOwned, B: Fn(T) -> F + Send + Sync + 'static>(build: B) -> Self {
        Self {
            closure: Arc::new(AssertUnwindSafe(Box::new(build))),
            call: |closure, place, report| {
                let build: &B = closure.downcast_ref().expect("the closure is stored as it came");
                arguments::read(place, report).map(build)
            },
            probe: probe::<T>,
        }
    }

    /// Gives none if it reports a problem with the arguments.
    pub(super) fn build(&self, place: &Use, report: &mut Report) -> Option<F> {
        (self.call)(&*self.closure.0, place, report)
    }
}

impl<A, D> Registry<A, D> {
    /// A registry with nothing in it.
    pub fn new() -> Self {
        Self { names: RegisteredNames::default(), actions: Vec::new(), decisions: Vec::new() }
    }

    /// Adds an action. It is given the tick's `dt`, or zero when it runs from `enter`, `exit`
    /// or `do`.
    ///
    /// # Panics
    ///
    /// If an action already has this name.
    #[must_use]
    #[track_caller]
    pub fn action(mut self, name: &str, action: A) -> Self {
        declare(&mut self.names.actions, "action", name);
        self.actions.push(Function::Plain(action));
        self
    }

    /// Adds an action that takes arguments, which a file writes as `{ use = "name", key = value }`.
    ///
    /// Loading reads the other keys as a `T`, usually a struct, and calls `build` once for each place
    /// that uses the action. An argument that is wrong, missing or unknown is a problem in the file.
    ///
    /// ```
    /// use fsm_core::dynamic::{Registry, Source};
    /// use std::{sync::Arc, time::Duration};
    ///
    /// #[derive(serde::Deserialize)]
    /// struct Heal { points: u32 }
    ///
    /// type Action = Arc<dyn Fn(&mut u32, Duration)>;
    ///
    /// let registry = Registry::<Action, fn(&mut u32) -> bool>::new()
    ///     .action_with("heal", |heal: Heal| -> Action {
    ///         Arc::new(move |health, _| *health += heal.points)
    ///     });
    /// let potion = registry.load(&Source::new("potion.toml", r#"
    ///     version = 2
    ///     initial = "Drunk"
    ///     states.Drunk = { enter = [{ use = "heal", points = 25 }], terminal = true }
    /// "#))?;
    ///
    /// let mut health = 50;
    /// potion.start(&mut health);
    /// assert_eq!(health, 75);
    /// # Ok::<(), fsm_core::dynamic::LoadError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If an action already has this name.
    #[must_use]
    #[track_caller]
    pub fn action_with<T: DeserializeOwned>(
        mut self,
        name: &str,
        build: impl Fn(T) -> A + Send + Sync + 'static,
    ) -> Self {
        declare(&mut self.names.actions, "action", name);
        self.actions.push(Function::WithArguments(Builder::new(build)));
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
        declare(&mut self.names.decisions, "decision", name);
        self.decisions.push(Function::Plain(decision));
        self
    }

    /// Adds a decision that takes arguments, as [`action_with`](Self::action_with) does an action.
    ///
    /// # Panics
    ///
    /// If a decision already has this name.
    #[must_use]
    #[track_caller]
    pub fn decision_with<T: DeserializeOwned>(
        mut self,
        name: &str,
        build: impl Fn(T) -> D + Send + Sync + 'static,
    ) -> Self {
        declare(&mut self.names.decisions, "decision", name);
        self.decisions.push(Function::WithArguments(Builder::new(build)));
        self
    }

    /// Declares an event, which a file may name in `on`.
    ///
    /// # Panics
    ///
    /// If an event already has this name.
    #[must_use]
    #[track_caller]
    pub fn event(mut self, name: &str) -> Self {
        declare(&mut self.names.events, "event", name);
        self
    }
}

/// Gives a name the next position.
#[track_caller]
fn declare(names: &mut BTreeMap<String, usize>, what: &str, name: &str) {
    let earlier = names.insert(name.to_owned(), names.len());
    assert!(earlier.is_none(), "the {what} `{name}` is registered twice");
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
            .field("events", &self.names.events.keys())
            .finish()
    }
}
