//! This module copies the vertices and edges of the diagram model into a graph that owns its text.
//!
//! Each vertex becomes a figure, and all the edges from one vertex to another become one arrow.
//! Every arrow joins two figures, so none needs to end at a frame.

use super::geometry::Size;
use super::text::{Caption, size_of_lines, stacked, title_width};
use crate::Table;
use crate::table::diagram_model::{DrawnLabel, Edge, Vertex, Woken};
use crate::table::view::{NodeId, TableView};
use crate::table::{NodeKind, StackEffect};
use std::collections::BTreeMap;
use std::format;
use std::iter::successors;
use std::string::{String, ToString};
use std::vec::Vec;

pub(super) const TITLE_HEIGHT: f64 = 38.0;
pub(super) const REGION_TITLE_HEIGHT: f64 = 20.0;
/// The space between a state's border and what it holds.
pub(super) const INSET: f64 = 7.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    State,
    Terminal,
    Start,
    Hub,
    History,
    Choice,
    Beneath,
}

/// A vertex, with what it holds from the top: a title, lines or captions, and regions side by side.
pub(super) struct Figure {
    pub(super) shape: Shape,
    pub(super) state: Option<usize>,
    pub(super) group: Option<usize>,
    pub(super) title: String,
    /// The states that a `pop` can wake.
    pub(super) lines: Vec<String>,
    /// The rows listed inside it.
    pub(super) captions: Vec<Caption>,
    /// The title of each region, and its size with that title.
    pub(super) regions: Vec<(String, Size)>,
}

/// All the rows from one figure to another.
pub(super) struct Arrow {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) rows: Vec<usize>,
    pub(super) captions: Vec<Caption>,
}

pub(super) struct Group {
    pub(super) name: String,
    pub(super) parent: Option<usize>,
}

pub(super) struct Row {
    pub(super) stack_effect: Option<StackEffect>,
    /// Its label and its targets, for where no arrow shows them.
    pub(super) text: String,
}

/// The first figure is the dot before the initial state, and the first arrow joins them.
#[derive(Default)]
pub(super) struct DiagramGraph {
    pub(super) groups: Vec<Group>,
    pub(super) rows: Vec<Row>,
    pub(super) figures: Vec<Figure>,
    pub(super) arrows: Vec<Arrow>,
    figure_positions: BTreeMap<Vertex, usize>,
    arrow_positions: BTreeMap<(usize, usize), usize>,
}

impl Shape {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::State => "state",
            Self::Terminal => "terminal",
            Self::Start => "start",
            Self::Hub => "hub",
            Self::History => "history",
            Self::Choice => "choice",
            Self::Beneath => "beneath",
        }
    }

    /// How much of each end of its top and bottom is too curved to take an arrow.
    pub(super) fn corner(self) -> f64 {
        match self {
            Self::Start => 7.0,
            Self::Choice => 13.0,
            Self::History => 16.0,
            Self::State | Self::Terminal | Self::Hub | Self::Beneath => 14.0,
        }
    }
}

impl Figure {
    pub(super) fn least_size(&self) -> Size {
        let heading = |margin, height| Size { width: title_width(&self.title) + margin, height };
        match self.shape {
            Shape::Start | Shape::Choice | Shape::History => {
                Size::square(2.0 * self.shape.corner())
            }
            Shape::Beneath => heading(24.0, TITLE_HEIGHT - INSET).above(size_of_lines(&self.lines)),
            Shape::State | Shape::Terminal | Shape::Hub => {
                let regions = self.regions.iter().map(|region| region.1);
                let body =
                    stacked(&self.captions).above(regions.fold(Size::default(), Size::beside));
                let margin = if body.height > 0.0 { INSET } else { 0.0 };
                let body = Size { width: body.width + 2.0 * INSET, height: body.height + margin };
                heading(48.0, TITLE_HEIGHT).above(body)
            }
        }
    }
}

impl DiagramGraph {
    /// Calls `region_size` once for each region, in the order of the states.
    pub(super) fn of(
        chart: &impl TableView,
        region_size: &mut dyn FnMut(&'static Table) -> Size,
    ) -> Self {
        let groups = (0..chart.group_count()).map(|group| Group {
            name: chart.group_name(group).into(),
            parent: chart.group_parent(group),
        });
        let mut graph = Self { groups: groups.collect(), ..Self::default() };
        graph.figure(chart, Vertex::Start(None));
        for state in 0..chart.state_count() {
            let figure = graph.figure(chart, Vertex::State(state));
            for region in chart.state(state).regions {
                let title = format!("{}: {}", region.name(), region.table().name());
                let heading = Size { width: title_width(&title), height: REGION_TITLE_HEIGHT };
                let size = heading.above(region_size(region.table()));
                graph.figures[figure].regions.push((title, size));
            }
        }
        (0..chart.row_count()).for_each(|row| graph.add_row(chart, row));
        graph
    }

    pub(super) fn find(&self, vertex: Vertex) -> Option<usize> {
        self.figure_positions.get(&vertex).copied()
    }

    pub(super) fn groups_outwards(&self, innermost: Option<usize>) -> impl Iterator<Item = usize> {
        successors(innermost, |&group| self.groups[group].parent)
    }

    /// Moves an arrow's captions into the figure that it leaves, each with its target's name.
    pub(super) fn list_at_source(&mut self, arrow: usize) {
        let Arrow { from, captions, .. } = &mut self.arrows[arrow];
        for Caption { row, .. } in captions.drain(..) {
            self.figures[*from].captions.push(Caption::new(row, &self.rows[row].text));
        }
    }

    fn add_row(&mut self, chart: &impl TableView, row: usize) {
        let label = DrawnLabel::of(chart, row).to_string();
        let targets: Vec<_> = chart.targets(row).map(|node| target_name(chart, node)).collect();
        let arrow = if targets.is_empty() { "" } else { " → " };
        let text = format!("{label}{arrow}{}", targets.join(" | "));
        self.rows.push(Row { stack_effect: chart.stack_effect(row), text });

        let source = self.figure(chart, Vertex::source_of(chart, row));
        let mut caption = Some(Caption::new(row, &label));
        for edge in Edge::of_row(chart, row) {
            let (from, to) = (self.figure(chart, edge.from), self.figure(chart, edge.to));
            self.connect(from, to, Some(row), caption.take_if(|_| edge.is_labelled()));
        }
        // A row that stays has no edge to take its caption, so it is listed in its source.
        self.figures[source].captions.extend(caption);
    }

    /// The position of a vertex's figure, which is added if it is new.
    fn figure(&mut self, chart: &impl TableView, vertex: Vertex) -> usize {
        if let Some(position) = self.find(vertex) {
            return position;
        }
        let position = self.figures.len();
        self.figures.push(figure_of(chart, vertex));
        self.figure_positions.insert(vertex, position);
        if let Some(first) = vertex.points_to(chart) {
            let first = self.figure(chart, Vertex::of_target(first));
            self.connect(position, first, None, None);
        }
        position
    }

    fn connect(&mut self, from: usize, to: usize, row: Option<usize>, caption: Option<Caption>) {
        let position = *self.arrow_positions.entry((from, to)).or_insert_with(|| {
            self.arrows.push(Arrow { from, to, rows: Vec::new(), captions: Vec::new() });
            self.arrows.len() - 1
        });
        self.arrows[position].rows.extend(row);
        self.arrows[position].captions.extend(caption);
    }
}

fn figure_of(chart: &impl TableView, vertex: Vertex) -> Figure {
    let (shape, state) = match vertex {
        Vertex::State(state) if chart.state(state).terminal => (Shape::Terminal, Some(state)),
        Vertex::State(state) => (Shape::State, Some(state)),
        Vertex::Start(_) => (Shape::Start, None),
        Vertex::Hub(_) => (Shape::Hub, None),
        Vertex::History(_) | Vertex::DeepHistory(_) => (Shape::History, None),
        Vertex::Choice(_) => (Shape::Choice, None),
        Vertex::Beneath(_) => (Shape::Beneath, None),
    };
    let title = match vertex {
        Vertex::Hub(Some(_)) => format!("any in {}", vertex.title(chart)),
        _ => vertex.title(chart).into(),
    };
    let lines = match vertex {
        Vertex::Beneath(row) => Woken(chart, row).to_string().lines().map(Into::into).collect(),
        _ => Vec::new(),
    };
    let group = frame_of(chart, vertex);
    Figure { shape, state, group, title, lines, captions: Vec::new(), regions: Vec::new() }
}

/// The innermost group whose frame a vertex lies in.
fn frame_of(chart: &impl TableView, vertex: Vertex) -> Option<usize> {
    match vertex {
        Vertex::State(state) => chart.state(state).group,
        Vertex::Start(group) | Vertex::Hub(group) => group,
        Vertex::History(group) | Vertex::DeepHistory(group) => Some(group),
        Vertex::Choice(row) => frame_of(chart, Vertex::source_of(chart, row)),
        Vertex::Beneath(row) => chart.group_around(chart.owner(row)).map(|group| group.index),
    }
}

fn target_name(chart: &impl TableView, target: NodeId) -> String {
    let name = chart.name_of(target);
    match target.kind {
        NodeKind::History => format!("history({name})"),
        NodeKind::DeepHistory => format!("deep_history({name})"),
        NodeKind::Machine | NodeKind::State | NodeKind::Group => name.into(),
    }
}
