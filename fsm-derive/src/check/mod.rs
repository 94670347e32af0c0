//! Judges the resolved table. The graph algorithms themselves are in `fsm-graph`.

mod coverage;
mod graph;
mod rules;
mod shadows;

pub use shadows::Shadows;

use crate::errors::Errors;
use crate::model::{Effect, Machine, Owner};

pub fn check(machine: &Machine, errors: &mut Errors) -> Shadows {
    terminal_states_have_no_regions(machine, errors);
    late_exits_need_no_fields(machine, errors);
    let shadows = Shadows::find(machine);
    if machine.runs_user_code {
        shadows.report(machine, errors);
        let graph = graph::build(machine, &shadows);
        graph::report(machine, &graph, errors);
        if machine.is_complete() && machine.initial.is_some() {
            rules::prove(machine, &graph, errors);
        }
    }
    shadows
}

fn terminal_states_have_no_regions(machine: &Machine, errors: &mut Errors) {
    for (index, state) in
        machine.states.iter().enumerate().filter(|(_, state)| state.variant.terminal)
    {
        for region in machine.regions(index) {
            let name = &state.variant.name;
            let message = format!(
                "`{name}` is terminal, so nothing runs inside it; remove `#[region]`, or remove `#[terminal]`"
            );
            errors.add(&state.variant.fields[region].ty, message);
        }
    }
}

/// A `move` choice can only leave a group that some of its targets are in once it has chosen, and
/// by then it has consumed the fields.
fn late_exits_need_no_fields(machine: &Machine, errors: &mut Errors) {
    for row in &machine.rows {
        let Effect::Choose { expression, moves: true, .. } = &row.effect else { continue };
        let undecided = machine.innermost_domain(row);
        let late = machine
            .domains(row)
            .into_iter()
            .flat_map(|domain| machine.chain_within(undecided, domain));
        let needed_field = |group: Owner| {
            let node = machine.node(group);
            let field = node
                .hook_fields
                .iter()
                .find(|field| node.exit.iter().any(|hook| hook.mentions(field)))?;
            Some((machine.name(group), field))
        };
        if let Some((group, field)) = late.into_iter().find_map(needed_field) {
            errors.add(expression, format!(
                "this choice decides whether `{group}` is left, so it consumes `{field}` before that group's exit hook needs it; drop `move`, or move the hook to the states"
            ));
        }
    }
}
