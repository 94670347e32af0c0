//! Diagrams of any shape and size are laid out whole, with nothing on top of anything else.

mod tables;

use super::diagram_graph::DiagramGraph;
use super::drawing::Drawing;
use super::geometry::{Area, Point, Size};
use super::text::heading_width;
use super::{draw, svg};
use crate::table::{Node, NodeKind, Row, RowKind, State, Table};
use std::boxed::Box;
use std::vec::Vec;
use std::{format, thread, vec};
use tables::{random_table, ring_table};

/// Two lines that run side by side are at least this far apart.
const LEAST_GAP: f64 = 5.0;
const ROUNDING: f64 = 0.5;

fn overlap(a: Area, b: Area) -> bool {
    let is_before = |a: Area, b: Area| a.x + ROUNDING < b.end().x && a.y + ROUNDING < b.end().y;
    is_before(a, b) && is_before(b, a)
}

fn holds(outer: Area, inner: Area) -> bool {
    let is_before = |a: Point, b: Point| a.x <= b.x + ROUNDING && a.y <= b.y + ROUNDING;
    is_before(outer.start(), inner.start()) && is_before(inner.end(), outer.end())
}

fn between(a: Point, b: Point) -> Area {
    let size = Size { width: (a.x - b.x).abs(), height: (a.y - b.y).abs() };
    Area { x: a.x.min(b.x), y: a.y.min(b.y), size }
}

fn sound_drawing(table: &'static Table, case: &str) -> Drawing {
    let drawing = Drawing::of(DiagramGraph::of(table, &mut |_| Size::default()));
    let figures = drawing.graph.figures.iter().flat_map(|figure| &figure.captions);
    let captions = figures.chain(drawing.graph.arrows.iter().flat_map(|arrow| &arrow.captions));
    let mut rows: Vec<_> = captions.map(|caption| caption.row).collect();
    rows.sort_unstable();
    assert!(rows.into_iter().eq(0..table.rows().len()), "{case}: a caption for each row");

    assert_boxes_are_apart(&drawing, case);
    assert_frames_hold_their_own(&drawing, case);
    assert_arrows_are_clear(&drawing, case);
    assert_arrows_are_apart(&drawing, case);
    drawing
}

fn assert_boxes_are_apart(drawing: &Drawing, case: &str) {
    let captions = drawing.arrows.iter().flat_map(|arrow| arrow.captions.iter().copied());
    let boxes: Vec<_> = drawing.figures.iter().map(|figure| figure.area).chain(captions).collect();
    let page = Area { size: drawing.size, ..Area::default() };
    for (index, &part) in boxes.iter().enumerate() {
        assert!(holds(page, part), "{case}: {part:?} is off the page");
        assert!(!boxes[..index].iter().any(|&other| overlap(part, other)), "{case}: {part:?}");
    }
}

fn assert_frames_hold_their_own(Drawing { graph, frames, figures, .. }: &Drawing, case: &str) {
    for (figure, placed) in graph.figures.iter().zip(figures) {
        let groups: Vec<_> = graph.groups_outwards(figure.group).collect();
        for (group, &frame) in frames.iter().enumerate() {
            let area = placed.area;
            let is_right =
                if groups.contains(&group) { holds(frame, area) } else { !overlap(frame, area) };
            assert!(is_right, "{case}: {} and the frame of group {group}", figure.title);
        }
    }
}

/// Each arrow joins its figures, runs through its own captions, and touches no other box or name.
fn assert_arrows_are_clear(Drawing { graph, frames, figures, arrows, .. }: &Drawing, case: &str) {
    let headings = graph.groups.iter().zip(frames).map(|(group, frame)| Area {
        size: Size { width: 10.0 + heading_width(&group.name), height: 20.0 },
        ..*frame
    });
    let headings: Vec<_> = headings.collect();
    for (position, (arrow, placed)) in graph.arrows.iter().zip(arrows).enumerate() {
        let ends = [(arrow.from, placed.points[0]), (arrow.to, *placed.points.last().unwrap())];
        for (figure, end) in ends {
            assert!(holds(figures[figure].area, between(end, end)), "{case}: arrow {position}");
        }
        if placed.is_direct {
            continue;
        }
        let lines: Vec<_> = placed.points.windows(2).map(|at| between(at[0], at[1])).collect();
        let touches = |area: Area| lines.iter().any(|&line| overlap(line, area));
        let is_square = |line: &Area| line.size.width.min(line.size.height) < 1.0;
        assert!(lines.iter().all(is_square), "{case}: {:?}", placed.points);
        assert!(
            arrow.from == arrow.to || placed.captions.iter().all(|&own| touches(own)),
            "{case}"
        );

        let boxes = (0..figures.len()).filter(|other| ![arrow.from, arrow.to].contains(other));
        let others = (0..arrows.len()).filter(|&other| other != position);
        let captions = others.flat_map(|other| &arrows[other].captions);
        for &area in boxes.map(|other| &figures[other].area).chain(captions).chain(&headings) {
            assert!(!touches(area), "{case}: arrow {position} runs through {area:?}");
        }
    }
}

/// Arrows may cross, but never run along each other.
fn assert_arrows_are_apart(drawing: &Drawing, case: &str) {
    let routed = drawing.arrows.iter().enumerate().filter(|(_, arrow)| !arrow.is_direct);
    let lines = routed.flat_map(|(position, arrow)| {
        arrow.points.windows(2).map(move |at| {
            let line = between(at[0], at[1]);
            let is_level = line.size.height < ROUNDING;
            let breadth = LEAST_GAP + ROUNDING;
            let size = match is_level {
                true => Size { height: breadth, ..line.size },
                false => Size { width: breadth, ..line.size },
            };
            (position, is_level, Area::around(line.centre(), size))
        })
    });
    let lines: Vec<_> = lines.collect();
    for (index, a) in lines.iter().enumerate() {
        for b in lines[..index].iter().filter(|b| a.0 != b.0 && a.1 == b.1) {
            assert!(!overlap(a.2, b.2), "{case}: {a:?} merges with {b:?}");
        }
    }
}

fn assert_all_routed(table: &'static Table, case: &str) {
    assert!(sound_drawing(table, case).arrows.iter().all(|arrow| !arrow.is_direct), "{case}");
}

#[test]
fn small_charts_with_rows_of_every_sort() {
    for seed in 0..120 {
        let states = 1 + seed % 8;
        let groups = (seed % 5).min(states);
        let table = random_table(seed as u64, states, groups, seed % 13);
        assert_all_routed(table, &format!("seed {seed}"));
    }
}

#[test]
fn many_arrows_between_groups_break_no_frame() {
    assert_all_routed(random_table(201, 18, 5, 15), "seed 201");
    assert_all_routed(random_table(335, 14, 6, 25), "seed 335");
}

#[test]
fn opposite_arrows_stay_apart() {
    for states in 2..9 {
        assert_all_routed(ring_table(states, &[1, states - 1], false), "flat");
        assert_all_routed(ring_table(states, &[1, states - 1], true), "nested");
    }
}

#[test]
fn each_of_120_rows_among_24_states_has_a_line_of_its_own() {
    assert_all_routed(ring_table(24, &[1, 2, 5, 11, 23], false), "even");
    assert_all_routed(random_table(1, 24, 0, 96), "random");
    assert_all_routed(random_table(2, 24, 4, 96), "grouped");
}

#[test]
fn forty_nested_groups() {
    assert_all_routed(ring_table(40, &[1], true), "nested");
}

#[test]
fn hundreds_of_loops_and_parallel_rows() {
    assert_all_routed(random_table(1, 2, 0, 300), "two states");
}

#[test]
fn hundreds_of_states_in_a_ring() {
    assert_all_routed(random_table(1, 300, 0, 0), "ring");
}

#[test]
fn hundreds_of_states_in_a_tangle() {
    sound_drawing(random_table(2, 300, 0, 600), "flat");
    sound_drawing(random_table(3, 300, 20, 600), "grouped");
}

#[test]
fn opposite_arrows_stay_apart_when_they_are_drawn_straight() {
    let area = |x, y| Area { x, y, size: Size { width: 80.0, height: 38.0 } };
    for other in [area(200.0, 0.0), area(0.0, 200.0), area(-150.0, 90.0)] {
        let there = super::course::direct(area(0.0, 0.0), other);
        let back = super::course::direct(other, area(0.0, 0.0));
        assert!(there[0].distance(back[1]) >= LEAST_GAP && there[1].distance(back[0]) >= LEAST_GAP);
    }
}

#[test]
fn a_long_or_deep_chart_needs_no_large_stack() {
    let small_stack = thread::Builder::new().stack_size(512 << 10);
    let worker = small_stack.spawn(|| {
        for table in [ring_table(1500, &[1], false), ring_table(200, &[1], true)] {
            let figures = draw(table, &mut |_| Size::default()).json["figures"].take();
            assert_eq!(figures.as_array().unwrap().len(), table.states().len() + 1);
        }
    });
    worker.unwrap().join().unwrap();
}

#[test]
fn a_table_always_gives_the_same_chart() {
    for seed in 0..12 {
        let table = random_table(seed, 7, seed as usize % 4, 10);
        let first = svg(table);
        assert!((0..3).all(|_| svg(table) == first), "seed {seed}");
    }
}

#[test]
fn an_image_holds_only_characters_that_xml_allows() {
    let owner = Node::__new(NodeKind::State, 0, "Only");
    let rows = vec![Row::__new(0, owner, RowKind::On, "<&>\0\u{1b}\u{ffff}\n.", "", &[])];
    let states = vec![State::__new("Only", None, false, &[])];
    let image = svg(Box::leak(Box::new(Table::__new("Odd", 0, states.leak(), &[], rows.leak()))));
    assert!(image.contains(">on &lt;&amp;&gt;\u{fffd}\u{fffd}\u{fffd} .</text>"), "{image}");
}

#[test]
fn a_lone_arrow_into_a_group_runs_straight() {
    for depth in [1, 2, 5] {
        let drawing = sound_drawing(ring_table(depth, &[0], true), "loops");
        assert_eq!(drawing.arrows[0].points.len(), 2, "{:?}", drawing.arrows[0].points);
    }
}
