//! This module runs the checks of `fsm-graph` on a model, as the derive does, and words their
//! findings for a file.

use super::model::{Decision, Model, State};
use super::prelude::*;
use super::report::Report;
use super::wording::{Quoted, list};
use fsm_graph::{Check, Deadline, Edge, EdgeKind, Finding, Graph, TickOrder};
use std::collections::BTreeMap;

pub(super) fn all(model: &Model, report: &mut Report) {
    // Paths are checked only if every transition was read. Otherwise one typo would make the states
    // behind it look unreachable.
    let is_whole = !model.states.iter().any(|state| state.is_incomplete);
    for finding in graph(model).findings() {
        match finding {
            Finding::Unreachable(state) if is_whole => unreachable(model, state, report),
            Finding::DeadEnd(state) if !model.states[state].is_incomplete => {
                dead_end(&model.states[state], report);
            }
            Finding::Trap(members) if is_whole => trap(model, &members, report),
            Finding::Unreachable(_) | Finding::DeadEnd(_) | Finding::Trap(_) => {}
        }
    }
    // An incomplete state has lost some transitions, so their numbers in a message would mislead.
    for state in model.states.iter().filter(|state| !state.is_incomplete) {
        if !state.allowed.contains(Check::Shadowed) {
            shadowed(state, report);
        }
    }
}

fn graph(model: &Model) -> Graph {
    let states = model.states.iter().map(|state| {
        // A transition in error still counts as a way out, so that its target is not reported too.
        let is_excused = state.allowed.contains(Check::Shadowed);
        let transitions = state.transitions.iter().zip(blockers(state));
        let edges = transitions
            .filter(|(_, blocker)| blocker.is_none() || !is_excused)
            .flat_map(|(entry, _)| entry.branches())
            .map(|branch| Edge { target: branch.target, row: branch.row, kind: EdgeKind::Enters });
        fsm_graph::State {
            terminal: state.terminal,
            allowed: state.allowed,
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

fn dead_end(state: &State, report: &mut Report) {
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

fn shadowed(state: &State, report: &mut Report) {
    for (position, (entry, blocker)) in state.transitions.iter().zip(blockers(state)).enumerate() {
        let (earlier, cause) = match blocker {
            Some(Blocker::Leaves(earlier)) => {
                (earlier, "always leaves first; move it up, remove it")
            }
            Some(Blocker::Same(earlier)) => (earlier, "is the same; remove one"),
            None => continue,
        };
        let (name, this, earlier) = (Quoted(&state.name), position + 1, earlier + 1);
        let problem = format!("transition {this} of {name} is shadowed, as transition {earlier}");
        report.add(entry.at, format_args!("{problem} {cause}, or put \"shadowed\" in `allow`"));
    }
}

/// The position of an earlier transition, and how it keeps a later one from firing.
enum Blocker {
    Leaves(usize),
    Same(usize),
}

/// For each transition, the earlier one that keeps it from firing. A decision may answer
/// differently each time, so asking it twice is a mistake only in an exact copy of a transition.
fn blockers(state: &State) -> impl Iterator<Item = Option<Blocker>> {
    let mut order = TickOrder::default();
    let mut seen = BTreeMap::new();
    state.transitions.iter().enumerate().map(move |(position, entry)| {
        let deadline = entry.after.map(|nanos| Deadline { depth: 0, nanos });
        let blocker = order.blocker(deadline).map(Blocker::Leaves).or_else(|| {
            let Decision::Registered(decision) = entry.decision? else { return None };
            let targets = [entry.then, entry.otherwise].map(|branch| branch.map(|b| b.target));
            let first = *seen.entry((entry.after, decision, targets)).or_insert(position);
            (first != position).then_some(Blocker::Same(first))
        });
        if entry.is_certain() {
            match deadline {
                Some(deadline) => order.leaves_at(deadline, position),
                None => order.always_fires(position),
            }
        }
        blocker
    })
}
