//! This module describes a type of machine in data that the recorder owns.
//!
//! The journal, coverage and the export read only this, so a type need not be known at compile time.
//! `derived.rs` builds one from a table, and `loaded.rs` from a file.

use crate::Table;
use crate::table::{RowKind, StackEffect};
use fsm_graph::{Chart, Depth, Owner, Target};
use std::boxed::Box;
use std::fmt;
use std::vec::Vec;

/// A position among the journal's types.
pub(super) type TypeIndex = usize;

/// States, groups and rows are in the order that [`Table`] documents.
pub(super) struct Description {
    pub(super) name: Box<str>,
    pub(super) initial: usize,
    pub(super) states: Box<[State]>,
    pub(super) groups: Box<[Group]>,
    pub(super) rows: Box<[Row]>,
    /// How many regions can run at once, at any depth.
    pub(super) most_regions: usize,
    pub(super) source: Source,
}

/// What the diagram is drawn from.
pub(super) enum Source {
    Derived(&'static Table),
    #[cfg(feature = "dynamic")]
    Loaded(Box<crate::dynamic::Model>),
}

pub(super) struct State {
    pub(super) name: Box<str>,
    pub(super) group: Option<usize>,
    pub(super) is_terminal: bool,
    pub(super) regions: Box<[TypeIndex]>,
}

pub(super) struct Group {
    pub(super) name: Box<str>,
    pub(super) group: Option<usize>,
    pub(super) first_member: Option<Owner>,
}

pub(super) struct Row {
    pub(super) owner: Owner,
    pub(super) kind: RowKind,
    /// What makes it fire: `on Coin(cents) if cents >= 50`.
    pub(super) label: Box<str>,
    pub(super) has_guard: bool,
    /// The only events that it can take, or none if that is not known.
    pub(super) events: Box<[Box<str>]>,
    pub(super) effect: Effect,
}

pub(super) enum Effect {
    Stay,
    /// Any target but a `pop`.
    Go(Target),
    /// A `pop`, with the states that can be beneath.
    Pop(Box<[usize]>),
    Choose(Box<[usize]>),
}

impl Description {
    pub(super) fn name_of(&self, owner: Owner) -> &str {
        match owner {
            Owner::Machine => &self.name,
            Owner::Group(group) => &self.groups[group].name,
            Owner::State(state) => &self.states[state].name,
        }
    }

    /// The types of the regions of every state, with repeats.
    pub(super) fn regions(&self) -> impl Iterator<Item = TypeIndex> {
        self.states.iter().flat_map(|state| state.regions.iter().copied())
    }

    /// The names of the places to which a row can lead.
    pub(super) fn targets<'a>(&'a self, row: &'a Row) -> Vec<TargetName<'a>> {
        let name = |target| TargetName { description: self, target };
        match &row.effect {
            Effect::Stay => Vec::new(),
            Effect::Go(target) => Vec::from([name(*target)]),
            Effect::Pop(states) | Effect::Choose(states) => {
                states.iter().map(|&state| name(Target::Enter(Owner::State(state)))).collect()
            }
        }
    }
}

impl Effect {
    pub(super) fn on_stack(&self) -> Option<StackEffect> {
        match self {
            Self::Go(Target::Push(_)) => Some(StackEffect::Push),
            Self::Go(Target::PopAll(_)) => Some(StackEffect::PopAll),
            Self::Pop(_) => Some(StackEffect::Pop),
            Self::Stay | Self::Go(_) | Self::Choose(_) => None,
        }
    }
}

/// Displays as `Idle` or `history(Combat)`.
pub(super) struct TargetName<'a> {
    description: &'a Description,
    target: Target,
}

impl fmt::Display for TargetName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.description.name_of(self.target.named().unwrap_or_default());
        match self.target {
            Target::History { depth: Depth::Shallow, .. } => write!(f, "history({name})"),
            Target::History { depth: Depth::Deep, .. } => write!(f, "deep_history({name})"),
            Target::Enter(_) | Target::Push(_) | Target::Pop | Target::PopAll(_) => {
                f.write_str(name)
            }
        }
    }
}

impl Chart for Description {
    fn parent(&self, owner: Owner) -> Owner {
        let group = match owner {
            Owner::Machine => None,
            Owner::Group(group) => self.groups[group].group,
            Owner::State(state) => self.states[state].group,
        };
        group.map_or(Owner::Machine, Owner::Group)
    }

    fn first_member(&self, group: usize) -> Option<Owner> {
        self.groups[group].first_member
    }

    fn is_terminal(&self, state: usize) -> bool {
        self.states[state].is_terminal
    }
}
