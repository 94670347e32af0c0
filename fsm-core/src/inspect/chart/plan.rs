//! Chooses which way each arrow runs in the layout, and keeps the layout's work within bounds.

use super::sketch::{Shape, Sketch};
use std::collections::VecDeque;
use std::vec;
use std::vec::Vec;

/// Layout takes time in the square of the number of layers that arrows and frames pass through.
const MOST_CROSSED_LAYERS: usize = 600;
const MOST_ATTEMPTS: usize = 10;
/// The number of arrows that is too many for one side of a state.
const BUSY: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Course {
    Down,
    Up,
    Loop,
    /// Left out of the layout, and drawn straight.
    Direct,
}

pub(super) struct Plan {
    /// The figures, nearest to the initial state first.
    pub(super) order: Vec<usize>,
    pub(super) courses: Vec<Course>,
    /// How many layouts there is time to try.
    pub(super) attempts: usize,
}

impl Plan {
    pub(super) fn of(sketch: &Sketch) -> Self {
        let (mut order, found_by) = explore(sketch);
        raise_side_trips(sketch, &mut order);
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &figure)| places[figure] = place);
        let courses = sketch.arrows.iter().map(|arrow| match (arrow.from, arrow.to) {
            (from, to) if from == to => Course::Loop,
            (from, _) if matches!(sketch.figures[from].shape, Shape::Start(_)) => Course::Down,
            (from, to) if places[from] < places[to] => Course::Down,
            _ => Course::Up,
        });
        let mut plan = Self { order, courses: courses.collect(), attempts: 1 };

        // Too tangled: route only the arrows that first reach a figure. If frames still make it
        // too much, give up those between groups, so that each frame is only as tall as it must be.
        for within_groups in [false, true] {
            if plan.crossed_layers(sketch, &places) <= MOST_CROSSED_LAYERS {
                break;
            }
            for (position, arrow) in sketch.arrows.iter().enumerate() {
                let crosses = sketch.figures[arrow.from].group != sketch.figures[arrow.to].group;
                if found_by[arrow.to] != Some(position) || (within_groups && crosses) {
                    plan.courses[position] = Course::Direct;
                }
            }
        }
        let work = plan.crossed_layers(sketch, &places).max(1);
        plan.attempts =
            (MOST_CROSSED_LAYERS / 2 / work).clamp(1, MOST_ATTEMPTS).min(sketch.arrows.len());
        plan
    }

    /// An estimate, with each figure one layer below the lowest that leads to it.
    fn crossed_layers(&self, sketch: &Sketch, places: &[usize]) -> usize {
        let routed = sketch.arrows.iter().zip(&self.courses);
        let mut spans: Vec<_> = routed
            .filter(|(_, course)| matches!(course, Course::Down | Course::Up))
            .map(|(arrow, _)| (places[arrow.from], places[arrow.to]))
            .map(|(from, to)| (from.min(to), from.max(to)))
            .collect();
        spans.sort_unstable();
        let mut layers = vec![0; places.len()];
        for &(upper, lower) in &spans {
            layers[lower] = layers[lower].max(layers[upper] + 1);
        }

        let mut frames = vec![(usize::MAX, 0); sketch.table.groups().len()];
        for (figure, &place) in sketch.figures.iter().zip(places) {
            for group in sketch.groups_outwards(figure.group) {
                let (top, bottom) = frames[group];
                frames[group] = (top.min(layers[place]), bottom.max(layers[place]));
            }
        }
        let arrows: usize = spans.iter().map(|&(upper, lower)| layers[lower] - layers[upper]).sum();
        let sides: usize = frames.iter().map(|&(top, end)| 2 * end.saturating_sub(top)).sum();
        // Each level of nesting adds layers for the tops and bottoms of frames.
        let depth = sketch.figures.iter().map(|f| sketch.groups_outwards(f.group).count()).max();
        (arrows + sides) * (2 + depth.unwrap_or(0)) / 2
    }
}

/// Searches breadth first. Gives the figures in the order found, and the arrow that found each.
fn explore(sketch: &Sketch) -> (Vec<usize>, Vec<Option<usize>>) {
    let count = sketch.figures.len();
    let mut leaving = vec![Vec::new(); count];
    for (position, arrow) in sketch.arrows.iter().enumerate() {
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
            if let Shape::State(_) = sketch.figures[figure].shape {
                let owners = sketch.groups_outwards(sketch.figures[figure].group).map(Some);
                let hubs = owners.chain([None]).filter_map(|owner| sketch.find(Shape::Hub(owner)));
                queue.extend(hubs.map(|hub| (hub, None)));
            }
        }
    }
    (order, found_by)
}

/// A busy initial state would have all its arrows below it. States that connect to nothing else go
/// above it, up to half of its arrows.
fn raise_side_trips(sketch: &Sketch, order: &mut [usize]) {
    let initial = sketch.arrows[0].to;
    let ends = sketch.arrows_at(initial).count();
    let mut room = if ends >= BUSY { ends / 2 } else { 0 };
    let is_side_trip = |figure: usize| {
        let mut others = sketch.arrows_at(figure).map(|arrow| &sketch.arrows[arrow]);
        sketch.figures[figure].group == sketch.figures[initial].group
            && others.clone().count() == 2
            && others.all(|arrow| arrow.from == initial || arrow.to == initial)
    };
    for place in 2..order.len() {
        if room >= 2 && is_side_trip(order[place]) {
            order[1..=place].rotate_right(1);
            room -= 2;
        }
    }
}
