//! This module nests the diagram model in frames and hands it to a [`Notation`], which spells it.
//!
//! Groups, and states with regions, are frames. An edge that crosses a frame starts or ends at its
//! border. A frame has no text of its own, so the rows that stay inside it start at its hub.

use super::diagram_model::{DrawnLabel, Edge, Vertex, Woken, is_pop};
use super::row::NodeKind;
use super::view::{NodeId, TableView};
use core::fmt::{self, Display, Formatter};

/// The path of regions that leads to a table. It prefixes ids, so that two tables share none.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    outer: Option<&'a Scope<'a>>,
    state: usize,
    region: usize,
}

/// The id of a node or frame. It prints none of the user's text, so it needs no escaping.
#[derive(Clone, Copy)]
pub(super) struct Id<'a> {
    scope: Option<&'a Scope<'a>>,
    prefix: &'static str,
    index: usize,
    /// The name of a state of the outermost table, which a notation may prefer if it is safe.
    pub(super) alias: Option<&'a str>,
    pub(super) is_frame: bool,
}

impl Display for Scope<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.outer.map_or(Ok(()), |outer| outer.fmt(f))?;
        write!(f, "s{}r{}_", self.state, self.region)
    }
}

impl Display for Id<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.scope.map_or(Ok(()), |scope| scope.fmt(f))?;
        write!(f, "{}{}", self.prefix, self.index)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    State,
    Terminal,
    Hub,
    History,
    Beneath,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frame {
    Group,
    State,
    Region,
}

pub(super) type Labels<'a, 'b> = &'a mut dyn Iterator<Item = DrawnLabel<'b>>;

pub(super) trait Notation {
    fn open(&mut self, id: Id, frame: Frame, title: &dyn Display) -> fmt::Result;
    fn close(&mut self) -> fmt::Result;
    fn node(&mut self, id: Id, shape: Shape, title: &dyn Display, stays: Labels) -> fmt::Result;
    fn choice(&mut self, id: Id) -> fmt::Result;
    /// Marks the first state of a table or group. It comes before that state is declared.
    fn start(&mut self, mark: Id, state: Id) -> fmt::Result;
    /// Marks a terminal state. It comes before that state is declared.
    fn end(&mut self, state: Id) -> fmt::Result;
    /// Edges come last, outside every frame, or they would pull their ends into it.
    fn edge(&mut self, from: Id, to: Id, labels: Labels) -> fmt::Result;
}

pub(super) fn draw(view: &impl TableView, out: &mut dyn Notation) -> fmt::Result {
    let drawing = Emitter::new(view, None);
    drawing.declare_table(out)?;
    drawing.connect_table(out)
}

struct Emitter<'a, V> {
    view: &'a V,
    scope: Option<&'a Scope<'a>>,
    /// Bit `group % 128` is set if a row targets that group's history. It spares most groups a
    /// search through every row.
    history_bits: u128,
}

impl<'a, V: TableView> Emitter<'a, V> {
    fn new(view: &'a V, scope: Option<&'a Scope<'a>>) -> Self {
        let history_bits = (0..view.row_count())
            .flat_map(|row| view.targets(row))
            .filter(|target| matches!(target.kind, NodeKind::History | NodeKind::DeepHistory))
            .fold(0, |bits, target| bits | 1 << (target.index % 128));
        Self { view, scope, history_bits }
    }

    fn declare_table(&self, out: &mut dyn Notation) -> fmt::Result {
        let view = self.view;
        if let Some(initial) = Vertex::Start(None).points_to(view) {
            out.start(self.plain_id("start", 0), self.id(initial))?;
        }
        (0..view.state_count())
            .filter(|&state| view.state(state).terminal)
            .try_for_each(|state| out.end(self.id(NodeId::state(state))))?;
        self.declare_hub(NodeId::MACHINE, &Vertex::Hub(None).title(view), out)?;
        self.declare_beneath(NodeId::MACHINE, out)?;
        view.outermost().try_for_each(|node| self.declare(node, out))
    }

    fn declare(&self, node: NodeId, out: &mut dyn Notation) -> fmt::Result {
        let (id, name) = (self.id(node), self.view.name_of(node));
        if node.kind == NodeKind::Group {
            out.open(id, Frame::Group, &name)?;
            self.declare_members(node, out)?;
            self.declare_hub(node, &format_args!("any state in {name}"), out)?;
            out.close()?;
        } else if id.is_frame {
            out.open(id, Frame::State, &name)?;
            self.declare_regions(node, out)?;
            self.declare_hub(node, &name, out)?;
            out.close()?;
        } else {
            let terminal = self.view.state(node.index).terminal;
            let shape = if terminal { Shape::Terminal } else { Shape::State };
            out.node(id, shape, &name, &mut self.stays(node))?;
        }
        self.declare_beneath(node, out)?;
        self.choices(node)
            .filter(|&row| !(id.is_frame && self.is_inner(row)))
            .try_for_each(|row| out.choice(self.plain_id("choice", row)))
    }

    fn declare_beneath(&self, owner: NodeId, out: &mut dyn Notation) -> fmt::Result {
        let Some(row) = Vertex::first_pop(self.view, owner) else { return Ok(()) };
        let (id, title) = (self.plain_id("beneath", row), Vertex::Beneath(row).title(self.view));
        let woken = Woken(self.view, row);
        out.node(id, Shape::Beneath, &format_args!("{title}\n{woken}"), &mut core::iter::empty())
    }

    fn declare_members(&self, group: NodeId, out: &mut dyn Notation) -> fmt::Result {
        let view = self.view;
        if let Some(first) = Vertex::Start(Some(group.index)).points_to(view) {
            out.start(self.plain_id("first", group.index), self.id(first))?;
        }
        view.members(group).try_for_each(|member| self.declare(member, out))?;
        if self.history_bits >> (group.index % 128) & 1 == 0 {
            return Ok(());
        }
        for history in [Vertex::History(group.index), Vertex::DeepHistory(group.index)] {
            let mut targets = (0..view.row_count()).flat_map(|row| view.targets(row));
            if let Some(node) = targets.find(|&target| Vertex::of_target(target) == history) {
                let title = history.title(view);
                out.node(self.id(node), Shape::History, &title, &mut core::iter::empty())?;
            }
        }
        Ok(())
    }

    fn declare_regions(&self, state: NodeId, out: &mut dyn Notation) -> fmt::Result {
        for (position, region) in self.view.regions_of(state).iter().enumerate() {
            let scope = Scope { outer: self.scope, state: state.index, region: position };
            let child = Emitter::new(region.table(), Some(&scope));
            let (field, machine) = (region.name(), region.table().name());
            out.open(
                child.plain_id("region", 0),
                Frame::Region,
                &format_args!("{field}: {machine}"),
            )?;
            child.declare_table(out)?;
            out.close()?;
        }
        Ok(())
    }

    fn declare_hub(
        &self,
        owner: NodeId,
        title: &dyn Display,
        out: &mut dyn Notation,
    ) -> fmt::Result {
        if self.view.rows_of(owner).any(|row| self.is_inner(row)) {
            out.node(self.hub(owner), Shape::Hub, title, &mut self.stays(owner))?;
        }
        self.choices(owner)
            .filter(|&row| self.is_inner(row))
            .try_for_each(|row| out.choice(self.plain_id("choice", row)))
    }

    fn connect_table(&self, out: &mut dyn Notation) -> fmt::Result {
        let groups = (0..self.view.group_count()).map(NodeId::group);
        let states = (0..self.view.state_count()).map(NodeId::state);
        for owner in [NodeId::MACHINE].into_iter().chain(groups).chain(states) {
            self.connect(owner, out)?;
            for (region, child) in self.view.regions_of(owner).iter().enumerate() {
                let scope = Scope { outer: self.scope, state: owner.index, region };
                Emitter::new(child.table(), Some(&scope)).connect_table(out)?;
            }
        }
        Ok(())
    }

    fn connect(&self, owner: NodeId, out: &mut dyn Notation) -> fmt::Result {
        let view = self.view;
        let loops = |&row: &usize| {
            owner.kind == NodeKind::State && view.targets(row).eq([owner]) && !is_pop(view, row)
        };
        let label = |row| DrawnLabel::of(view, row);
        for row in view.rows_of(owner).filter(|row| !loops(row)) {
            let tail = if self.is_inner(row) { self.hub(owner) } else { self.id(owner) };
            let choice = self.plain_id("choice", row);
            for edge in Edge::of_row(view, row) {
                let from = if edge.from.node().is_some() { tail } else { choice };
                let to = match edge.to {
                    Vertex::Beneath(first_pop) => self.plain_id("beneath", first_pop),
                    to => to.node().map_or(choice, |target| self.head(owner, target)),
                };
                out.edge(from, to, &mut edge.is_labelled().then(|| label(row)).into_iter())?;
            }
        }
        // Mermaid draws only one loop on a state, so the rows that re-enter it share an arrow.
        let mut labels = view.rows_of(owner).filter(loops).map(label).peekable();
        if labels.peek().is_some() {
            out.edge(self.hub(owner), self.hub(owner), &mut labels)?;
        }
        Ok(())
    }

    /// Where an arrow ends. Neither notation can draw one from inside a frame to its border.
    fn head(&self, owner: NodeId, target: NodeId) -> Id<'a> {
        if !self.view.holds(target, owner) {
            return self.id(target);
        }
        let entry = self.view.entry(target);
        if entry == owner { self.hub(owner) } else { self.id(entry) }
    }

    /// Whether a row can end inside its owner, and so starts at the hub and not at the border.
    fn is_inner(&self, row: usize) -> bool {
        let (view, owner) = (self.view, self.view.owner(row));
        if is_pop(view, row) {
            return owner == NodeId::MACHINE;
        }
        let ends_inside = |target| {
            view.holds(owner, if view.holds(target, owner) { view.entry(target) } else { target })
        };
        view.targets(row).len() == 0 || view.targets(row).any(ends_inside)
    }

    fn stays(&self, owner: NodeId) -> impl Iterator<Item = DrawnLabel<'a>> {
        let view = self.view;
        view.rows_of(owner)
            .filter(|&row| view.targets(row).len() == 0)
            .map(|row| DrawnLabel::of(view, row))
    }

    fn choices(&self, owner: NodeId) -> impl Iterator<Item = usize> {
        self.view.rows_of(owner).filter(|&row| Vertex::choice_of(self.view, row).is_some())
    }

    fn plain_id(&self, prefix: &'static str, index: usize) -> Id<'a> {
        Id { scope: self.scope, prefix, index, alias: None, is_frame: false }
    }

    fn id(&self, node: NodeId) -> Id<'a> {
        let NodeId { kind, index } = node;
        match kind {
            NodeKind::Machine => self.plain_id("any", index),
            NodeKind::State => Id {
                alias: self.scope.is_none().then(|| self.view.name_of(node)),
                is_frame: !self.view.regions_of(node).is_empty(),
                ..self.plain_id("s", index)
            },
            NodeKind::Group => Id { is_frame: true, ..self.plain_id("group", index) },
            NodeKind::History => self.plain_id("history", index),
            NodeKind::DeepHistory => self.plain_id("deep", index),
        }
    }

    fn hub(&self, owner: NodeId) -> Id<'a> {
        let id = self.id(owner);
        match owner.kind {
            NodeKind::Group => self.plain_id("within", owner.index),
            NodeKind::State if id.is_frame => self.plain_id("own", owner.index),
            NodeKind::State | NodeKind::Machine | NodeKind::History | NodeKind::DeepHistory => id,
        }
    }
}
