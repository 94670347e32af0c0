//! Hands the table to `fsm-graph`, and words what it finds.

use super::Shadows;
use crate::errors::{Errors, list};
use crate::model::Machine;
use fsm_graph::{Check, Edge, Finding, Graph};

pub fn build(machine: &Machine, shadows: &Shadows) -> Graph {
    // One unknown target could be the way into any state.
    let knows_every_way_in = machine.is_complete() && machine.initial.is_some();
    let state = |state: usize| {
        let variant = &machine.states[state].variant;
        let mut allowed = machine.options.allowed.union(variant.allowed);
        if !knows_every_way_in {
            allowed.insert(Check::Unreachable);
        }
        if machine.is_incomplete(state) {
            allowed.insert(Check::DeadEnd);
            allowed.insert(Check::Trap);
        }
        let mut edges = Vec::new();
        for row in machine.all_rows_for(state) {
            if shadows.is_a_way_out(state, row) {
                for (target, kind) in machine.destinations(&machine.rows[row], state) {
                    edges.push(Edge { target, row, kind });
                }
            }
        }
        fsm_graph::State { terminal: variant.terminal, allowed, edges }
    };
    Graph {
        states: (0..machine.states.len()).map(state).collect::<Vec<_>>(),
        initial: machine.initial.unwrap_or(0),
    }
}

pub fn report(machine: &Machine, graph: &Graph, errors: &mut Errors) {
    let name = |state: usize| &machine.states[state].variant.name;
    for finding in graph.findings() {
        let (state, message) = match finding {
            Finding::Unreachable(state) => (
                state,
                format!(
                    "`{}` is unreachable: no path leads to it from `{}`; add a row that does, or mark it `#[fsm(allow(unreachable))]`",
                    name(state),
                    name(graph.initial),
                ),
            ),
            Finding::DeadEnd(state) => (
                state,
                format!(
                    "`{}` is a dead end: no row leaves it; add one that does, or mark it `#[terminal]`",
                    name(state),
                ),
            ),
            Finding::Trap(members) => {
                let names = members.iter().map(|&member| name(member).clone()).collect::<Vec<_>>();
                let (verb, which) =
                    if names.len() == 1 { ("is", "it") } else { ("are", "one of them") };
                (
                    members[0],
                    format!(
                        "{} {verb} a trap: a loop with no way out to a terminal state; add a row that leaves it, or mark {which} `#[fsm(allow(trap))]`",
                        list(&names, "and"),
                    ),
                )
            }
        };
        errors.add(&machine.states[state].variant.ident, message);
    }
}
