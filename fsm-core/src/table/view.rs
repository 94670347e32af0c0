//! This module lets the renderers read a derived table and a loaded file in the same way.
//!
//! It walks the tree of groups itself, because the default build has no `alloc` and so cannot
//! depend on `fsm-graph`.

use super::row::{Label, Node, NodeKind, StackEffect};
use super::{Region, Table};
use core::iter::successors;
use core::ops::Range;

/// A [`Node`] without its name. A `Node` needs a `'static` name, and a loaded file has none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct NodeId {
    pub(crate) kind: NodeKind,
    pub(crate) index: usize,
}

impl NodeId {
    pub(crate) const MACHINE: Self = Self { kind: NodeKind::Machine, index: 0 };

    pub(crate) const fn state(index: usize) -> Self {
        Self { kind: NodeKind::State, index }
    }

    pub(crate) const fn group(index: usize) -> Self {
        Self { kind: NodeKind::Group, index }
    }

    pub(crate) const fn of(node: &Node) -> Self {
        Self { kind: node.kind(), index: node.index() }
    }

    /// Rows are sorted by this key of their owner.
    fn rank(self) -> (u8, usize) {
        match self.kind {
            NodeKind::Machine => (0, 0),
            NodeKind::Group | NodeKind::History | NodeKind::DeepHistory => (1, self.index),
            NodeKind::State => (2, self.index),
        }
    }
}

pub(crate) struct StateView<'a> {
    pub(crate) name: &'a str,
    pub(crate) group: Option<usize>,
    pub(crate) terminal: bool,
    pub(crate) regions: &'a [Region],
}

/// Read access to a derived table or a loaded file. States and rows are named by position, in the
/// order that [`Table`] documents.
pub(crate) trait TableView {
    fn title(&self) -> &str;
    fn initial_state(&self) -> usize;
    fn state_count(&self) -> usize;
    fn state(&self, index: usize) -> StateView<'_>;
    fn group_count(&self) -> usize;
    fn group_name(&self, group: usize) -> &str;
    /// The group that lists this one.
    fn group_parent(&self, group: usize) -> Option<usize>;
    fn group_members(&self, group: usize) -> impl Iterator<Item = NodeId>;
    fn row_count(&self) -> usize;
    fn owner(&self, row: usize) -> NodeId;
    fn label(&self, row: usize) -> Label<'_>;
    fn targets(&self, row: usize) -> impl ExactSizeIterator<Item = NodeId>;

    fn stack_effect(&self, _row: usize) -> Option<StackEffect> {
        None
    }

    fn name_of(&self, node: NodeId) -> &str {
        match node.kind {
            NodeKind::Machine => self.title(),
            NodeKind::State => self.state(node.index).name,
            NodeKind::Group | NodeKind::History | NodeKind::DeepHistory => {
                self.group_name(node.index)
            }
        }
    }

    fn rows_of(&self, owner: NodeId) -> Range<usize> {
        let first_from = |rank: (u8, usize)| {
            let (mut low, mut high) = (0, self.row_count());
            while low < high {
                let middle = low.midpoint(high);
                if self.owner(middle).rank() < rank { low = middle + 1 } else { high = middle }
            }
            low
        };
        let (tier, index) = owner.rank();
        first_from((tier, index))..first_from((tier, index + 1))
    }

    fn regions_of(&self, node: NodeId) -> &[Region] {
        if node.kind == NodeKind::State { self.state(node.index).regions } else { &[] }
    }

    /// The group directly around a node.
    fn group_around(&self, node: NodeId) -> Option<NodeId> {
        let group = match node.kind {
            NodeKind::Machine => None,
            NodeKind::State => self.state(node.index).group,
            NodeKind::Group => self.group_parent(node.index),
            NodeKind::History | NodeKind::DeepHistory => Some(node.index),
        };
        group.map(NodeId::group)
    }

    /// Whether `inner` is `outer`, or lies anywhere inside it.
    fn holds(&self, outer: NodeId, inner: NodeId) -> bool {
        outer == NodeId::MACHINE
            || successors(Some(inner), |&node| self.group_around(node)).any(|node| node == outer)
    }

    fn members(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let is_group = node.kind == NodeKind::Group;
        is_group.then(|| self.group_members(node.index)).into_iter().flatten()
    }

    /// The state that a group enters when it is a target. Any other node enters itself.
    fn entry(&self, node: NodeId) -> NodeId {
        successors(Some(node), |&outer| self.members(outer).next()).last().unwrap_or(node)
    }

    /// The states and groups that no group lists. A group stands where its first state does.
    fn outermost(&self) -> impl Iterator<Item = NodeId> {
        (0..self.state_count()).map(NodeId::state).filter_map(|state| {
            let top = successors(Some(state), |&node| self.group_around(node)).last()?;
            (self.entry(top) == state).then_some(top)
        })
    }
}

impl TableView for Table {
    fn title(&self) -> &str {
        self.name
    }

    fn initial_state(&self) -> usize {
        self.initial
    }

    fn state_count(&self) -> usize {
        self.states.len()
    }

    fn state(&self, index: usize) -> StateView<'_> {
        let super::State { name, group, terminal, regions } = self.states[index];
        StateView { name, group, terminal, regions }
    }

    fn group_count(&self) -> usize {
        self.groups.len()
    }

    fn group_name(&self, group: usize) -> &str {
        self.groups[group].name
    }

    fn group_parent(&self, group: usize) -> Option<usize> {
        self.groups[group].group
    }

    fn group_members(&self, group: usize) -> impl Iterator<Item = NodeId> {
        self.groups[group].members.iter().map(NodeId::of)
    }

    fn row_count(&self) -> usize {
        self.rows.len()
    }

    fn owner(&self, row: usize) -> NodeId {
        NodeId::of(&self.rows[row].owner())
    }

    fn label(&self, row: usize) -> Label<'_> {
        self.rows[row].label()
    }

    fn targets(&self, row: usize) -> impl ExactSizeIterator<Item = NodeId> {
        self.rows[row].targets().iter().map(NodeId::of)
    }

    fn stack_effect(&self, row: usize) -> Option<StackEffect> {
        self.rows[row].stack_effect()
    }
}
