//! Diagrams of any shape and size are laid out whole, with nothing on top of anything else.

use super::draw;
use super::geometry::Size;
use crate::table::{Group, Node, NodeKind, Row, RowKind, State, Table};
use serde_json::Value;
use std::boxed::Box;
use std::iter::successors;
use std::vec::Vec;
use std::{format, vec};

/// A table with a ring through all its states, and extra rows of every sort between any two places.
fn random_table(
    seed: u64,
    state_count: usize,
    group_count: usize,
    extra_rows: usize,
) -> &'static Table {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut below = |limit: usize| rng.u32(..limit as u32) as usize;
    let name = |kind: NodeKind, index: usize| &*format!("{kind:?}{index}").leak();
    let node = |kind, index| Node::__new(kind, index, name(kind, index));
    let mut group_before = |limit: usize| below(2 * limit + 1).checked_sub(limit + 1);

    let outer_groups: Vec<_> = (0..group_count).map(&mut group_before).collect();
    let homes =
        (0..state_count).map(|s| (s < group_count).then_some(s).or(group_before(group_count)));
    let homes: Vec<_> = homes.collect();
    let states =
        (0..state_count).map(|s| State::__new(name(NodeKind::State, s), homes[s], false, &[]));
    let groups = (0..group_count).map(|group| {
        let members =
            [(NodeKind::State, &homes), (NodeKind::Group, &outer_groups)].map(|(kind, of)| {
                (0..of.len())
                    .filter(|&m| of[m] == Some(group))
                    .map(|m| node(kind, m))
                    .collect::<Vec<_>>()
            });
        Group::__new(name(NodeKind::Group, group), outer_groups[group], members.concat().leak())
    });

    let state = |index| node(NodeKind::State, index % state_count);
    let mut rows: Vec<_> = (0..state_count).map(|s| (state(s), vec![state(s + 1)])).collect();
    for _ in 0..extra_rows {
        let (source, other) = (below(state_count), below(state_count));
        let mut group =
            |kind| if group_count > 0 { node(kind, below(group_count)) } else { state(0) };
        let kinds = [NodeKind::Group, NodeKind::Group, NodeKind::History, NodeKind::DeepHistory];
        let [owner, entered, history, deep] = kinds.map(&mut group);
        let owners =
            [node(NodeKind::Machine, 0), owner, state(source), state(source), state(source)];
        let targets: [&[Node]; 8] = [
            &[],
            &[state(source)],
            &[state(source + 1)],
            &[state(other)],
            &[state(source), state(other), state(other + 1)],
            &[entered],
            &[history],
            &[deep],
        ];
        rows.push((owners[below(owners.len())], targets[below(targets.len())].to_vec()));
    }
    let rows = rows.into_iter().enumerate().map(|(index, (owner, targets))| {
        Row::__new(index, owner, RowKind::On, "Event", "", targets.leak())
    });
    let (states, groups, rows) =
        (Vec::from_iter(states), Vec::from_iter(groups), Vec::from_iter(rows));
    Box::leak(Box::new(Table::__new("Tangle", 0, states.leak(), groups.leak(), rows.leak())))
}

/// Left, top, right and bottom, less a pixel all round for rounding.
fn edges(area: &Value) -> [i64; 4] {
    let [x, y, width, height] = [0, 1, 2, 3].map(|at| area[at].as_i64().unwrap());
    [x + 1, y + 1, x + width - 1, y + height - 1]
}

fn overlap(a: [i64; 4], b: [i64; 4]) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

fn holds(outer: [i64; 4], inner: [i64; 4]) -> bool {
    outer[0] <= inner[0] && outer[1] <= inner[1] && inner[2] <= outer[2] && inner[3] <= outer[3]
}

fn list<'a>(value: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + Clone + use<'a> {
    value[key].as_array().unwrap().iter()
}

fn diagram_of(table: &'static Table) -> Value {
    draw(table, &mut |_| Size::default()).json
}

fn assert_sound(table: &'static Table, case: &str) {
    let diagram = diagram_of(table);
    let (figures, arrows) = (list(&diagram, "figures"), list(&diagram, "arrows"));

    let captions = figures.clone().chain(arrows.clone()).flat_map(|part| list(part, "captions"));
    let mut rows: Vec<_> = captions.map(|caption| caption["row"].as_u64().unwrap()).collect();
    rows.sort_unstable();
    assert!(rows.into_iter().eq(0..table.rows().len() as u64), "{case}: a caption for each row");

    let boxes = figures.clone().chain(arrows.flat_map(|arrow| list(arrow, "captions")));
    let boxes: Vec<_> = boxes.map(|part| edges(&part["area"])).collect();
    let page = [0, 0, diagram["size"][0].as_i64().unwrap(), diagram["size"][1].as_i64().unwrap()];
    for (index, &part) in boxes.iter().enumerate() {
        assert!(holds(page, part), "{case}: {part:?} is off the page");
        assert!(!boxes[..index].iter().any(|&other| overlap(part, other)), "{case}: {part:?}");
    }

    for figure in figures {
        let Some(state) = figure["state"].as_u64() else { continue };
        let home = table.states()[state as usize].group();
        let groups: Vec<_> = successors(home, |&group| table.groups()[group].group()).collect();
        for (group, frame) in list(&diagram, "frames").map(edges).enumerate() {
            let area = edges(&figure["area"]);
            let is_right =
                if groups.contains(&group) { holds(frame, area) } else { !overlap(frame, area) };
            assert!(is_right, "{case}: state {state} and the frame of group {group}");
        }
    }
}

#[test]
fn small_charts_with_rows_of_every_sort() {
    for seed in 0..40 {
        let states = 1 + seed % 8;
        let groups = (seed % 5).min(states);
        assert_sound(random_table(seed as u64, states, groups, seed % 13), &format!("seed {seed}"));
    }
}

#[test]
fn a_layout_that_breaks_a_frame_is_tried_again() {
    assert_sound(random_table(201, 18, 5, 15), "seed 201");
    assert_sound(random_table(335, 14, 6, 25), "seed 335");
}

#[test]
fn hundreds_of_loops_and_parallel_rows() {
    assert_sound(random_table(1, 2, 0, 300), "two states");
}

#[test]
fn hundreds_of_states_in_a_ring() {
    assert_sound(random_table(1, 300, 0, 0), "ring");
}

#[test]
fn hundreds_of_states_in_a_tangle() {
    assert_sound(random_table(2, 300, 0, 600), "flat");
    assert_sound(random_table(3, 300, 20, 600), "grouped");
}

#[test]
fn a_table_always_gives_the_same_chart() {
    let table = random_table(4, 7, 3, 10);
    assert!((0..3).all(|_| diagram_of(table) == diagram_of(table)));
}
