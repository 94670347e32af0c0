//! This module places figures, frames and arrows. It runs dagre on several orderings of the graph
//! and keeps the tidiest result.

use super::diagram_graph::{DiagramGraph, Figure};
use super::geometry::{Area, Point, Size};
use super::layout_hints::{Direction, LayoutHints};
use super::route::{self, Route};
use super::text::{stacked, title_width};
use dagre_dgl_rs::{EdgeLabel, Graph, GraphLabel, NodeLabel};
use std::string::{String, ToString};
use std::vec::Vec;
use std::{format, panic, thread};

/// Room beside a state for an arrow back to itself, between the state and the arrow's captions.
const LOOP_REACH: f64 = 26.0;
/// Dagre recurses along the longest path, which overflows a default stack in a large diagram.
const STACK_BYTES: usize = 64 << 20;
/// How many more layouts are tried while a figure is on the wrong side of a frame.
const SPARE_ATTEMPTS: usize = 5;

pub(super) struct Layout {
    pub(super) size: Size,
    pub(super) figures: Vec<Area>,
    pub(super) frames: Vec<Area>,
    pub(super) routes: Vec<Route>,
}

pub(super) fn arrange(graph: &DiagramGraph, hints: &LayoutHints, sizes: &[Size]) -> Layout {
    let run = || best_layout(graph, hints, sizes);
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run) {
            Ok(worker) => worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
            // Some targets have no threads.
            Err(_) => run(),
        }
    })
}

/// Dagre's result depends on the order of its input, so a small diagram gets the best of several.
fn best_layout(graph: &DiagramGraph, hints: &LayoutHints, sizes: &[Size]) -> Layout {
    let scored = |attempt| {
        let layout = Arranger { graph, hints, sizes, attempt }.arrange();
        ((misplaced(graph, &layout), route::cost(&layout.routes)), layout)
    };
    let (mut best_score, mut best) = scored(0);
    for attempt in 1..hints.attempts + SPARE_ATTEMPTS {
        if attempt >= hints.attempts && best_score.0 == 0 {
            break;
        }
        let (score, layout) = scored(attempt);
        if score < best_score {
            (best_score, best) = (score, layout);
        }
    }
    best
}

/// Counts the figures that dagre left on the wrong side of a frame, as it rarely does.
fn misplaced(graph: &DiagramGraph, layout: &Layout) -> usize {
    let is_misplaced = |&(figure, &area): &(&Figure, &Area)| {
        layout.frames.iter().enumerate().any(|(group, frame)| {
            let belongs = graph.groups_outwards(figure.group).any(|outer| outer == group);
            if belongs { !frame.holds(area) } else { frame.overlaps(area) }
        })
    };
    graph.figures.iter().zip(&layout.figures).filter(is_misplaced).count()
}

struct Arranger<'a> {
    graph: &'a DiagramGraph,
    hints: &'a LayoutHints,
    sizes: &'a [Size],
    attempt: usize,
}

impl Arranger<'_> {
    fn arrange(&self) -> Layout {
        let mut dagre = Graph::multigraph_compound();
        dagre.set_graph(GraphLabel {
            nodesep: Some(26.0),
            edgesep: Some(16.0),
            ranksep: Some(56.0),
            marginx: Some(14.0),
            marginy: Some(14.0),
            ..GraphLabel::default()
        });
        self.add_nodes(&mut dagre);
        self.add_edges(&mut dagre);
        dagre_dgl_rs::layout(&mut dagre);

        let figures: Vec<_> = (0..self.sizes.len())
            .map(|figure| Area::around(centre(dagre.node(&figure_id(figure))), self.sizes[figure]))
            .collect();
        let frames = (0..self.graph.table.groups().len()).map(|group| {
            let node = dagre.node(&group_id(group));
            Area::around(centre(node), Size { width: node.width, height: node.height })
        });
        let routes = (0..self.graph.arrows.len()).map(|arrow| self.route(&dagre, &figures, arrow));
        let mut routes: Vec<_> = routes.collect();
        route::complete(self.graph, &figures, &mut routes);
        let GraphLabel { width, height, .. } = dagre.graph();
        let size = Size { width: width.unwrap_or(0.0), height: height.unwrap_or(0.0) };
        Layout { size, frames: frames.collect(), routes, figures }
    }

    fn add_nodes(&self, dagre: &mut Graph) {
        let Self { graph, hints, sizes, .. } = self;
        let mut rooms = sizes.to_vec();
        // A loop's room is taken on both sides, so that arrows still meet the middle of the state.
        for (arrow, _) in
            graph.arrows.iter().zip(&hints.directions).filter(|a| *a.1 == Direction::Loop)
        {
            let (room, captions) = (&mut rooms[arrow.from], stacked(&arrow.captions));
            room.width += 2.0 * (LOOP_REACH + captions.width);
            room.height = room.height.max(captions.height);
        }
        for (position, group) in graph.table.groups().iter().enumerate() {
            dagre.set_node(&group_id(position), NodeLabel::default());
            // A frame is as wide as its contents, so one of them makes room for its title.
            let mut first = position;
            while let Some(inner) =
                graph.table.groups().iter().position(|g| g.group() == Some(first))
            {
                first = inner;
            }
            if let Some(figure) = graph.figures.iter().position(|f| f.group == Some(first)) {
                rooms[figure].width = rooms[figure].width.max(title_width(group.name()));
            }
        }
        for (position, group) in graph.table.groups().iter().enumerate() {
            dagre.set_parent(&group_id(position), group.group().map(group_id).as_deref());
        }
        for figure in self.shuffled(hints.order.iter().copied()) {
            let (id, Size { width, height }) = (figure_id(figure), rooms[figure]);
            dagre.set_node(&id, NodeLabel { width, height, ..NodeLabel::default() });
            dagre.set_parent(&id, graph.figures[figure].group.map(group_id).as_deref());
        }
    }

    fn add_edges(&self, dagre: &mut Graph) {
        for position in self.shuffled(0..self.graph.arrows.len()) {
            let Some((upper, lower)) = self.ends(position) else { continue };
            let Size { width, height } = stacked(&self.graph.arrows[position].captions);
            let label = EdgeLabel {
                width: Some(width),
                height: Some(height),
                labelpos: Some("c".into()),
                ..EdgeLabel::default()
            };
            dagre.set_edge(&upper, &lower, label, Some(&position.to_string()));
        }
    }

    /// Shuffles by the number of the attempt, so every run gives the same order. Attempt 0 keeps
    /// the order as it is.
    fn shuffled(&self, items: impl Iterator<Item = usize>) -> Vec<usize> {
        let multiplier = (self.attempt as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut items: Vec<_> = items.collect();
        items.sort_by_key(|&item| (item as u64 + 1).pow(2).wrapping_mul(multiplier));
        items
    }

    /// The upper and lower ends of an arrow, if dagre routes it.
    fn ends(&self, position: usize) -> Option<(String, String)> {
        let arrow = &self.graph.arrows[position];
        match self.hints.directions[position] {
            Direction::Down => Some((figure_id(arrow.from), figure_id(arrow.to))),
            Direction::Up => Some((figure_id(arrow.to), figure_id(arrow.from))),
            Direction::Loop | Direction::Direct => None,
        }
    }

    fn route(&self, dagre: &Graph, figures: &[Area], position: usize) -> Route {
        let (arrow, direction) = (&self.graph.arrows[position], self.hints.directions[position]);
        let size = stacked(&arrow.captions);
        if direction == Direction::Loop {
            let state = figures[arrow.from];
            let x = state.x + state.size.width + LOOP_REACH;
            let y = state.y + (state.size.height - size.height) / 2.0;
            return Route { points: Vec::new(), captions: Area { x, y, size } };
        }
        let edge = self.ends(position).and_then(|(upper, lower)| {
            dagre.edge_label_named(&upper, &lower, &position.to_string())
        });
        let Some(edge) = edge else { return Route::default() };
        // Dagre's first and last points lie on the room that it was given, not on the figure.
        let points = edge.points.as_deref().unwrap_or_default();
        let inner = points.get(1..points.len().saturating_sub(1)).unwrap_or_default();
        let mut bends: Vec<_> = inner.iter().map(|at| Point { x: at.x, y: at.y }).collect();
        if direction == Direction::Up {
            bends.reverse();
        }
        let middle = Point { x: edge.x.unwrap_or(0.0), y: edge.y.unwrap_or(0.0) };
        Route { points: bends, captions: Area::around(middle, size) }
    }
}

fn centre(node: &NodeLabel) -> Point {
    Point { x: node.x.unwrap_or(0.0), y: node.y.unwrap_or(0.0) }
}

fn figure_id(figure: usize) -> String {
    format!("f{figure}")
}

fn group_id(group: usize) -> String {
    format!("g{group}")
}
