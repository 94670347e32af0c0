//! What the renderers need to know of a machine, whether it is derived or loaded from a file.

use super::{Group, Label, Node, NodeKind, Region, Table};
use core::iter::successors;
use core::ops::Range;

/// A [`Node`] without its name, which only a derived table can lend for ever.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) kind: NodeKind,
    pub(crate) index: usize,
}

impl Place {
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

/// States and rows are named by position, in the order that [`Table`] documents.
pub(crate) trait Chart {
    fn title(&self) -> &str;
    fn initial_state(&self) -> usize;
    fn state_count(&self) -> usize;
    fn state(&self, index: usize) -> StateView<'_>;
    fn group_list(&self) -> &[Group];
    fn row_count(&self) -> usize;
    fn owner(&self, row: usize) -> Place;
    fn label(&self, row: usize) -> Label<'_>;
    fn targets(&self, row: usize) -> impl ExactSizeIterator<Item = Place>;

    fn name_of(&self, place: Place) -> &str {
        match place.kind {
            NodeKind::Machine => self.title(),
            NodeKind::State => self.state(place.index).name,
            NodeKind::Group | NodeKind::History | NodeKind::DeepHistory => {
                self.group_list()[place.index].name()
            }
        }
    }

    fn rows_of(&self, owner: Place) -> Range<usize> {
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

    fn regions_of(&self, place: Place) -> &[Region] {
        if place.kind == NodeKind::State { self.state(place.index).regions } else { &[] }
    }

    /// The group directly round a place.
    fn parent(&self, place: Place) -> Option<Place> {
        let group = match place.kind {
            NodeKind::Machine => None,
            NodeKind::State => self.state(place.index).group,
            NodeKind::Group => self.group_list()[place.index].group(),
            NodeKind::History | NodeKind::DeepHistory => Some(place.index),
        };
        group.map(Place::group)
    }

    /// Whether `inner` is `outer`, or lies anywhere inside it.
    fn holds(&self, outer: Place, inner: Place) -> bool {
        outer == Place::MACHINE
            || successors(Some(inner), |&place| self.parent(place)).any(|place| place == outer)
    }

    fn members(&self, place: Place) -> impl Iterator<Item = Place> {
        let is_group = place.kind == NodeKind::Group;
        let members = if is_group { self.group_list()[place.index].members() } else { &[] };
        members.iter().map(Place::of)
    }

    /// The state that a group enters when it is a target. Any other place enters itself.
    fn entry(&self, place: Place) -> Place {
        successors(Some(place), |&outer| self.members(outer).next()).last().unwrap_or(place)
    }

    /// The states and groups that no group lists. A group stands where its first state does.
    fn outermost(&self) -> impl Iterator<Item = Place> {
        (0..self.state_count()).map(Place::state).filter_map(|state| {
            let top = successors(Some(state), |&place| self.parent(place)).last()?;
            (self.entry(top) == state).then_some(top)
        })
    }
}

impl Chart for Table {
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

    fn group_list(&self) -> &[Group] {
        self.groups
    }

    fn row_count(&self) -> usize {
        self.rows.len()
    }

    fn owner(&self, row: usize) -> Place {
        Place::of(&self.rows[row].owner())
    }

    fn label(&self, row: usize) -> Label<'_> {
        self.rows[row].label()
    }

    fn targets(&self, row: usize) -> impl ExactSizeIterator<Item = Place> {
        self.rows[row].targets().iter().map(Place::of)
    }
}
