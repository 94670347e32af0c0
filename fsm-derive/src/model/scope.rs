//! Which fields each row and hook sees, and whether one would hide a name of ours or be gone.

use super::{Effect, Machine, Owner, Row};
use crate::errors::Errors;
use proc_macro2::Ident;
use std::collections::BTreeSet;

pub fn resolve(machine: &mut Machine, errors: &mut Errors) {
    let mut hidden = BTreeSet::new();
    for owner in machine.owners() {
        let row_fields = common_fields(machine, machine.live_states(owner));
        let hook_fields = common_fields(machine, machine.node(owner).states.iter().copied());
        let node = machine.node_mut(owner);
        (node.row_fields, node.hook_fields) = (row_fields, hook_fields);
        for name in hidden_names(machine, owner) {
            hidden.extend(machine.node(owner).states.iter().map(|&state| (state, name)));
        }
    }
    for (state, name) in hidden {
        let variant = &machine.states[state].variant;
        if let Some(field) = variant.fields.iter().find(|field| field.name == name) {
            let message = format!(
                "this field would hide the `{name}` that the rows and hooks of `{}` see; rename it",
                variant.name
            );
            errors.add(Ident::new(name, field.span), message);
        }
        machine.runs_user_code = false;
    }
    machine.runs_user_code &= late_exits_need_no_fields(machine, errors);
}

fn common_fields(machine: &Machine, mut states: impl Iterator<Item = usize>) -> BTreeSet<String> {
    let fields =
        |state: usize| machine.states[state].variant.fields.iter().map(|field| &field.name);
    let mut common: BTreeSet<String> =
        states.next().into_iter().flat_map(fields).cloned().collect();
    for state in states {
        common.retain(|name| fields(state).any(|field| field == name));
    }
    common
}

fn hidden_names(machine: &Machine, owner: Owner) -> impl Iterator<Item = &'static str> {
    let node = machine.node(owner);
    let rows = &machine.rows[node.rows.clone()];
    let has_hooks = !(node.enter.is_empty() && node.exit.is_empty());
    ["ctx", "queue", "dt", "elapsed"].into_iter().filter(move |&name| {
        let (in_rows, in_hooks) = (node.row_fields.contains(name), node.hook_fields.contains(name));
        match name {
            "dt" | "elapsed" => in_rows && rows.iter().any(Row::is_for_tick),
            "queue" if machine.options.queue.is_none() => false,
            _ => (in_rows && !rows.is_empty()) || (in_hooks && has_hooks),
        }
    })
}

/// A `move` choice can only leave a group that some of its targets are in once it has chosen, and
/// by then it has consumed the fields.
fn late_exits_need_no_fields(machine: &Machine, errors: &mut Errors) -> bool {
    let mut sound = true;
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
            sound = false;
        }
    }
    sound
}
