//! Which fields each row and hook sees, and whether one would hide a name of ours or be gone.

use super::{Chart, Effect, Field, Fill, Machine, Owner, Phase, Row};
use crate::errors::Errors;
use crate::parse::shape::statement_bindings;
use crate::tokens::{lone_ident, unraw};
use proc_macro2::Ident;
use std::collections::BTreeSet;

const OUR_NAMES: [&str; 4] = ["ctx", "dt", "elapsed", "queue"];

impl Machine {
    /// The fields of `state` that a row sees and that `is_used` picks, with their positions.
    pub fn fields_for(
        &self,
        state: usize,
        row: &Row,
        is_used: &dyn Fn(&str) -> bool,
    ) -> Vec<(usize, &Field)> {
        let in_scope = &self.node(row.owner).row_fields;
        let fields = self.states[state].variant.fields.iter().enumerate();
        fields.filter(|(_, field)| in_scope.contains(&field.name) && is_used(&field.name)).collect()
    }

    /// The fields that a transition's body moves out of the state.
    pub fn taken_fields(&self, state: usize, row: &Row) -> Vec<(usize, &Field)> {
        self.fields_for(state, row, &|name| row.takes(name))
    }

    /// Whether some body takes the state. Nothing else can leave the machine poisoned.
    pub fn can_be_poisoned(&self) -> bool {
        self.rows.iter().any(|row| {
            let mut fields = self.node(row.owner).row_fields.iter();
            fields.any(|name| row.takes(name))
        })
    }
}

pub fn resolve(machine: &mut Machine, errors: &mut Errors) {
    // For each state, which of our names some owner around it would hide.
    let mut hidden = vec![[false; OUR_NAMES.len()]; machine.states.len()];
    for owner in machine.owners() {
        let row_fields = common_fields(machine, &machine.live_states(owner));
        let hook_fields = common_fields(machine, &machine.node(owner).states);
        let node = machine.node_mut(owner);
        (node.row_fields, node.hook_fields) = (row_fields, hook_fields);
        for (at, name) in OUR_NAMES.iter().enumerate() {
            if hides(machine, owner, name) {
                for &state in &machine.node(owner).states {
                    hidden[state][at] = true;
                }
            }
        }
    }
    for (state, hidden) in machine.states.iter().zip(&hidden) {
        let variant = &state.variant;
        for (at, name) in OUR_NAMES.iter().enumerate() {
            let field = variant.field(name).filter(|_| hidden[at]);
            if let Some(field) = field {
                let message = format!(
                    "this field would hide the `{name}` that the rows and hooks of `{}` see; rename it",
                    variant.name
                );
                errors.add(Ident::new(name, variant.fields[field].span), message);
                machine.runs_user_code = false;
            }
        }
    }
    machine.runs_user_code &= carried_fields_are_there(machine, errors);
    machine.runs_user_code &= late_exits_need_no_fields(machine, errors);
}

fn common_fields(machine: &Machine, states: &[usize]) -> BTreeSet<String> {
    let variant = |state: usize| &machine.states[state].variant;
    let mut names = BTreeSet::new();
    let Some(&first) = states.first() else { return names };
    for field in &variant(first).fields {
        if states.iter().all(|&it| variant(it).field(&field.name).is_some()) {
            names.insert(field.name.clone());
        }
    }
    names
}

/// Whether a field would hide this name of ours from an owner's rows or hooks.
fn hides(machine: &Machine, owner: Owner, name: &str) -> bool {
    let node = machine.node(owner);
    let rows = &machine.rows[node.rows.clone()];
    let (in_rows, in_hooks) = (node.row_fields.contains(name), node.hook_fields.contains(name));
    match name {
        "elapsed" if machine.options.clock => {
            (in_rows && !rows.is_empty()) || (in_hooks && node.has_hooks())
        }
        "dt" | "elapsed" => in_rows && rows.iter().any(Row::is_for_tick),
        "queue" if machine.options.queue.is_none() => false,
        _ => (in_rows && !rows.is_empty()) || (in_hooks && node.has_hooks()),
    }
}

/// A `move` choice can only leave a group that some of its targets are in once it has chosen, and
/// by then it has consumed the fields.
fn late_exits_need_no_fields(machine: &Machine, errors: &mut Errors) -> bool {
    let mut sound = true;
    for row in &machine.rows {
        let Effect::Choose { expression, moves: true, .. } = &row.effect else { continue };
        let mut late =
            machine.outwards_within(machine.innermost_domain(row), machine.outermost_domain(row));
        let needed_field = |group: Owner| {
            let node = machine.node(group);
            let mut fields = node.hook_fields.iter();
            let field = fields.find(|field| {
                node.hooks(Phase::Exit).iter().any(|hook| hook.code.mentions(field))
            })?;
            Some((machine.name(group), field))
        };
        if let Some((group, field)) = late.find_map(needed_field) {
            errors.add(expression, format!(
                "this choice decides whether `{group}` is left, so it consumes `{field}` before that group's exit hook needs it; drop `move`, or move the hook to the states"
            ));
            sound = false;
        }
    }
    sound
}

/// `..self` names each other field of the target, so each must be a field of the source, in plain sight.
fn carried_fields_are_there(machine: &Machine, errors: &mut Errors) -> bool {
    let mut sound = true;
    for row in &machine.rows {
        let Effect::Go { action, target, .. } = &row.effect else { continue };
        let lets = statement_bindings(&action.tokens);
        let bindings = row.head.bindings.iter().chain(row.attempt_bindings()).chain(&lets);
        for (_, fill) in target.fills() {
            let Fill::Carried(code) = fill else { continue };
            let name = lone_ident(&code.tokens).as_ref().map(unraw).unwrap_or_default();
            let owner = machine.name(row.owner);
            if row.is_push() {
                errors.add(code, format!("`..self` would move `{name}` out of a state that `push` keeps; give the field a value, such as `{name}.clone()`"));
            } else if !machine.node(row.owner).row_fields.contains(&name) {
                let lacking = if row.is_shared() {
                    format!("not every state of `{owner}` has")
                } else {
                    format!("`{owner}` has no")
                };
                let article = if row.is_shared() { " a" } else { "" };
                errors.add(code, format!("`..self` needs a value for `{name}`, and {lacking}{article} field of that name; give it one in the target"));
            } else if let Some(binding) = bindings.clone().find(|it| unraw(it) == name) {
                errors.add(binding, format!("this binding hides the field `{name}` from `..self`; rename it, or name `{name}` in the target"));
            } else {
                continue;
            }
            sound = false;
            break;
        }
    }
    sound
}
