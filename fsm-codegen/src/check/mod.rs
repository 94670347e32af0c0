//! Judges the resolved table. The graph algorithms themselves are in `fsm-graph`.

mod always_loops;
mod coverage;
mod graph;
mod repeats;
mod rules;
mod shadows;

pub use shadows::Shadows;

use crate::errors::Errors;
use crate::model::Machine;

pub fn check(machine: &Machine, errors: &mut Errors) -> Shadows {
    terminal_states_have_no_regions(machine, errors);
    always_loops::report(machine, errors);
    let shadows = Shadows::find(machine);
    shadows.report(machine, errors);
    let graph = graph::build(machine, &shadows);
    if !machine.states.is_empty() {
        graph::report(machine, &graph, errors);
    }
    if machine.is_complete() && machine.initial.is_some() {
        rules::prove(machine, &graph, errors);
    }
    shadows
}

fn terminal_states_have_no_regions(machine: &Machine, errors: &mut Errors) {
    for (index, state) in machine.states.iter().enumerate() {
        if !state.variant.terminal {
            continue;
        }
        for region in machine.regions(index) {
            let name = &state.variant.name;
            let message = format!(
                "`{name}` is terminal, so nothing runs inside it; remove `#[region]`, or remove `#[terminal]`"
            );
            errors.add(&state.variant.fields[region].ty, message);
        }
    }
}
