//! A statechart as data. The build script prints it as an enum, and the tests interpret it.

use std::rc::Rc;

/// A position in [`Chart::nodes`].
pub type Id = usize;

/// The enum itself.
pub const ROOT: Id = 0;

/// Names a row. It is unique within a chart and all the charts of its regions.
pub type RowNumber = usize;

#[derive(Debug, Default)]
pub struct Chart {
    /// Zero for the outermost chart, and unique among those of its regions.
    pub number: usize,
    /// In document order, so a parent comes before its children.
    pub nodes: Vec<Node>,
    pub initial: Id,
    /// The capacity of the queue, if there is one.
    pub queue: Option<usize>,
    pub is_async: bool,
    /// Whether it has the option `clock`.
    pub clock: bool,
    /// Whether it has an `error`, and so a `?` in some of its code.
    pub can_fail: bool,
    pub query: bool,
    /// The capacity of the stack, if there is one.
    pub stack: Option<usize>,
    /// Whether it, or a chart around it, has a stack. Its nodes then have `suspend` and `wake`.
    pub can_be_suspended: bool,
    /// Whether it has `before` and `observe`.
    pub is_watched: bool,
    /// The charts that its states may have as regions.
    pub children: Vec<Rc<Chart>>,
}

/// The enum, a group or a state.
#[derive(Debug, Default)]
pub struct Node {
    pub parent: Option<Id>,
    pub children: Vec<Id>,
    pub terminal: bool,
    /// Whether the state has a field, `stamp`, which its exit hook increments.
    pub stamped: bool,
    pub regions: Vec<Region>,
    pub hooks: Vec<Hook>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug)]
pub struct Hook {
    pub phase: Phase,
    /// Whether it is a closure, which notes the state at the other end of the transition.
    pub sees_other_end: bool,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Enter,
    Exit,
    Suspend,
    Wake,
}

#[derive(Debug)]
pub struct Region {
    pub chart: Rc<Chart>,
    /// With none, the child gets every event as it is.
    pub mappings: Vec<Mapping>,
    pub bubbles: bool,
}

/// One `on` of a region.
#[derive(Clone, Copy, Debug)]
pub struct Mapping {
    pub from: Kind,
    pub to: Kind,
    /// Whether a guard lets through only the events with an even serial number.
    pub even_only: bool,
}

/// Code that leaves a note in the trace.
#[derive(Clone, Copy, Debug, Default)]
pub struct Action {
    pub raises: Option<Kind>,
    /// A named timer, by its row, and what is done to it.
    pub touches: Option<(RowNumber, Touch)>,
    pub reads_elapsed: bool,
    /// A transition with a `?` has a `try` body.
    pub risk: Option<Risk>,
}

/// Whether an action's `?` stands before or after its other calls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Risk {
    Early,
    Late,
}

#[derive(Clone, Copy, Debug)]
pub enum Touch {
    Read,
    Restart,
    RestartWith(u64),
    Cancel,
}

/// Which event it is, from 0 to [`KINDS`].
pub type Kind = u8;

pub const KINDS: Kind = 4;

#[derive(Debug)]
pub struct Row {
    pub number: RowNumber,
    pub trigger: Trigger,
    /// The guard or condition, if there is one, holds once in this many tries.
    pub odds: Option<u8>,
    /// Whether there is a `?` in its guard, and in its choice unless that is a `move` choice.
    pub is_risky: bool,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    On(Kind),
    When,
    Always,
    After(Timer),
    Every(Timer),
    Update,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timer {
    pub period: Period,
    pub named: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Period {
    Millis(u64),
    Computed,
    /// Computed as an `Option`, which only a named timer may be.
    Optional,
}

#[derive(Debug)]
pub enum Effect {
    /// A body that stays, or the work of `update` or `every`.
    Stay(Action),
    Defer,
    Go(Action, Target),
    /// A transition to a state that takes over every region that it has in common with the source.
    Carry(Action, Id),
    Choose(Vec<Id>),
    MoveAndChoose(Vec<Id>),
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Node(Id),
    History { group: Id, depth: Depth, default: Option<Id> },
    Push(Id),
    Pop,
    PopAll(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Shallow,
    Deep,
}

impl Trigger {
    pub fn timer(self) -> Option<Timer> {
        match self {
            Self::After(timer) | Self::Every(timer) => Some(timer),
            Self::On(_) | Self::When | Self::Always | Self::Update | Self::Done => None,
        }
    }

    pub fn is_named_timer(self) -> bool {
        self.timer().is_some_and(|timer| timer.named)
    }
}

impl Node {
    pub fn has_region(&self, chart: &Chart) -> bool {
        self.regions.iter().any(|region| region.chart.number == chart.number)
    }
}

impl Chart {
    /// What the trace calls a node. The outermost chart's labels are its ids.
    pub fn label(&self, node: Id) -> usize {
        100 * self.number + node
    }

    /// Whether a label is that of an enum, which has no `suspend` or `wake`.
    pub fn is_label_of_enum(label: usize) -> bool {
        label % 100 == ROOT
    }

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

    /// The state that is entered when a node is the target.
    pub fn first_state(&self, node: Id) -> Id {
        self.nodes[node].children.first().map_or(node, |&member| self.first_state(member))
    }

    /// From the parent outwards.
    pub fn ancestors(&self, node: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(self.nodes[node].parent, |&outer| self.nodes[outer].parent)
    }

    pub fn is_descendant(&self, node: Id, of: Id) -> bool {
        self.ancestors(node).any(|outer| outer == of)
    }

    pub fn is_within(&self, node: Id, outer: Id) -> bool {
        node == outer || self.is_descendant(node, outer)
    }
}
