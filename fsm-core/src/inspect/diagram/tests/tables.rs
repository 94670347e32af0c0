//! Tables of any shape and size.

use crate::table::{Group, Node, NodeKind, Row, RowKind, State, Table};
use std::boxed::Box;
use std::vec::Vec;
use std::{format, vec};

/// A table with a ring through all its states, and extra rows of every sort between any two places.
pub(super) fn random_table(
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

/// A ring of states, each with rows to these many states further on. If `is_nested`, each state is
/// in a group of its own, inside the group of the state before.
pub(super) fn ring_table(count: usize, strides: &[usize], is_nested: bool) -> &'static Table {
    let name = |kind: NodeKind, index: usize| &*format!("{kind:?}{index}").leak();
    let node = |kind, index| Node::__new(kind, index, name(kind, index));
    let states = (0..count)
        .map(|s| State::__new(name(NodeKind::State, s), is_nested.then_some(s), false, &[]));
    let groups = (0..if is_nested { count } else { 0 }).map(|group| {
        let mut members = vec![node(NodeKind::State, group)];
        members.extend((group + 1 < count).then(|| node(NodeKind::Group, group + 1)));
        Group::__new(name(NodeKind::Group, group), group.checked_sub(1), members.leak())
    });
    let pairs = (0..count).flat_map(|s| strides.iter().map(move |by| (s, (s + by) % count)));
    let rows = pairs.enumerate().map(|(index, (from, to))| {
        let targets = vec![node(NodeKind::State, to)].leak();
        Row::__new(index, node(NodeKind::State, from), RowKind::On, "Event", "", targets)
    });
    let (states, groups, rows) =
        (Vec::from_iter(states), Vec::from_iter(groups), Vec::from_iter(rows));
    Box::leak(Box::new(Table::__new("Ring", 0, states.leak(), groups.leak(), rows.leak())))
}
