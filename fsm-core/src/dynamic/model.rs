//! This module holds a file after it has been read. Names of states and groups have become
//! positions, and each part knows where it was written, so that checks can point to it.
//!
//! A model needs no registry. It numbers actions and decisions by the places that use them, and
//! `bind` later finds a function for each place.

use super::prelude::*;
use super::report::Offset;
use crate::table::row::{Label, RowKind};
use crate::table::view::{NodeId, StateView, TableView};
use core::ops::Range;
use fsm_graph::{Chart, CheckSet, Owner, RowOrder, Target};
use std::collections::HashMap;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Version {
    #[default]
    One,
    Two,
}

#[derive(Clone, Default)]
pub(crate) struct Model {
    pub(crate) version: Version,
    pub(crate) initial: usize,
    /// It has the title as its name, and the transitions at the top of the file.
    pub(crate) machine: Node,
    pub(crate) groups: Vec<Node>,
    pub(crate) states: Vec<Node>,
    pub(crate) owners: HashMap<String, Owner>,
    /// The events that the file names, each once.
    pub(crate) events: Vec<String>,
    /// Like the rows, these are the machine's, then each group's, then each state's.
    pub(crate) transitions: Vec<TransitionEntry>,
    pub(crate) rows: Vec<Row>,
}

/// A state, a group or the machine.
#[derive(Clone, Default)]
pub(crate) struct Node {
    pub(crate) name: String,
    pub(super) at: Offset,
    pub(crate) parent: Owner,
    pub(crate) members: Vec<Owner>,
    pub(crate) terminal: bool,
    pub(crate) allowed: CheckSet,
    pub(crate) enter: Range<usize>,
    pub(crate) actions: Range<usize>,
    pub(crate) exit: Range<usize>,
    pub(crate) transitions: Range<usize>,
    /// Whether a mistake may have hidden one of its transitions or members, and so a path.
    pub(crate) is_incomplete: bool,
}

/// An entry of `transitions`. It has a row for each of `then` and `else`, and at least one.
#[derive(Clone)]
pub(crate) struct TransitionEntry {
    pub(super) at: Offset,
    pub(crate) owner: Owner,
    pub(crate) trigger: Trigger,
    pub(crate) condition: Option<Condition>,
    /// Its `do`, and the same as text.
    pub(crate) actions: Range<usize>,
    pub(crate) actions_text: Box<str>,
    pub(crate) first_row: usize,
    /// The row that fires if the condition holds. Without one, the next transition is tried.
    pub(crate) then: Option<usize>,
    /// Likewise if it does not hold.
    pub(crate) otherwise: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trigger {
    When,
    /// A time in nanoseconds.
    After(u64),
    /// A position in the model's events.
    On(usize),
}

/// An `if`. Its lists are never empty.
#[derive(Clone)]
pub(crate) enum Condition {
    Decision(usize),
    Not(Box<Condition>),
    All(Box<[Condition]>),
    Any(Box<[Condition]>),
    /// It has been reported, and the checks go on without it.
    Unread,
}

impl Condition {
    pub(super) fn decision_count(&self) -> usize {
        match self {
            Self::Decision(_) | Self::Unread => 1,
            Self::Not(inner) => inner.decision_count(),
            Self::All(parts) | Self::Any(parts) => parts.iter().map(Self::decision_count).sum(),
        }
    }
}

impl TransitionEntry {
    /// The rows that can fire.
    pub(super) fn branches(&self) -> impl Iterator<Item = usize> {
        self.then.into_iter().chain(self.otherwise)
    }

    /// Whether a row fires whenever it is tried.
    pub(super) fn is_certain(&self) -> bool {
        self.then.is_some() && (self.condition.is_none() || self.otherwise.is_some())
    }
}

/// A `then` or an `else`, as the row that a derive would have in its place.
#[derive(Clone)]
pub(crate) struct Row {
    /// The position of its entry in the model's transitions.
    pub(crate) transition: usize,
    pub(crate) trigger: Box<str>,
    pub(crate) guard: Option<Box<str>>,
    /// A state or a group. A row that stays has none.
    pub(crate) target: Option<Owner>,
}

impl Model {
    pub(crate) fn node(&self, owner: Owner) -> &Node {
        match owner {
            Owner::Machine => &self.machine,
            Owner::Group(group) => &self.groups[group],
            Owner::State(state) => &self.states[state],
        }
    }

    pub(super) fn node_mut(&mut self, owner: Owner) -> &mut Node {
        match owner {
            Owner::Machine => &mut self.machine,
            Owner::Group(group) => &mut self.groups[group],
            Owner::State(state) => &mut self.states[state],
        }
    }

    /// The name by which a problem is placed, if this state or group has no line to point to.
    pub(super) fn name_for_lack_of_line(&self, owner: Owner) -> Option<String> {
        let node = self.node(owner);
        (node.at.is_none() && owner != Owner::Machine).then(|| node.name.clone())
    }

    /// A state, its groups and the machine, from the inside out.
    pub(super) fn nodes_around(&self, state: usize) -> impl Iterator<Item = &Node> {
        self.outwards(Owner::State(state)).map(|owner| self.node(owner))
    }

    /// An owner's transitions, with their positions.
    pub(super) fn transitions_of(
        &self,
        owner: Owner,
    ) -> impl DoubleEndedIterator<Item = (usize, &TransitionEntry)> + Clone {
        self.node(owner).transitions.clone().map(|position| (position, &self.transitions[position]))
    }

    /// The transitions that apply in a state, its own and shared ones, with their positions.
    pub(super) fn transitions_in(
        &self,
        state: usize,
        order: RowOrder,
    ) -> impl DoubleEndedIterator<Item = (usize, &TransitionEntry)> {
        self.row_owners(state, order).into_iter().flat_map(|owner| self.transitions_of(owner))
    }

    /// The state that a row enters, unless it stays.
    pub(crate) fn destination(&self, row: usize) -> Option<usize> {
        self.first_state(self.rows[row].target?)
    }

    /// Whether a transition has a row that fires and stays.
    pub(super) fn stays(&self, entry: &TransitionEntry) -> bool {
        entry.then.is_some_and(|row| self.rows[row].target.is_none())
    }

    /// Whether this is a shared `when` row whose target is already active in this state.
    pub(super) fn is_satisfied(&self, row: usize, state: usize) -> bool {
        let Row { transition, target, .. } = self.rows[row];
        let TransitionEntry { owner, trigger, .. } = self.transitions[transition];
        trigger == Trigger::When
            && target.is_some_and(|target| Target::Enter(target).is_satisfied(self, owner, state))
    }
}

impl Chart for Model {
    fn parent(&self, owner: Owner) -> Owner {
        self.node(owner).parent
    }

    fn first_member(&self, group: usize) -> Option<Owner> {
        self.groups[group].members.first().copied()
    }

    fn is_terminal(&self, state: usize) -> bool {
        self.states[state].terminal
    }
}

fn node_id(owner: Owner) -> NodeId {
    match owner {
        Owner::Machine => NodeId::MACHINE,
        Owner::Group(group) => NodeId::group(group),
        Owner::State(state) => NodeId::state(state),
    }
}

impl Node {
    /// The position of the group that lists it.
    fn group(&self) -> Option<usize> {
        match self.parent {
            Owner::Group(group) => Some(group),
            Owner::Machine | Owner::State(_) => None,
        }
    }
}

impl TableView for Model {
    fn title(&self) -> &str {
        &self.machine.name
    }

    fn initial_state(&self) -> usize {
        self.initial
    }

    fn state_count(&self) -> usize {
        self.states.len()
    }

    fn state(&self, index: usize) -> StateView<'_> {
        let state = &self.states[index];
        let (name, terminal) = (&*state.name, state.terminal);
        StateView { name, group: state.group(), terminal, regions: &[] }
    }

    fn group_count(&self) -> usize {
        self.groups.len()
    }

    fn group_name(&self, group: usize) -> &str {
        &self.groups[group].name
    }

    fn group_parent(&self, group: usize) -> Option<usize> {
        self.groups[group].group()
    }

    fn group_members(&self, group: usize) -> impl Iterator<Item = NodeId> {
        self.groups[group].members.iter().copied().map(node_id)
    }

    fn row_count(&self) -> usize {
        self.rows.len()
    }

    fn owner(&self, row: usize) -> NodeId {
        node_id(self.transitions[self.rows[row].transition].owner)
    }

    fn label(&self, row: usize) -> Label<'_> {
        let Row { transition, trigger, guard, .. } = &self.rows[row];
        let kind = match self.transitions[*transition].trigger {
            Trigger::When => RowKind::When,
            Trigger::After(_) => RowKind::After,
            Trigger::On(_) => RowKind::On,
        };
        Label { kind, trigger, guard: guard.as_deref() }
    }

    fn targets(&self, row: usize) -> impl ExactSizeIterator<Item = NodeId> {
        self.rows[row].target.into_iter().map(node_id)
    }
}
