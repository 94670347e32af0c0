//! A machine's table as `const` data: see [`StateMachine::TABLE`](crate::StateMachine::TABLE).

mod diagram;
pub(crate) mod diagram_model;
pub(crate) mod dot;
mod indented;
pub(crate) mod mermaid;
pub(crate) mod row;
pub(crate) mod text;
pub(crate) mod view;

use core::fmt;

pub(crate) use row::Targets;
pub use row::{Node, NodeKind, Row, RowKind, StackEffect};

/// The states, groups and rows of a machine, each in declaration order.
#[derive(Debug)]
pub struct Table {
    name: &'static str,
    initial: usize,
    states: &'static [State],
    groups: &'static [Group],
    rows: &'static [Row],
}

impl Table {
    #[doc(hidden)]
    pub const fn __new(
        name: &'static str,
        initial: usize,
        states: &'static [State],
        groups: &'static [Group],
        rows: &'static [Row],
    ) -> Self {
        Self { name, initial, states, groups, rows }
    }

    /// The name of the enum.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The position of the initial state in [`states`](Self::states).
    pub const fn initial(&self) -> usize {
        self.initial
    }

    /// The states. A tag's [`index`](crate::Tag::index) is a position here. So is the tag cast to
    /// `usize`, unless `tag_attr` gives it a `repr`.
    pub const fn states(&self) -> &'static [State] {
        self.states
    }

    /// The groups. A variant of the group enum cast to `usize` is a position here.
    pub const fn groups(&self) -> &'static [Group] {
        self.groups
    }

    /// The rows: the enum's, then each group's, then each state's.
    ///
    /// Hooks are not rows, and nor is an `update` or `every` unless it is a choice.
    pub const fn rows(&self) -> &'static [Row] {
        self.rows
    }
}

/// A state in a [`Table`].
#[derive(Debug)]
pub struct State {
    name: &'static str,
    group: Option<usize>,
    terminal: bool,
    regions: &'static [Region],
}

impl State {
    #[doc(hidden)]
    pub const fn __new(
        name: &'static str,
        group: Option<usize>,
        terminal: bool,
        regions: &'static [Region],
    ) -> Self {
        Self { name, group, terminal, regions }
    }

    /// The name of the variant.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The position in [`Table::groups`] of the group that lists it.
    pub const fn group(&self) -> Option<usize> {
        self.group
    }

    /// Whether it is `#[terminal]`.
    pub const fn is_terminal(&self) -> bool {
        self.terminal
    }

    /// The machines that run inside it.
    pub const fn regions(&self) -> &'static [Region] {
        self.regions
    }
}

/// A group in a [`Table`].
#[derive(Debug)]
pub struct Group {
    name: &'static str,
    group: Option<usize>,
    members: &'static [Node],
}

impl Group {
    #[doc(hidden)]
    pub const fn __new(name: &'static str, group: Option<usize>, members: &'static [Node]) -> Self {
        Self { name, group, members }
    }

    /// Its name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The position in [`Table::groups`] of the group that lists it.
    pub const fn group(&self) -> Option<usize> {
        self.group
    }

    /// The states and groups that it lists. As a target, it enters the first.
    pub const fn members(&self) -> &'static [Node] {
        self.members
    }
}

/// A `#[region]` field of a [`State`].
#[derive(Debug)]
pub struct Region {
    name: &'static str,
    table: TableLink,
}

/// How a region points to its table.
enum TableLink {
    Direct(&'static Table),
    /// The outer reference is to a `static`. The compiler walks a table again for each constant
    /// pointer to it, but does not look inside a `static`, so nested machines build quickly.
    ViaStatic(&'static &'static Table),
}

impl TableLink {
    const fn get(&self) -> &'static Table {
        match *self {
            Self::Direct(table) | Self::ViaStatic(&table) => table,
        }
    }
}

impl fmt::Debug for TableLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl Region {
    #[doc(hidden)]
    pub const fn __new(name: &'static str, table: &'static Table) -> Self {
        Self { name, table: TableLink::Direct(table) }
    }

    #[doc(hidden)]
    pub const fn __via_static(name: &'static str, table: &'static &'static Table) -> Self {
        Self { name, table: TableLink::ViaStatic(table) }
    }

    /// The name of the field.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The table of the machine in the field.
    pub const fn table(&self) -> &'static Table {
        self.table.get()
    }
}
