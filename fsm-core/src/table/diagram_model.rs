//! This module says which vertices and edges a table has when it is drawn.
//!
//! Mermaid, DOT and the inspector's page all draw this one model. Shared rows start at a hub, a row
//! to a group ends at the dot that points to the group's first member, and a row with several
//! targets passes through a diamond. Nothing here allocates, so diagrams print without `alloc`.

use super::row::NodeKind;
use super::view::{NodeId, TableView};

/// Something in a diagram at which an edge can start or end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Vertex {
    State(usize),
    /// The dot that points to the initial state, or to a group's first member.
    Start(Option<usize>),
    /// The box that holds the shared rows of the enum, or of a group.
    Hub(Option<usize>),
    History(usize),
    DeepHistory(usize),
    /// The diamond of the row at this position.
    Choice(usize),
}

/// One of the arrows that draw a row.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) from: Vertex,
    pub(crate) to: Vertex,
}

impl Vertex {
    /// The vertex at which a row starts. A row that stays is listed inside it.
    pub(crate) fn source_of(view: &impl TableView, row: usize) -> Self {
        let NodeId { kind, index } = view.owner(row);
        match kind {
            NodeKind::Machine => Self::Hub(None),
            NodeKind::State => Self::State(index),
            NodeKind::Group | NodeKind::History | NodeKind::DeepHistory => Self::Hub(Some(index)),
        }
    }

    /// The diamond of a row, if it has several targets.
    pub(crate) fn choice_of(view: &impl TableView, row: usize) -> Option<Self> {
        (view.targets(row).len() > 1).then_some(Self::Choice(row))
    }

    /// The vertex at which the rows to a target end.
    pub(crate) fn of_target(NodeId { kind, index }: NodeId) -> Self {
        match kind {
            NodeKind::Machine => Self::Start(None),
            NodeKind::State => Self::State(index),
            NodeKind::Group => Self::Start(Some(index)),
            NodeKind::History => Self::History(index),
            NodeKind::DeepHistory => Self::DeepHistory(index),
        }
    }

    /// The node of the table that it stands for. A diamond stands for a row, and so has none.
    pub(crate) fn node(self) -> Option<NodeId> {
        Some(match self {
            Self::State(state) => NodeId::state(state),
            Self::Start(group) | Self::Hub(group) => group.map_or(NodeId::MACHINE, NodeId::group),
            Self::History(index) => NodeId { kind: NodeKind::History, index },
            Self::DeepHistory(index) => NodeId { kind: NodeKind::DeepHistory, index },
            Self::Choice(_) => return None,
        })
    }

    /// What a start dot points to.
    pub(crate) fn points_to(self, view: &impl TableView) -> Option<NodeId> {
        match self {
            Self::Start(None) => Some(NodeId::state(view.initial_state())),
            Self::Start(Some(group)) => view.members(NodeId::group(group)).next(),
            Self::State(_)
            | Self::Hub(_)
            | Self::History(_)
            | Self::DeepHistory(_)
            | Self::Choice(_) => None,
        }
    }

    /// The text on it. A group's hub has the group's name, which each renderer puts in a phrase.
    pub(crate) fn title(self, view: &impl TableView) -> &str {
        match self {
            Self::State(state) => view.state(state).name,
            Self::Hub(None) => "any state",
            Self::Hub(Some(group)) => view.name_of(NodeId::group(group)),
            Self::History(_) => "H",
            Self::DeepHistory(_) => "H*",
            Self::Start(_) | Self::Choice(_) => "",
        }
    }
}

impl Edge {
    /// The edges of a row, starting with the one from its source. A row that stays has none.
    pub(crate) fn of_row(view: &impl TableView, row: usize) -> impl Iterator<Item = Self> {
        let (source, choice) = (Vertex::source_of(view, row), Vertex::choice_of(view, row));
        let from = choice.unwrap_or(source);
        let to_targets = view.targets(row).map(move |to| Self { from, to: Vertex::of_target(to) });
        choice.map(|to| Self { from: source, to }).into_iter().chain(to_targets)
    }

    /// Whether it carries its row's label. The edges out of a diamond do not.
    pub(crate) fn is_labelled(self) -> bool {
        !matches!(self.from, Vertex::Choice(_))
    }
}
