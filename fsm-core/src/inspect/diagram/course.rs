//! This module writes an arrow's line and heads as SVG paths.

use super::geometry::{Area, Point};
use crate::table::StackEffect;
use std::fmt::Write;
use std::string::String;
use std::vec;
use std::vec::Vec;

const HEAD_LENGTH: f64 = 9.0;
const HEAD_WIDTH: f64 = 9.0;
const BEND_RADIUS: f64 = 8.0;
const LOOP: (f64, f64) = (22.0, 10.0);
/// A straight arrow keeps this far to one side, so that the arrow back does not cover it.
const SIDESTEP: f64 = 4.0;

/// The points of an arrow from a figure back to itself.
pub(super) fn looped(figure: Area) -> Vec<Point> {
    let (side, (reach, rise)) = (Point { x: figure.end().x, y: figure.centre().y }, LOOP);
    let steps = [(0.0, -rise), (reach, -rise), (reach, rise), (0.0, rise)];
    steps.map(|(x, y)| side.moved(Point { x, y })).into()
}

/// The points of a straight arrow between two figures.
pub(super) fn direct(from: Area, to: Area) -> Vec<Point> {
    let ahead = heading(from.centre(), to.centre());
    let aside = Point { x: -ahead.y * SIDESTEP, y: ahead.x * SIDESTEP };
    let border = |area: Area, sign: f64| {
        let reach =
            |half: f64, aside: f64, ahead: f64| (half - aside * ahead.signum()) / ahead.abs();
        let across = reach(area.size.width / 2.0, aside.x, ahead.x * sign);
        let distance = sign * across.min(reach(area.size.height / 2.0, aside.y, ahead.y * sign));
        area.centre().moved(aside).moved(Point { x: ahead.x * distance, y: ahead.y * distance })
    };
    vec![border(from, 1.0), border(to, -1.0)]
}

/// The line through two or more points, with round bends. It stops where the heads begin.
pub(super) fn wire(points: &[Point], effect: Option<StackEffect>) -> String {
    let mut points = points.to_vec();
    if let [.., before, tip] = &mut points[..] {
        *tip = tip.towards(*before, head_count(effect) as f64 * HEAD_LENGTH);
    }
    points.dedup_by(|a, b| a.distance(*b) < 0.01);
    let mut path = String::new();
    add(&mut path, 'M', points[0]);
    for bend in points.windows(3) {
        let [before, at, after] = [bend[0], bend[1], bend[2]];
        let radius = BEND_RADIUS.min(at.distance(before) / 2.0).min(at.distance(after) / 2.0);
        add(&mut path, 'L', at.towards(before, radius));
        add(&mut path, 'Q', at);
        add(&mut path, ' ', at.towards(after, radius));
    }
    add(&mut path, 'L', points[points.len() - 1]);
    path
}

pub(super) fn heads(points: &[Point], effect: Option<StackEffect>) -> String {
    let mut path = String::new();
    let &[.., before, tip] = points else { return path };
    let back = heading(tip, before);
    for head in 0..head_count(effect) {
        let point = tip.towards(before, head as f64 * HEAD_LENGTH);
        let base = tip.towards(before, (head + 1) as f64 * HEAD_LENGTH);
        add(&mut path, 'M', point);
        for side in [-HEAD_WIDTH / 2.0, HEAD_WIDTH / 2.0] {
            add(&mut path, 'L', base.moved(Point { x: back.y * side, y: -back.x * side }));
        }
        path.push('z');
    }
    path
}

fn head_count(effect: Option<StackEffect>) -> usize {
    if effect == Some(StackEffect::PopAll) { 2 } else { 1 }
}

/// A step of one pixel from one point towards another.
fn heading(from: Point, to: Point) -> Point {
    from.towards(to, 1.0).moved(Point { x: -from.x, y: -from.y })
}

fn add(path: &mut String, command: char, point: Point) {
    let [x, y] = [point.x, point.y].map(|pixels| (pixels * 10.0).round() / 10.0);
    let _ = write!(path, "{command}{x} {y}");
}
