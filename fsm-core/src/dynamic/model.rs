//! A file once it is read: names are positions, and each part knows where it was written.

use super::prelude::*;
use super::syntax::At;
use crate::table::chart::{Chart, Place, StateView};
use crate::table::{Group, Label, RowKind};
use core::time::Duration;
use fsm_graph::CheckSet;
use std::collections::HashMap;

#[derive(Clone, Default)]
pub(super) struct Model {
    pub(super) name: String,
    pub(super) initial: usize,
    pub(super) states: Vec<State>,
    pub(super) positions: HashMap<String, usize>,
    pub(super) rows: Vec<Row>,
}

/// Actions are positions in the registry.
#[derive(Clone, Default)]
pub(super) struct State {
    pub(super) name: String,
    pub(super) at: At,
    pub(super) terminal: bool,
    pub(super) allowed: CheckSet,
    pub(super) enter: Vec<usize>,
    pub(super) actions: Vec<usize>,
    pub(super) exit: Vec<usize>,
    pub(super) rules: Vec<Rule>,
    /// A mistake may have hidden a way out of it, so the graph cannot be trusted.
    pub(super) garbled: bool,
}

/// An entry of `transitions`.
#[derive(Clone)]
pub(super) struct Rule {
    pub(super) at: At,
    pub(super) after: Option<u64>,
    pub(super) decision: Option<Decision>,
    pub(super) then: Option<Exit>,
    pub(super) otherwise: Option<Exit>,
}

#[derive(Clone, Copy)]
pub(super) enum Decision {
    Registered(usize),
    /// It has been reported, and the checks go on without it.
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub(super) target: usize,
    pub(super) row: usize,
}

impl Rule {
    pub(super) fn exits(&self) -> impl Iterator<Item = Exit> {
        self.then.into_iter().chain(self.otherwise)
    }

    /// Whether it leaves whenever it is open.
    pub(super) fn is_certain(&self) -> bool {
        self.then.is_some() && (self.decision.is_none() || self.otherwise.is_some())
    }
}

/// A `then` or an `else`, as the row that a derive would have in its place.
#[derive(Clone)]
pub(super) struct Row {
    owner: usize,
    kind: RowKind,
    trigger: String,
    guard: Option<String>,
    pub(super) target: Option<usize>,
}

impl Row {
    pub(super) fn new(
        owner: usize,
        after: Option<u64>,
        condition: Option<String>,
        target: Option<usize>,
    ) -> Self {
        let (kind, trigger, guard) = match after.map(Duration::from_nanos) {
            Some(Duration::ZERO) => (RowKind::After, "0s".to_owned(), condition),
            Some(time) => (RowKind::After, format!("{time:?}").replace('µ', "u"), condition),
            None => (RowKind::When, condition.unwrap_or_else(|| "true".to_owned()), None),
        };
        Self { owner, kind, trigger, guard, target }
    }
}

impl Chart for Model {
    fn title(&self) -> &str {
        &self.name
    }

    fn initial_state(&self) -> usize {
        self.initial
    }

    fn state_count(&self) -> usize {
        self.states.len()
    }

    fn state(&self, index: usize) -> StateView<'_> {
        let State { name, terminal, .. } = &self.states[index];
        StateView { name, group: None, terminal: *terminal, regions: &[] }
    }

    fn group_list(&self) -> &[Group] {
        &[]
    }

    fn row_count(&self) -> usize {
        self.rows.len()
    }

    fn owner(&self, row: usize) -> Place {
        Place::state(self.rows[row].owner)
    }

    fn label(&self, row: usize) -> Label<'_> {
        let Row { kind, trigger, guard, .. } = &self.rows[row];
        Label { kind: *kind, trigger, guard: guard.as_deref() }
    }

    fn targets(&self, row: usize) -> impl ExactSizeIterator<Item = Place> {
        self.rows[row].target.into_iter().map(Place::state)
    }
}
