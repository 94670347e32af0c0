//! This module runs the checks of `fsm-graph` on a model, as the derive does, and words their
//! findings for a file. It needs no registry.

use super::marks::{MAX_MARKED_DAYS, Overflow, timers_of};
use super::model::{Model, Node};
use super::prelude::*;
use super::report::Report;
use super::shadows::Shadows;
use super::wording::{Quoted, list};
use fsm_graph::{Chart, CheckSet, Edge, EdgeKind, Finding, Graph, Owner, RowOrder};
use std::collections::BTreeSet;

/// Each state is checked and compiled with its own copy of what it shares, so that a tick walks one
/// list. Without a limit, a small file could ask for billions of copies.
const MAX_SHARED_COPIES: usize = 1_000_000;

pub(super) fn all(model: &Model, report: &mut Report) {
    if !shares_within_limit(model, report) {
        return;
    }
    // Paths are checked only if every transition was read. Otherwise one typo would make the states
    // behind it look unreachable.
    let mut nodes = model.states.iter().chain(&model.groups).chain([&model.machine]);
    let is_whole = !nodes.any(|node| node.is_incomplete);
    let is_complete = |state| !model.nodes_around(state).any(|node| node.is_incomplete);
    let shadows = Shadows::find(model);
    for finding in graph(model, &shadows).findings() {
        match finding {
            Finding::Unreachable(state) if is_whole => unreachable(model, state, report),
            Finding::DeadEnd(state) if is_complete(state) => dead_end(&model.states[state], report),
            Finding::Trap(members) if is_whole => trap(model, &members, report),
            Finding::Unreachable(_) | Finding::DeadEnd(_) | Finding::Trap(_) => {}
        }
    }
    shadows.report(model, report);
    timers_fit(model, report);
    if !model.machine.is_incomplete {
        shared_by_no_state(model, report);
    }
}

fn shares_within_limit(model: &Model, report: &mut Report) -> bool {
    let size = |node: &Node| {
        let conditions = model.transitions[node.transitions.clone()].iter().map(|it| &it.condition);
        let tests = conditions.map(|it| it.as_ref().map_or(1, |it| it.decision_count()));
        node.enter.len() + node.actions.len() + node.exit.len() + tests.sum::<usize>()
    };
    let groups: Vec<_> = model.groups.iter().map(size).collect();
    copies_fit(model, size(&model.machine), &groups, report)
}

/// Takes the number of actions and tests that the machine shares, and that each group does.
pub(super) fn copies_fit(
    model: &Model,
    machine: usize,
    groups: &[usize],
    report: &mut Report,
) -> bool {
    let mut copies = 0;
    let excess = (0..model.states.len()).find(|&state| {
        let shared = model.outwards(Owner::State(state)).map(|owner| match owner {
            Owner::Machine => machine,
            Owner::Group(group) => groups[group],
            Owner::State(_) => 0,
        });
        copies += shared.sum::<usize>();
        copies > MAX_SHARED_COPIES
    });
    if let Some(state) = excess {
        let problem = format!(
            "shared transitions and actions, counted once for each state that has them, are over \
             the limit of {MAX_SHARED_COPIES}"
        );
        report
            .add(model.states[state].at, format_args!("{problem}; share fewer, or split the file"));
    }
    excess.is_none()
}

fn graph(model: &Model, shadows: &Shadows) -> Graph {
    let states = (0..model.states.len()).map(|state| {
        let transitions = model.transitions_in(state, RowOrder::OutsideIn);
        let edges = transitions
            .filter(|&(position, _)| shadows.is_a_way_out(state, position))
            .flat_map(|(_, entry)| entry.branches())
            .filter(|&row| !model.is_satisfied(row, state))
            .filter_map(|row| {
                Some(Edge { target: model.destination(row)?, row, kind: EdgeKind::Enters })
            });
        let allowed = model.nodes_around(state).map(|node| node.allowed);
        fsm_graph::State {
            terminal: model.states[state].terminal,
            allowed: allowed.fold(CheckSet::default(), CheckSet::union),
            edges: edges.collect(),
        }
    });
    Graph { states: states.collect(), initial: model.initial }
}

fn unreachable(model: &Model, state: usize, report: &mut Report) {
    let state = &model.states[state];
    let (name, initial) = (Quoted(&state.name), Quoted(&model.states[model.initial].name));
    let advice = "add a transition to it, or put \"unreachable\" in `allow`";
    report.add(state.at, format_args!("{name} is unreachable from {initial}; {advice}"));
}

fn dead_end(state: &Node, report: &mut Report) {
    let advice = "add a transition, make it `terminal`, or put \"dead_end\" in `allow`";
    report.add(state.at, format_args!("{} is a dead end; {advice}", Quoted(&state.name)));
}

fn trap(model: &Model, members: &[usize], report: &mut Report) {
    let names = list(members.iter().map(|&member| &*model.states[member].name), "and");
    let advice = "add a transition out, or put \"trap\" in `allow`";
    report.add(
        model.states[members[0]].at,
        format_args!("the loop of {names} is a trap, with no way to a terminal state; {advice}"),
    );
}

/// Reports the timers that an agent has no room for. A shared one is reported once.
fn timers_fit(model: &Model, report: &mut Report) {
    let mut reported = BTreeSet::new();
    for (state, node) in model.states.iter().enumerate() {
        let Err(overflow) = timers_of(model, state) else { continue };
        let (transition, problem) = overflow_problem(overflow, node);
        if reported.insert(transition) {
            report.add(model.transitions[transition].at, problem);
        }
    }
}

/// The transition that does not fit, and what to say of it.
pub(super) fn overflow_problem(overflow: Overflow, state: &Node) -> (usize, String) {
    let name = Quoted(&state.name);
    match overflow {
        Overflow::TooMany(transition) => (
            transition,
            format!(
                "{name} has more timers that stay than an agent can keep track of; \
                     list those with no `if` from soonest to latest, or split the state"
            ),
        ),
        Overflow::TooLong(transition) => (
            transition,
            format!(
                "{name} has a timer that stays, so its clock stops at {MAX_MARKED_DAYS} days; \
                     shorten this time, or split the state"
            ),
        ),
    }
}

/// Reports shared transitions and tick actions that have only terminal states to apply to.
fn shared_by_no_state(model: &Model, report: &mut Report) {
    let live = (0..model.states.len()).filter(|&state| !model.is_terminal(state));
    let in_use: BTreeSet<_> =
        live.flat_map(|state| model.outwards(model.states[state].parent)).collect();
    let sharers = [Owner::Machine].into_iter().chain((0..model.groups.len()).map(Owner::Group));
    for owner in sharers.filter(|owner| !in_use.contains(owner)) {
        let node = model.node(owner);
        let (at, key) = match model.transitions_of(owner).next() {
            Some((_, first)) => (first.at, "transitions"),
            None if !node.actions.is_empty() => (node.at, "actions"),
            None => continue,
        };
        let problem = format!("every state of {} is terminal", Quoted(&node.name));
        report.add(at, format_args!("{problem}, so its `{key}` never run; remove them"));
    }
}
