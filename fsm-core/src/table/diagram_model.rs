//! This module says which vertices and edges a table has when it is drawn.
//!
//! Mermaid, DOT and the inspector's page all draw this one model. Shared rows start at a hub, a row
//! to a group ends at the dot that points to the group's first member, and a row with several
//! targets passes through a diamond. A `pop` ends at a box that lists the states that can be beneath,
//! since an arrow to each would bury the chart. Nothing here allocates, so diagrams print without
//! `alloc`.

use super::row::{Label, NodeKind, StackEffect};
use super::view::{NodeId, TableView};
use core::fmt;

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
    /// The box at which the `pop` rows of one owner end. It has the position of the first of them.
    Beneath(usize),
}

/// The text of a row in a diagram: `on Coin`, or `push on Menu` for a row that works the stack.
#[derive(Clone, Copy)]
pub(crate) struct DrawnLabel<'a> {
    pub(crate) stack_effect: Option<StackEffect>,
    label: Label<'a>,
}

impl<'a> DrawnLabel<'a> {
    pub(crate) fn of(view: &'a impl TableView, row: usize) -> Self {
        Self { stack_effect: view.stack_effect(row), label: view.label(row) }
    }
}

impl fmt::Display for DrawnLabel<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stack_effect.map_or(Ok(()), |effect| write!(f, "{} ", effect.keyword()))?;
        self.label.fmt(f)
    }
}

/// The states that the `pop` at this position can wake, in short lines: `Title, Level or Paused`.
pub(crate) struct Woken<'a, V>(pub(crate) &'a V, pub(crate) usize);

impl<V: TableView> fmt::Display for Woken<'_, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES_IN_A_LINE: usize = 3;
        let Self(view, row) = *self;
        let count = view.targets(row).len();
        for (position, state) in view.targets(row).enumerate() {
            let space = if position % NAMES_IN_A_LINE == 0 { "\n" } else { " " };
            match position {
                0 => {}
                _ if position + 1 == count => write!(f, "{space}or ")?,
                _ => write!(f, ",{space}")?,
            }
            f.write_str(view.name_of(state))?;
        }
        Ok(())
    }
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
        (view.targets(row).len() > 1 && !is_pop(view, row)).then_some(Self::Choice(row))
    }

    /// The position of an owner's first `pop` row, which names its [`Beneath`](Self::Beneath).
    pub(crate) fn first_pop(view: &impl TableView, owner: NodeId) -> Option<usize> {
        view.rows_of(owner).find(|&row| is_pop(view, row))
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

    /// The node of the table that it stands for. Those that stand for rows have none.
    pub(crate) fn node(self) -> Option<NodeId> {
        Some(match self {
            Self::State(state) => NodeId::state(state),
            Self::Start(group) | Self::Hub(group) => group.map_or(NodeId::MACHINE, NodeId::group),
            Self::History(index) => NodeId { kind: NodeKind::History, index },
            Self::DeepHistory(index) => NodeId { kind: NodeKind::DeepHistory, index },
            Self::Choice(_) | Self::Beneath(_) => return None,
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
            | Self::Choice(_)
            | Self::Beneath(_) => None,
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
            Self::Beneath(_) => "back to",
            Self::Start(_) | Self::Choice(_) => "",
        }
    }
}

pub(crate) fn is_pop(view: &impl TableView, row: usize) -> bool {
    view.stack_effect(row) == Some(StackEffect::Pop)
}

impl Edge {
    /// The edges of a row, starting with the one from its source. A row that stays has none.
    pub(crate) fn of_row(view: &impl TableView, row: usize) -> impl Iterator<Item = Self> {
        let (source, choice) = (Vertex::source_of(view, row), Vertex::choice_of(view, row));
        let from = choice.unwrap_or(source);
        let pop = is_pop(view, row).then(|| Vertex::first_pop(view, view.owner(row))).flatten();
        let targets = view.targets(row).filter(move |_| pop.is_none());
        let to_targets = targets.map(move |to| Self { from, to: Vertex::of_target(to) });
        let stop = choice.or(pop.map(Vertex::Beneath));
        stop.map(|to| Self { from: source, to }).into_iter().chain(to_targets)
    }

    /// Whether it carries its row's label. The edges out of a diamond do not.
    pub(crate) fn is_labelled(self) -> bool {
        !matches!(self.from, Vertex::Choice(_))
    }
}
