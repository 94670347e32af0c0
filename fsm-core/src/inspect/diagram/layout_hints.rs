//! This module chooses the order of the figures and the direction of each arrow before layout. In a
//! large diagram it leaves some arrows out of the layout, to bound the time that dagre takes.

use super::diagram_graph::DiagramGraph;
use crate::table::diagram_model::Vertex;
use std::collections::VecDeque;
use std::vec;
use std::vec::Vec;

/// Layout takes time in the square of the number of layers that arrows and frames pass through.
const MAX_CROSSED_LAYERS: usize = 600;
const MAX_ATTEMPTS: usize = 10;
/// The number of arrows that is too many for one side of a state.
const CROWDED_ARROWS: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Down,
    Up,
    Loop,
    /// Left out of the layout, and drawn straight.
    Direct,
}

pub(super) struct LayoutHints {
    /// The figures, nearest to the initial state first.
    pub(super) order: Vec<usize>,
    pub(super) directions: Vec<Direction>,
    /// How many layouts there is time to try.
    pub(super) attempts: usize,
}

impl LayoutHints {
    pub(super) fn of(graph: &DiagramGraph) -> Self {
        let (mut order, found_by) = breadth_first(graph);
        raise_leaves(graph, &mut order);
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &figure)| places[figure] = place);
        let directions = graph.arrows.iter().map(|arrow| match (arrow.from, arrow.to) {
            (from, to) if from == to => Direction::Loop,
            (from, _) if matches!(graph.figures[from].vertex, Vertex::Start(_)) => Direction::Down,
            (from, to) if places[from] < places[to] => Direction::Down,
            _ => Direction::Up,
        });
        let mut hints = Self { order, directions: directions.collect(), attempts: 1 };

        // If the layout would be too slow, only the arrows that first reach a figure are routed. If
        // it still would, those between groups are left out too, which keeps each frame short.
        for within_groups in [false, true] {
            if hints.crossed_layers(graph, &places) <= MAX_CROSSED_LAYERS {
                break;
            }
            for (position, arrow) in graph.arrows.iter().enumerate() {
                let crosses = graph.figures[arrow.from].group != graph.figures[arrow.to].group;
                if found_by[arrow.to] != Some(position) || (within_groups && crosses) {
                    hints.directions[position] = Direction::Direct;
                }
            }
        }
        let work = hints.crossed_layers(graph, &places).max(1);
        hints.attempts =
            (MAX_CROSSED_LAYERS / 2 / work).clamp(1, MAX_ATTEMPTS).min(graph.arrows.len());
        hints
    }

    /// Estimates how many layers the arrows and frames cross, taking each figure to be one layer
    /// below the lowest that leads to it.
    fn crossed_layers(&self, graph: &DiagramGraph, places: &[usize]) -> usize {
        let routed = graph.arrows.iter().zip(&self.directions);
        let mut spans: Vec<_> = routed
            .filter(|(_, direction)| matches!(direction, Direction::Down | Direction::Up))
            .map(|(arrow, _)| (places[arrow.from], places[arrow.to]))
            .map(|(from, to)| (from.min(to), from.max(to)))
            .collect();
        spans.sort_unstable();
        let mut layers = vec![0; places.len()];
        for &(upper, lower) in &spans {
            layers[lower] = layers[lower].max(layers[upper] + 1);
        }

        let mut frames = vec![(usize::MAX, 0); graph.table.groups().len()];
        for (figure, &place) in graph.figures.iter().zip(places) {
            for group in graph.groups_outwards(figure.group) {
                let (top, bottom) = frames[group];
                frames[group] = (top.min(layers[place]), bottom.max(layers[place]));
            }
        }
        let arrows: usize = spans.iter().map(|&(upper, lower)| layers[lower] - layers[upper]).sum();
        let sides: usize = frames.iter().map(|&(top, end)| 2 * end.saturating_sub(top)).sum();
        // Each level of nesting adds layers for the tops and bottoms of frames.
        let depth = graph.figures.iter().map(|f| graph.groups_outwards(f.group).count()).max();
        (arrows + sides) * (2 + depth.unwrap_or(0)) / 2
    }
}

/// Searches breadth first. Gives the figures in the order found, and the arrow that found each.
fn breadth_first(graph: &DiagramGraph) -> (Vec<usize>, Vec<Option<usize>>) {
    let count = graph.figures.len();
    let mut leaving = vec![Vec::new(); count];
    for (position, arrow) in graph.arrows.iter().enumerate() {
        leaving[arrow.from].push((arrow.to, Some(position)));
    }
    let (mut order, mut found_by, mut seen) = (Vec::new(), vec![None; count], vec![false; count]);
    for root in 0..count {
        let mut queue = VecDeque::from([(root, None)]);
        while let Some((figure, arrow)) = queue.pop_front() {
            if core::mem::replace(&mut seen[figure], true) {
                continue;
            }
            order.push(figure);
            found_by[figure] = arrow;
            queue.extend(&leaving[figure]);
            // A state can also take the rows that it shares.
            if let Vertex::State(_) = graph.figures[figure].vertex {
                let owners = graph.groups_outwards(graph.figures[figure].group).map(Some);
                let hubs = owners.chain([None]).filter_map(|owner| graph.find(Vertex::Hub(owner)));
                queue.extend(hubs.map(|hub| (hub, None)));
            }
        }
    }
    (order, found_by)
}

/// A busy initial state would have all its arrows below it. States that connect to nothing else go
/// above it, up to half of its arrows.
fn raise_leaves(graph: &DiagramGraph, order: &mut [usize]) {
    let initial = graph.arrows[0].to;
    let ends = graph.arrows_at(initial).count();
    let mut room = if ends >= CROWDED_ARROWS { ends / 2 } else { 0 };
    let is_leaf = |figure: usize| {
        let mut others = graph.arrows_at(figure).map(|arrow| &graph.arrows[arrow]);
        graph.figures[figure].group == graph.figures[initial].group
            && others.clone().count() == 2
            && others.all(|arrow| arrow.from == initial || arrow.to == initial)
    };
    for place in 2..order.len() {
        if room >= 2 && is_leaf(order[place]) {
            order[1..=place].rotate_right(1);
            room -= 2;
        }
    }
}
