//! This module collects the vertices and edges of the diagram model into a graph for layout.
//!
//! Each vertex becomes a figure, and all the edges between two vertices become one arrow. Every
//! arrow joins two figures, so none needs to touch a frame.

use super::text::Caption;
use crate::Table;
use crate::table::diagram_model::{DrawnLabel, Edge, Vertex};
use crate::table::view::TableView;
use std::collections::BTreeMap;
use std::format;
use std::iter::successors;
use std::string::ToString;
use std::vec::Vec;

/// A vertex, with what is drawn inside it.
pub(super) struct Figure {
    pub(super) vertex: Vertex,
    pub(super) group: Option<usize>,
    /// The rows listed inside it.
    pub(super) captions: Vec<Caption>,
}

/// All the rows from one figure to another.
pub(super) struct Arrow {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) rows: Vec<usize>,
    pub(super) captions: Vec<Caption>,
}

/// The first figure is the dot before the initial state, and the first arrow joins them.
pub(super) struct DiagramGraph {
    pub(super) table: &'static Table,
    pub(super) figures: Vec<Figure>,
    pub(super) arrows: Vec<Arrow>,
    figure_positions: BTreeMap<Vertex, usize>,
    arrow_positions: BTreeMap<(usize, usize), usize>,
}

impl DiagramGraph {
    pub(super) fn of(table: &'static Table) -> Self {
        let mut graph = Self {
            table,
            figures: Vec::new(),
            arrows: Vec::new(),
            figure_positions: BTreeMap::new(),
            arrow_positions: BTreeMap::new(),
        };
        graph.figure(Vertex::Start(None));
        for state in 0..table.states().len() {
            graph.figure(Vertex::State(state));
        }
        (0..table.rows().len()).for_each(|row| graph.add_row(row));
        graph
    }

    pub(super) fn find(&self, vertex: Vertex) -> Option<usize> {
        self.figure_positions.get(&vertex).copied()
    }

    pub(super) fn arrows_at(&self, figure: usize) -> impl Iterator<Item = usize> + Clone {
        let touches = move |arrow: &Arrow| arrow.from == figure || arrow.to == figure;
        (0..self.arrows.len()).filter(move |&arrow| touches(&self.arrows[arrow]))
    }

    pub(super) fn groups_outwards(&self, innermost: Option<usize>) -> impl Iterator<Item = usize> {
        successors(innermost, |&group| self.table.groups()[group].group())
    }

    /// Moves an arrow's captions into the figure that it leaves, each with its target's name.
    pub(super) fn list_at_source(&mut self, arrow: usize) {
        let Arrow { from, captions, .. } = &mut self.arrows[arrow];
        for Caption { row, .. } in captions.drain(..) {
            let source = &self.table.rows()[row];
            let outcome = source.outcome().map(|outcome| outcome.to_string());
            let text = format!("{} → {}", source.label(), outcome.unwrap_or_default());
            self.figures[*from].captions.push(Caption::new(row, &text));
        }
    }

    fn add_row(&mut self, row: usize) {
        let table = self.table;
        let source = self.figure(Vertex::source_of(table, row));
        let mut caption = Some(Caption::new(row, &DrawnLabel::of(table, row).to_string()));
        for edge in Edge::of_row(table, row) {
            let (from, to) = (self.figure(edge.from), self.figure(edge.to));
            self.connect(from, to, Some(row), caption.take_if(|_| edge.is_labelled()));
        }
        // A row that stays has no edge to take its caption, so it is listed in its source.
        self.figures[source].captions.extend(caption);
    }

    /// The position of a vertex's figure, which is added if it is new.
    fn figure(&mut self, vertex: Vertex) -> usize {
        if let Some(position) = self.find(vertex) {
            return position;
        }
        let position = self.figures.len();
        self.figures.push(Figure { vertex, group: self.frame_of(vertex), captions: Vec::new() });
        self.figure_positions.insert(vertex, position);
        if let Some(first) = vertex.points_to(self.table) {
            let first = self.figure(Vertex::of_target(first));
            self.connect(position, first, None, None);
        }
        position
    }

    /// The innermost group whose frame a vertex lies in.
    fn frame_of(&self, vertex: Vertex) -> Option<usize> {
        match vertex {
            Vertex::State(state) => self.table.states()[state].group(),
            Vertex::Start(group) | Vertex::Hub(group) => group,
            Vertex::History(group) | Vertex::DeepHistory(group) => Some(group),
            Vertex::Choice(row) => self.frame_of(Vertex::source_of(self.table, row)),
            Vertex::Beneath(row) => {
                self.table.group_around(self.table.owner(row)).map(|group| group.index)
            }
        }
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
