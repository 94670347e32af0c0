//! This module defines a row of a table, and the nodes by which it names its owner and targets.

use crate::padding::{pad, pad_with};
use core::fmt;

/// A row in a [`Table`](super::Table), with its source text.
#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    index: usize,
    owner: Node,
    kind: RowKind,
    trigger: &'static str,
    guard: &'static str,
    targets: Targets,
    stack_effect: Option<StackEffect>,
}

/// What a [`Row`] does to the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StackEffect {
    /// `push(Target)`.
    Push,
    /// `pop`. The row's targets are the states that can be beneath.
    Pop,
    /// `pop_all(Target)`.
    PopAll,
}

impl StackEffect {
    pub(crate) const fn keyword(self) -> &'static str {
        match self {
            Self::Push => "push",
            Self::Pop => "pop",
            Self::PopAll => "pop_all",
        }
    }
}

/// A row stores a single target inline, because rustc is slow to hash many pointers into one list.
#[derive(PartialEq, Eq)]
pub(crate) enum Targets {
    One([Node; 1]),
    Listed(&'static [Node]),
}

impl Targets {
    const fn as_slice(&self) -> &[Node] {
        match self {
            Self::One(target) => target,
            Self::Listed(targets) => targets,
        }
    }
}

impl fmt::Debug for Targets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

/// The attribute that a [`Row`] was written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RowKind {
    /// `#[on]`.
    On,
    /// `#[defer]`.
    Defer,
    /// `#[when]`.
    When,
    /// `#[after]`.
    After,
    /// `#[update]` with a choice.
    Update,
    /// `#[every]` with a choice.
    Every,
    /// `#[done]`.
    Done,
    /// `#[always]`.
    Always,
}

/// The owner or a target of a [`Row`], or a member of a [`Group`](super::Group).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    kind: NodeKind,
    index: usize,
    name: &'static str,
}

/// What a [`Node`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NodeKind {
    /// The enum, as the owner of a shared row.
    Machine,
    /// A state.
    State,
    /// A group.
    Group,
    /// The target `history(Group)`.
    History,
    /// The target `deep_history(Group)`.
    DeepHistory,
}

impl Row {
    #[doc(hidden)]
    pub const fn __new(
        index: usize,
        owner: Node,
        kind: RowKind,
        trigger: &'static str,
        guard: &'static str,
        targets: &'static [Node],
    ) -> Self {
        Self {
            index,
            owner,
            kind,
            trigger,
            guard,
            targets: Targets::Listed(targets),
            stack_effect: None,
        }
    }

    #[doc(hidden)]
    pub const fn __with_stack_effect(self, stack_effect: Option<StackEffect>) -> Self {
        Self { stack_effect, ..self }
    }

    pub(crate) const fn leading_to(
        self,
        targets: Targets,
        stack_effect: Option<StackEffect>,
    ) -> Self {
        Self { targets, stack_effect, ..self }
    }

    /// Its position in [`Table::rows`](super::Table::rows).
    pub const fn index(&self) -> usize {
        self.index
    }

    /// The state, group or enum that it is written on.
    pub const fn owner(&self) -> Node {
        self.owner
    }

    /// The attribute that it is written as.
    pub const fn kind(&self) -> RowKind {
        self.kind
    }

    /// The source text of its pattern, condition or duration, or of an `update`'s expression.
    /// It is empty for `done`, and for an `always` with no condition. A timer's begins with its name, if it has one.
    pub const fn trigger(&self) -> &'static str {
        self.trigger
    }

    /// The source text of its guard.
    pub const fn guard(&self) -> Option<&'static str> {
        if self.guard.is_empty() { None } else { Some(self.guard) }
    }

    /// Where it leads: nowhere if it stays, and to any of several states if it is a choice.
    pub const fn targets(&self) -> &[Node] {
        self.targets.as_slice()
    }

    /// What it does to the stack, if its target is `push`, `pop` or `pop_all`.
    pub const fn stack_effect(&self) -> Option<StackEffect> {
        self.stack_effect
    }

    /// What makes it fire: `on Coin(cents) if cents >= 50`.
    pub(crate) fn label(&self) -> Label<'static> {
        Label { kind: self.kind, trigger: self.trigger, guard: self.guard() }
    }

    /// Where it leads, unless it stays.
    pub(crate) fn outcome(&self) -> Option<impl fmt::Display + '_> {
        (!self.targets().is_empty()).then_some(Outcome(self))
    }
}

/// `Locked: on Coin(cents) if cents >= 50 => Unlocked`. A `pop` lists the states that can be
/// beneath: `Paused: on Back => pop to Title | Level`.
impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_with(f, &|f| {
            write!(f, "{}: {}", self.owner, self.label())?;
            self.outcome().map_or(Ok(()), |outcome| write!(f, " => {outcome}"))
        })
    }
}

/// Where a row leads: `Swing | Block`, `push(Paused)` or `pop to Title | Level`.
pub(crate) fn write_outcome(
    f: &mut fmt::Formatter<'_>,
    stack_effect: Option<StackEffect>,
    targets: impl Iterator<Item = impl fmt::Display>,
) -> fmt::Result {
    let (before, after) = match stack_effect {
        None => ("", ""),
        Some(StackEffect::Pop) => (" to ", ""),
        Some(StackEffect::Push | StackEffect::PopAll) => ("(", ")"),
    };
    f.write_str(stack_effect.map_or("", StackEffect::keyword))?;
    for (position, target) in targets.enumerate() {
        write!(f, "{}{target}", if position == 0 { before } else { " | " })?;
    }
    f.write_str(after)
}

struct Outcome<'a>(&'a Row);

impl fmt::Display for Outcome<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_outcome(f, self.0.stack_effect, self.0.targets().iter())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Label<'a> {
    pub(crate) kind: RowKind,
    pub(crate) trigger: &'a str,
    pub(crate) guard: Option<&'a str>,
}

impl fmt::Display for Label<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            RowKind::On => "on",
            RowKind::Defer => "defer",
            RowKind::When => "when",
            RowKind::After => "after",
            RowKind::Update => "update",
            RowKind::Every => "every",
            RowKind::Done => "done",
            RowKind::Always => "always",
        })?;
        if !self.trigger.is_empty() {
            write!(f, " {}", self.trigger)?;
        }
        self.guard.map_or(Ok(()), |guard| write!(f, " if {guard}"))
    }
}

impl Node {
    #[doc(hidden)]
    pub const fn __new(kind: NodeKind, index: usize, name: &'static str) -> Self {
        Self { kind, index, name }
    }

    /// What it names.
    pub const fn kind(&self) -> NodeKind {
        self.kind
    }

    /// Its position in the table's states or groups. For history it is the group's; for the enum, 0.
    pub const fn index(&self) -> usize {
        self.index
    }

    /// The name of the state, group or enum. For history it is the group's.
    pub const fn name(&self) -> &'static str {
        self.name
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            NodeKind::History => pad(f, format_args!("history({})", self.name)),
            NodeKind::DeepHistory => pad(f, format_args!("deep_history({})", self.name)),
            NodeKind::Machine | NodeKind::State | NodeKind::Group => f.pad(self.name),
        }
    }
}
