//! Decides what a diagram shows. A [`Notation`] decides how to spell it.
//!
//! Groups, and states with regions, are frames. Rows that stay are listed in their owner's box. A
//! frame has no text of its own, so it gets a box inside, its hub, for the rows that do not leave it.

use super::NodeKind;
use super::chart::{Chart, Place};
use super::row::Label;
use core::fmt::{self, Display, Formatter};

/// The way down through regions to a table, which keeps the ids of two tables apart.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    outer: Option<&'a Scope<'a>>,
    state: usize,
    region: usize,
}

/// Names a thing in a diagram with none of the user's text.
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
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frame {
    Group,
    State,
    Region,
}

pub(super) type Labels<'a, 'b> = &'a mut dyn Iterator<Item = Label<'b>>;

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

pub(super) fn draw(chart: &impl Chart, out: &mut dyn Notation) -> fmt::Result {
    let drawing = Drawing::new(chart, None);
    drawing.declare_table(out)?;
    drawing.connect_table(out)
}

struct Drawing<'a, C> {
    chart: &'a C,
    scope: Option<&'a Scope<'a>>,
    /// A bit for each group, modulo 128, that history may name, so that others need no search.
    remembered: u128,
}

impl<'a, C: Chart> Drawing<'a, C> {
    fn new(chart: &'a C, scope: Option<&'a Scope<'a>>) -> Self {
        let remembered = (0..chart.row_count())
            .flat_map(|row| chart.targets(row))
            .filter(|target| matches!(target.kind, NodeKind::History | NodeKind::DeepHistory))
            .fold(0, |bits, target| bits | 1 << (target.index % 128));
        Self { chart, scope, remembered }
    }

    fn declare_table(&self, out: &mut dyn Notation) -> fmt::Result {
        let chart = self.chart;
        out.start(self.mark("start", 0), self.id(Place::state(chart.initial_state())))?;
        (0..chart.state_count())
            .filter(|&state| chart.state(state).terminal)
            .try_for_each(|state| out.end(self.id(Place::state(state))))?;
        self.declare_hub(Place::MACHINE, &"any state", out)?;
        chart.outermost().try_for_each(|place| self.declare(place, out))
    }

    fn declare(&self, place: Place, out: &mut dyn Notation) -> fmt::Result {
        let (id, name) = (self.id(place), self.chart.name_of(place));
        if place.kind == NodeKind::Group {
            out.open(id, Frame::Group, &name)?;
            self.declare_members(place, out)?;
            self.declare_hub(place, &format_args!("any state in {name}"), out)?;
            out.close()?;
        } else if id.is_frame {
            out.open(id, Frame::State, &name)?;
            self.declare_regions(place, out)?;
            self.declare_hub(place, &name, out)?;
            out.close()?;
        } else {
            let terminal = self.chart.state(place.index).terminal;
            let shape = if terminal { Shape::Terminal } else { Shape::State };
            out.node(id, shape, &name, &mut self.stays(place))?;
        }
        self.choices(place)
            .filter(|&row| !(id.is_frame && self.is_inner(row)))
            .try_for_each(|row| out.choice(self.mark("choice", row)))
    }

    fn declare_members(&self, group: Place, out: &mut dyn Notation) -> fmt::Result {
        let chart = self.chart;
        if let Some(first) = chart.members(group).next() {
            out.start(self.mark("first", group.index), self.id(first))?;
        }
        chart.members(group).try_for_each(|member| self.declare(member, out))?;
        for (kind, title) in [(NodeKind::History, "H"), (NodeKind::DeepHistory, "H*")] {
            let history = Place { kind, index: group.index };
            let mut targets = (0..chart.row_count()).flat_map(|row| chart.targets(row));
            if self.remembered >> (group.index % 128) & 1 == 1 && targets.any(|t| t == history) {
                out.node(self.id(history), Shape::History, &title, &mut core::iter::empty())?;
            }
        }
        Ok(())
    }

    fn declare_regions(&self, state: Place, out: &mut dyn Notation) -> fmt::Result {
        for (position, region) in self.chart.regions_of(state).iter().enumerate() {
            let scope = Scope { outer: self.scope, state: state.index, region: position };
            let child = Drawing::new(region.table(), Some(&scope));
            let (field, machine) = (region.name(), region.table().name());
            out.open(child.mark("region", 0), Frame::Region, &format_args!("{field}: {machine}"))?;
            child.declare_table(out)?;
            out.close()?;
        }
        Ok(())
    }

    fn declare_hub(
        &self,
        owner: Place,
        title: &dyn Display,
        out: &mut dyn Notation,
    ) -> fmt::Result {
        if self.chart.rows_of(owner).any(|row| self.is_inner(row)) {
            out.node(self.hub(owner), Shape::Hub, title, &mut self.stays(owner))?;
        }
        self.choices(owner)
            .filter(|&row| self.is_inner(row))
            .try_for_each(|row| out.choice(self.mark("choice", row)))
    }

    fn connect_table(&self, out: &mut dyn Notation) -> fmt::Result {
        let groups = (0..self.chart.group_list().len()).map(Place::group);
        let states = (0..self.chart.state_count()).map(Place::state);
        for owner in [Place::MACHINE].into_iter().chain(groups).chain(states) {
            self.connect(owner, out)?;
            for (region, child) in self.chart.regions_of(owner).iter().enumerate() {
                let scope = Scope { outer: self.scope, state: owner.index, region };
                Drawing::new(child.table(), Some(&scope)).connect_table(out)?;
            }
        }
        Ok(())
    }

    fn connect(&self, owner: Place, out: &mut dyn Notation) -> fmt::Result {
        let chart = self.chart;
        let loops = |row: &usize| owner.kind == NodeKind::State && chart.targets(*row).eq([owner]);
        for row in chart.rows_of(owner).filter(|row| !loops(row)) {
            let mut from = if self.is_inner(row) { self.hub(owner) } else { self.id(owner) };
            let mut label = Some(chart.label(row)).into_iter();
            if chart.targets(row).len() > 1 {
                let choice = self.mark("choice", row);
                out.edge(from, choice, &mut label)?;
                from = choice;
            }
            for target in chart.targets(row) {
                out.edge(from, self.head(owner, target), &mut label)?;
            }
        }
        // Mermaid draws only one loop on a state, so the rows that re-enter it share an arrow.
        let mut labels = chart.rows_of(owner).filter(loops).map(|row| chart.label(row)).peekable();
        if labels.peek().is_some() {
            out.edge(self.hub(owner), self.hub(owner), &mut labels)?;
        }
        Ok(())
    }

    /// Where an arrow ends. Neither notation can draw one from inside a frame to its border.
    fn head(&self, owner: Place, target: Place) -> Id<'a> {
        if !self.chart.holds(target, owner) {
            return self.id(target);
        }
        let entry = self.chart.entry(target);
        if entry == owner { self.hub(owner) } else { self.id(entry) }
    }

    /// Whether a row can end inside its owner, and so starts at the hub and not at the border.
    fn is_inner(&self, row: usize) -> bool {
        let (chart, owner) = (self.chart, self.chart.owner(row));
        let ends_inside = |target| {
            chart
                .holds(owner, if chart.holds(target, owner) { chart.entry(target) } else { target })
        };
        chart.targets(row).len() == 0 || chart.targets(row).any(ends_inside)
    }

    fn stays(&self, owner: Place) -> impl Iterator<Item = Label<'a>> {
        let chart = self.chart;
        chart
            .rows_of(owner)
            .filter(|&row| chart.targets(row).len() == 0)
            .map(|row| chart.label(row))
    }

    fn choices(&self, owner: Place) -> impl Iterator<Item = usize> {
        self.chart.rows_of(owner).filter(|&row| self.chart.targets(row).len() > 1)
    }

    fn mark(&self, prefix: &'static str, index: usize) -> Id<'a> {
        Id { scope: self.scope, prefix, index, alias: None, is_frame: false }
    }

    fn id(&self, place: Place) -> Id<'a> {
        let Place { kind, index } = place;
        match kind {
            NodeKind::Machine => self.mark("any", index),
            NodeKind::State => Id {
                alias: self.scope.is_none().then(|| self.chart.name_of(place)),
                is_frame: !self.chart.regions_of(place).is_empty(),
                ..self.mark("s", index)
            },
            NodeKind::Group => Id { is_frame: true, ..self.mark("group", index) },
            NodeKind::History => self.mark("history", index),
            NodeKind::DeepHistory => self.mark("deep", index),
        }
    }

    fn hub(&self, owner: Place) -> Id<'a> {
        match self.id(owner) {
            id if !id.is_frame => id,
            _ if owner.kind == NodeKind::Group => self.mark("within", owner.index),
            _ => self.mark("own", owner.index),
        }
    }
}
