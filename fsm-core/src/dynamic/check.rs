//! Runs the derive's own checks on a model, and words their findings for a file.

use super::model::{Model, State};
use super::report::{Quoted, Report, list};
use fsm_graph::{Check, Deadline, Edge, EdgeKind, Finding, Graph, TickOrder};

pub(super) fn all(model: &Model, report: &mut Report) {
    // With a way out unread, a state may only seem cut off, and one slip would raise false alarms.
    let is_whole = !model.states.iter().any(|state| state.garbled);
    for finding in graph(model).findings() {
        match finding {
            Finding::Unreachable(state) if is_whole => unreachable(model, state, report),
            Finding::DeadEnd(state) if !model.states[state].garbled => {
                dead_end(&model.states[state], report);
            }
            Finding::Trap(members) if is_whole => trap(model, &members, report),
            Finding::Unreachable(_) | Finding::DeadEnd(_) | Finding::Trap(_) => {}
        }
    }
    for state in model.states.iter().filter(|state| !state.allowed.contains(Check::Shadowed)) {
        shadowed(state, report);
    }
}

fn graph(model: &Model) -> Graph {
    let states = model.states.iter().map(|state| fsm_graph::State {
        terminal: state.terminal,
        allowed: state.allowed,
        edges: (state.rules.iter().flat_map(|rule| rule.exits()))
            .map(|exit| Edge { target: exit.target, row: exit.row, kind: EdgeKind::Enters })
            .collect(),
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
    let mut order = TickOrder::default();
    for (position, rule) in state.rules.iter().enumerate() {
        let deadline = rule.after.map(|nanos| Deadline { depth: 0, nanos });
        // A garbled state has lost some transitions, so its numbering would mislead.
        if let Some(earlier) = order.blocker(deadline).filter(|_| !state.garbled) {
            let (name, this, earlier) = (Quoted(&state.name), position + 1, earlier + 1);
            report.add(
                rule.at,
                format_args!(
                    "transition {this} of {name} is shadowed, as transition {earlier} always \
                     leaves first; move it up, remove it, or put \"shadowed\" in `allow`"
                ),
            );
        }
        match deadline {
            _ if !rule.is_certain() => {}
            Some(deadline) => order.leaves_at(deadline, position),
            None => order.always_fires(position),
        }
    }
}
