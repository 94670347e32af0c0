//! This module holds a file after it has been read. Names have become positions, and each part
//! knows where it was written, so that checks can point to it.

use super::prelude::*;
use super::report::Offset;
use crate::table::Group;
use crate::table::row::{Label, RowKind};
use crate::table::view::{NodeId, StateView, TableView};
use core::time::Duration;
use fsm_graph::{Chart, CheckSet, Owner};
use std::collections::HashMap;

#[derive(Clone, Default)]
pub(super) struct Model {
    pub(super) name: String,
    pub(super) initial: usize,
    pub(super) states: Vec<State>,
    pub(super) positions: HashMap<String, usize>,
    pub(super) rows: Vec<Row>,
}

/// A state of the file. Its actions are positions in the registry.
#[derive(Clone, Default)]
pub(super) struct State {
    pub(super) name: String,
    pub(super) at: Offset,
    pub(super) terminal: bool,
    pub(super) allowed: CheckSet,
    pub(super) enter: Vec<usize>,
    pub(super) actions: Vec<usize>,
    pub(super) exit: Vec<usize>,
    pub(super) transitions: Vec<TransitionEntry>,
    /// Whether a mistake may have hidden one of its transitions, and so a path.
    pub(super) is_incomplete: bool,
}

/// An entry of `transitions`.
#[derive(Clone)]
pub(super) struct TransitionEntry {
    pub(super) at: Offset,
    pub(super) after: Option<u64>,
    pub(super) decision: Option<Decision>,
    pub(super) then: Option<Branch>,
    pub(super) otherwise: Option<Branch>,
}

#[derive(Clone, Copy)]
pub(super) enum Decision {
    Registered(usize),
    /// It has been reported, and the checks go on without it.
    Unknown,
}

/// The `then` or the `else` of a transition.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) target: usize,
    pub(super) row: usize,
}

impl TransitionEntry {
    pub(super) fn branches(&self) -> impl Iterator<Item = Branch> {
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

impl Model {
    /// The position of the state that holds an owner's actions and transitions. A file has no
    /// groups or shared rows, so only a state has any.
    pub(super) fn position_of(&self, owner: Owner) -> Option<usize> {
        match owner {
            Owner::State(state) => Some(state),
            Owner::Machine | Owner::Group(_) => None,
        }
    }
}

/// A file has no groups, so every state is directly inside the machine.
impl Chart for Model {
    fn parent(&self, _: Owner) -> Owner {
        Owner::Machine
    }

    fn first_member(&self, _: usize) -> Option<Owner> {
        None
    }

    fn is_terminal(&self, state: usize) -> bool {
        self.states[state].terminal
    }
}

impl TableView for Model {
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

    fn owner(&self, row: usize) -> NodeId {
        NodeId::state(self.rows[row].owner)
    }

    fn label(&self, row: usize) -> Label<'_> {
        let Row { kind, trigger, guard, .. } = &self.rows[row];
        Label { kind: *kind, trigger, guard: guard.as_deref() }
    }

    fn targets(&self, row: usize) -> impl ExactSizeIterator<Item = NodeId> {
        self.rows[row].target.into_iter().map(NodeId::state)
    }
}
