//! This module turns the bends that dagre gives an arrow into a path from border to border.
//!
//! A path runs upright through each layer and moves sideways only between layers, so it passes
//! behind no figure or caption.

use super::diagram_graph::DiagramGraph;
use super::geometry::{Area, Point};
use crate::table::diagram_model::Vertex;
use std::collections::BTreeMap;
use std::vec::Vec;

const PORT_SPACING: f64 = 16.0;
/// Keeps arrows off a figure's round corners.
const CORNER: f64 = 14.0;
/// A crossing costs as much as a detour of this many pixels.
const CROSSING_COST: u64 = 400;

#[derive(Default)]
pub(super) struct Route {
    /// Empty for a loop, or an arrow that was left out of the layout.
    pub(super) points: Vec<Point>,
    pub(super) captions: Area,
}

/// One end of an arrow, with the bend nearest to it.
struct End {
    arrow: usize,
    is_tip: bool,
    bend: f64,
}

pub(super) fn complete(graph: &DiagramGraph, figures: &[Area], routes: &mut [Route]) {
    let layers = Layers::of(figures.iter().chain(routes.iter().map(|route| &route.captions)));
    let mut sides: BTreeMap<(usize, bool), Vec<End>> = BTreeMap::new();
    for (position, (arrow, route)) in graph.arrows.iter().zip(routes.iter_mut()).enumerate() {
        let (Some(first), Some(last)) = (route.points.first(), route.points.last()) else {
            continue;
        };
        let descends = figures[arrow.from].centre().y < figures[arrow.to].centre().y;
        for (figure, is_tip, bend) in [(arrow.from, false, first.x), (arrow.to, true, last.x)] {
            let is_bottom = descends != is_tip;
            sides.entry((figure, is_bottom)).or_default().push(End {
                arrow: position,
                is_tip,
                bend,
            });
        }
        let down = if descends { 1.0 } else { -1.0 };
        let across = |&Point { x, y }: &Point| {
            [-down, down].map(|side| Point { x, y: y + side * layers.reach(y) })
        };
        route.points = route.points.iter().flat_map(across).collect();
    }

    for ((figure, is_bottom), mut ends) in sides {
        ends.sort_by(|a, b| a.bend.total_cmp(&b.bend));
        let (area, outwards) = (figures[figure], if is_bottom { 1.0 } else { -1.0 });
        let centre = area.centre();
        let is_box = matches!(graph.figures[figure].vertex, Vertex::State(_) | Vertex::Hub(_));
        let half_side = if is_box { area.size.width / 2.0 - CORNER } else { 0.0 };
        for (end, x) in ends.iter().zip(ports(&ends, centre.x - half_side, centre.x + half_side)) {
            let [border, clear] = [area.size.height / 2.0, layers.reach(centre.y)]
                .map(|distance| Point { x, y: centre.y + outwards * distance });
            let points = &mut routes[end.arrow].points;
            if end.is_tip {
                points.extend([clear, border]);
            } else {
                points.splice(..0, [border, clear]);
            }
        }
    }
    for route in routes {
        route.points.dedup_by(|a, b| (a.x - b.x).abs() < 0.5 && (a.y - b.y).abs() < 0.5);
    }
}

/// How far the paths move sideways, with a price for each crossing.
pub(super) fn cost(routes: &[Route]) -> u64 {
    let segments = routes.iter().flat_map(|route| route.points.windows(2));
    let downwards = |pair: &[Point]| {
        if pair[0].y < pair[1].y { [pair[0], pair[1]] } else { [pair[1], pair[0]] }
    };
    let segments: Vec<_> = segments.map(downwards).collect();
    let cross = |a: &[Point; 2], b: &[Point; 2]| {
        (a[0].y - b[0].y).abs() < 1.0 && (a[0].x - b[0].x) * (a[1].x - b[1].x) < 0.0
    };
    let price = |(index, segment): (usize, &[Point; 2])| {
        let crossings = segments[..index].iter().filter(|other| cross(segment, other)).count();
        (segment[0].x - segment[1].x).abs() as u64 + crossings as u64 * CROSSING_COST
    };
    segments.iter().enumerate().map(price).sum()
}

/// Places ends along a side, in order and apart, and in line with their bends where they can be.
fn ports(ends: &[End], left: f64, right: f64) -> Vec<f64> {
    let share = (right - left) / ends.len() as f64;
    let spacing = share.min(PORT_SPACING);
    let mut least = left;
    let place = |(index, end): (usize, &End)| {
        let spread = left + share * (index as f64 + 0.5);
        let wanted = if (left..=right).contains(&end.bend) { end.bend } else { spread };
        let x = wanted.max(least).min(right - spacing * (ends.len() - 1 - index) as f64);
        least = x + spacing;
        x
    };
    ends.iter().enumerate().map(place).collect()
}

/// Half the height of the tallest thing in each layer, by the layer's middle.
struct Layers(BTreeMap<i64, f64>);

impl Layers {
    fn of<'a>(areas: impl Iterator<Item = &'a Area>) -> Self {
        let mut layers = BTreeMap::new();
        for area in areas {
            let reach = layers.entry(area.centre().y.round() as i64).or_insert(0.0);
            *reach = f64::max(*reach, area.size.height / 2.0);
        }
        Self(layers)
    }

    fn reach(&self, middle: f64) -> f64 {
        let middle = middle.round() as i64;
        self.0.range(middle - 1..=middle + 1).map(|(_, &reach)| reach).fold(0.0, f64::max)
    }
}
