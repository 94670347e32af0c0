//! This module orders the figures, so that a diagram reads downwards from its initial state.

use super::diagram_graph::DiagramGraph;
use crate::table::diagram_model::Vertex;
use std::collections::VecDeque;
use std::vec;
use std::vec::Vec;

/// The number of arrows that is too many for one side of a state.
const CROWDED_ARROWS: usize = 7;

pub(super) struct Order {
    /// The figures, nearest to the initial state first.
    pub(super) figures: Vec<usize>,
    /// For each figure, the arrow that first reaches it.
    pub(super) found_by: Vec<Option<usize>>,
}

impl Order {
    pub(super) fn of(graph: &DiagramGraph) -> Self {
        let mut order = breadth_first(graph);
        raise_leaves(graph, &mut order.figures);
        order
    }
}

fn breadth_first(graph: &DiagramGraph) -> Order {
    let count = graph.figures.len();
    let mut leaving = vec![Vec::new(); count];
    for (position, arrow) in graph.arrows.iter().enumerate() {
        leaving[arrow.from].push((arrow.to, Some(position)));
    }
    let mut order = Order { figures: Vec::new(), found_by: vec![None; count] };
    let mut seen = vec![false; count];
    for root in 0..count {
        let mut queue = VecDeque::from([(root, None)]);
        while let Some((figure, arrow)) = queue.pop_front() {
            if core::mem::replace(&mut seen[figure], true) {
                continue;
            }
            order.figures.push(figure);
            order.found_by[figure] = arrow;
            queue.extend(&leaving[figure]);
            // A state can also take the rows that it shares.
            if graph.figures[figure].state.is_some() {
                let owners = graph.groups_outwards(graph.figures[figure].group).map(Some);
                let hubs = owners.chain([None]).filter_map(|owner| graph.find(Vertex::Hub(owner)));
                queue.extend(hubs.map(|hub| (hub, None)));
            }
        }
    }
    order
}

/// A busy initial state would have all its arrows below it. States that connect to nothing else go
/// above it, up to half of its arrows.
fn raise_leaves(graph: &DiagramGraph, order: &mut [usize]) {
    let initial = graph.arrows[0].to;
    let mut neighbours = vec![Vec::new(); order.len()];
    for arrow in &graph.arrows {
        neighbours[arrow.from].push(arrow.to);
        neighbours[arrow.to].push(arrow.from);
    }
    let ends = neighbours[initial].len();
    let mut room = if ends >= CROWDED_ARROWS { ends / 2 } else { 0 };
    let is_leaf = |figure: usize| {
        graph.figures[figure].group == graph.figures[initial].group
            && neighbours[figure] == [initial; 2]
    };
    for place in 2..order.len() {
        if room >= 2 && is_leaf(order[place]) {
            order[1..=place].rotate_right(1);
            room -= 2;
        }
    }
}
