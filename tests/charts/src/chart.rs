//! A statechart as data. The build script prints it as an enum, and the tests interpret it.

/// A position in [`Chart::nodes`].
pub type Id = usize;

/// The enum itself.
pub const ROOT: Id = 0;

#[derive(Debug)]
pub struct Chart {
    /// In document order, so a parent comes before its children.
    pub nodes: Vec<Node>,
    pub initial: Id,
    /// The capacity of the queue, if there is one.
    pub queue: Option<usize>,
}

/// The enum, a group or a state.
#[derive(Debug, Default)]
pub struct Node {
    pub parent: Option<Id>,
    pub children: Vec<Id>,
    pub terminal: bool,
    /// Whether the state has a field, `stamp`, which its exit hook increments.
    pub stamped: bool,
    pub enter: Action,
    pub exit: Action,
    pub rows: Vec<Row>,
}

/// Code that leaves a note in the trace.
#[derive(Clone, Copy, Debug, Default)]
pub struct Action {
    pub raises: Option<Kind>,
}

/// Which event it is, from 0 to [`KINDS`].
pub type Kind = u8;

pub const KINDS: Kind = 4;

#[derive(Debug)]
pub struct Row {
    /// Unique within the chart.
    pub number: usize,
    pub trigger: Trigger,
    pub guarded: bool,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    On(Kind),
    After { millis: u64 },
}

#[derive(Debug)]
pub enum Effect {
    Stay(Action),
    Defer,
    Go(Action, Target),
    Choose(Vec<Id>),
    MoveAndChoose(Vec<Id>),
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Node(Id),
    History { group: Id, depth: Depth, default: Option<Id> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Shallow,
    Deep,
}

impl Chart {
    pub fn is_state(&self, node: Id) -> bool {
        self.nodes[node].children.is_empty()
    }

    /// In the order of the enum's variants.
    pub fn states(&self) -> Vec<Id> {
        (0..self.nodes.len()).filter(|&node| self.is_state(node)).collect()
    }

    pub fn groups(&self) -> Vec<Id> {
        (1..self.nodes.len()).filter(|&node| !self.is_state(node)).collect()
    }

    /// From the parent outwards.
    pub fn ancestors(&self, node: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(self.nodes[node].parent, |&outer| self.nodes[outer].parent)
    }

    pub fn is_descendant(&self, node: Id, of: Id) -> bool {
        self.ancestors(node).any(|outer| outer == of)
    }
}
