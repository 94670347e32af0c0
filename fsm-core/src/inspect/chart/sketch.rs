//! Decides what a chart shows: its figures, and the arrows between them.
//!
//! Shared rows start at a hub inside their group, and a row to a group ends at the dot that marks
//! its first member. So every arrow joins two figures, and none needs to touch a frame.

use super::text::Caption;
use crate::table::{Node, NodeKind};
use crate::{Row, Table};
use std::collections::BTreeMap;
use std::format;
use std::iter::successors;
use std::string::ToString;
use std::vec::Vec;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    State(usize),
    /// The dot that points to the initial state, or to a group's first member.
    Start(Option<usize>),
    /// The owner of the shared rows of the enum, or of a group.
    Hub(Option<usize>),
    History(usize),
    DeepHistory(usize),
    /// The diamond of a row with several targets.
    Choice(usize),
}

pub(super) struct Figure {
    pub(super) shape: Shape,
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
pub(super) struct Sketch {
    pub(super) table: &'static Table,
    pub(super) figures: Vec<Figure>,
    pub(super) arrows: Vec<Arrow>,
    figure_positions: BTreeMap<Shape, usize>,
    arrow_positions: BTreeMap<(usize, usize), usize>,
}

impl Sketch {
    pub(super) fn of(table: &'static Table) -> Self {
        let mut sketch = Self {
            table,
            figures: Vec::new(),
            arrows: Vec::new(),
            figure_positions: BTreeMap::new(),
            arrow_positions: BTreeMap::new(),
        };
        sketch.figure(Shape::Start(None));
        for state in 0..table.states().len() {
            sketch.figure(Shape::State(state));
        }
        table.rows().iter().enumerate().for_each(|(position, row)| sketch.add_row(position, row));
        sketch
    }

    pub(super) fn find(&self, shape: Shape) -> Option<usize> {
        self.figure_positions.get(&shape).copied()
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
            let targets: Vec<_> = source.targets().iter().map(ToString::to_string).collect();
            let text = format!("{} → {}", source.label(), targets.join(" | "));
            self.figures[*from].captions.push(Caption::new(row, &text));
        }
    }

    fn add_row(&mut self, position: usize, row: &Row) {
        let owner = row.owner();
        let mut from = self.figure(match owner.kind() {
            NodeKind::State => Shape::State(owner.index()),
            NodeKind::Machine => Shape::Hub(None),
            _ => Shape::Hub(Some(owner.index())),
        });
        let mut caption = Some(Caption::new(position, &row.label().to_string()));
        if row.targets().len() > 1 {
            let choice = self.figure(Shape::Choice(position));
            self.figures[choice].group = self.figures[from].group;
            self.connect(from, choice, Some(position), caption.take());
            from = choice;
        }
        for &target in row.targets() {
            let to = self.figure(shape_of_target(target));
            self.connect(from, to, Some(position), caption.take());
        }
        // Only a row that stays still has its caption.
        self.figures[from].captions.extend(caption);
    }

    fn figure(&mut self, shape: Shape) -> usize {
        if let Some(position) = self.find(shape) {
            return position;
        }
        let (table, position) = (self.table, self.figures.len());
        let group = match shape {
            Shape::State(state) => table.states()[state].group(),
            Shape::Start(group) | Shape::Hub(group) => group,
            Shape::History(group) | Shape::DeepHistory(group) => Some(group),
            Shape::Choice(_) => None,
        };
        self.figures.push(Figure { shape, group, captions: Vec::new() });
        self.figure_positions.insert(shape, position);

        let first = match shape {
            Shape::Start(None) => Some(Shape::State(table.initial())),
            Shape::Start(Some(group)) => {
                table.groups()[group].members().first().copied().map(shape_of_target)
            }
            _ => None,
        };
        if let Some(first) = first {
            let first = self.figure(first);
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

fn shape_of_target(target: Node) -> Shape {
    match target.kind() {
        NodeKind::State => Shape::State(target.index()),
        NodeKind::Group => Shape::Start(Some(target.index())),
        NodeKind::History => Shape::History(target.index()),
        NodeKind::DeepHistory => Shape::DeepHistory(target.index()),
        NodeKind::Machine => Shape::Start(None),
    }
}
