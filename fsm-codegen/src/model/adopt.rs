//! Resolves the rows of one owner, and rejects those that it cannot have.

use super::names::Places;
use super::{Chart, Effect, Machine, Owner, Phase, Row, Target, Trigger, targets};
use crate::errors::Errors;
use crate::parse::syntax::{self, Behaviour, Body, Head};
use crate::tokens::{Code, unraw};
use std::cell::OnceCell;

/// Resolves an owner's rows, and moves them and its hooks into the machine.
pub fn adopt(
    machine: &mut Machine,
    owner: Owner,
    behaviour: Behaviour,
    places: &Places,
    errors: &mut Errors,
) {
    let Behaviour { rows, mut hooks, lost_a_row, lost_a_region } = behaviour;
    let first = machine.rows.len();
    let (mut lost_rows, mut incomplete) = (lost_a_row, lost_a_region);
    for syntax::Row { head, body } in rows {
        if let Some(problem) = misplaced(machine, owner, &head, &body) {
            errors.add(&head.keyword, problem);
            lost_rows = true;
            continue;
        }
        let effect = effect(machine, &head, body, places, errors);
        incomplete |= match &effect {
            Effect::Go { target, .. } => matches!(target, Target::Unknown { .. }),
            Effect::Choose { choice, .. } => machine.choices[*choice].incomplete,
            Effect::Work(_) | Effect::Stay(_) | Effect::Defer => false,
        };
        let number =
            machine.rows.last().map_or(0, |last| last.number + u32::from(last.is_in_table()));
        let targets = places_reached(machine, &effect);
        machine.rows.push(Row { owner, number, head, effect, targets, label: OnceCell::new() });
    }
    if owner == Owner::Machine {
        let mut unusable = std::mem::take(&mut hooks[Phase::Suspend as usize]);
        unusable.append(&mut hooks[Phase::Wake as usize]);
        for hook in &unusable {
            let message = format!(
                "the enum itself is never suspended; move this `{}` to a state or a group",
                hook.keyword
            );
            errors.add(&hook.keyword, message);
        }
    }
    let rows = first..machine.rows.len();
    let node = machine.node_mut(owner);
    (node.rows, node.hooks) = (rows, hooks);
    node.lost_rows |= lost_rows;
    node.incomplete |= incomplete || lost_rows;
}

fn places_reached(machine: &Machine, effect: &Effect) -> Vec<fsm_graph::Target> {
    use fsm_graph::Target::{Enter, History, Pop, PopAll, Push};
    match effect {
        Effect::Go { target: Target::Direct(entry), .. } => vec![Enter(entry.named)],
        Effect::Go { target: Target::Push(entry), .. } => vec![Push(entry.named)],
        Effect::Go { target: Target::Pop, .. } => vec![Pop],
        Effect::Go { target: Target::PopAll(entry), .. } => vec![PopAll(entry.named)],
        &Effect::Go { target: Target::History { group, depth, .. }, .. } => {
            vec![History { group, depth }]
        }
        Effect::Choose { choice, .. } => {
            machine.choices[*choice].members.iter().map(|it| Enter(Owner::State(it.0))).collect()
        }
        Effect::Go { target: Target::Unknown { .. }, .. }
        | Effect::Work(_)
        | Effect::Stay(_)
        | Effect::Defer => Vec::new(),
    }
}

/// Why this owner cannot have this row.
fn misplaced(machine: &Machine, owner: Owner, head: &Head, body: &Body) -> Option<String> {
    let name = machine.name(owner);
    let is_shared = !matches!(owner, Owner::State(_));
    if matches!(owner, Owner::State(state) if machine.is_terminal(state)) {
        return Some(format!(
            "`{name}` is terminal, so it has hooks only; remove this row, or remove `#[terminal]`"
        ));
    }
    if machine.is_all_terminal(owner) {
        return Some(format!(
            "every state in `{name}` is terminal, and shared rows skip those; remove this row, or remove a `#[terminal]`"
        ));
    }
    match head.trigger {
        Trigger::When(_) => (is_shared && matches!(body, Body::Stay(_))).then(|| {
            "a shared `when` must have a target, or it would end every tick in which it holds; for work, use `update(if condition { .. })`".to_owned()
        }),
        Trigger::Always(_) => matches!(body, Body::Stay(_)).then(|| {
            "an `always` must have a target or be a choice, or it would fire for ever; for work, use `enter` or `update`".to_owned()
        }),
        Trigger::Defer(_) => machine.options.queue.is_none().then(|| {
            "`defer` needs a queue to hold the event; add `#[fsm(queue = 4)]` to the enum".to_owned()
        }),
        Trigger::Done => {
            let has_regions = machine.live_states(owner).iter().any(|&it| machine.has_regions(it));
            (machine.runs_user_code && !has_regions).then(|| format!(
                "`done` waits for regions, and `{name}` has none; mark a `Machine<Child>` field `#[region]`, or use another row"
            ))
        }
        Trigger::On(_) | Trigger::Run(_) | Trigger::After(_) | Trigger::Update | Trigger::Every(_) => None,
    }
}

fn effect(
    machine: &Machine,
    head: &Head,
    body: Body,
    places: &Places,
    errors: &mut Errors,
) -> Effect {
    match (body, &head.trigger) {
        (Body::Stay(_), Trigger::Defer(_)) => Effect::Defer,
        (Body::Stay(code), Trigger::Update | Trigger::Every(_)) => Effect::Work(code),
        (
            Body::Stay(code),
            Trigger::On(_)
            | Trigger::Run(_)
            | Trigger::When(_)
            | Trigger::Always(_)
            | Trigger::After(_)
            | Trigger::Done,
        ) => Effect::Stay(code),
        (Body::Go { attempt, action, target }, _) => Effect::Go {
            attempt,
            action,
            target: targets::resolve(machine, target, places, errors),
        },
        (Body::Choice(syntax::Choice { expression, moves, ident, .. }), _) => {
            let name = unraw(&ident);
            if let Some(choice) = machine.choices.iter().position(|choice| choice.name == name) {
                return Effect::Choose { expression, choice, moves };
            }
            let known = machine.choices.iter().map(|choice| choice.name.as_str());
            let likely = errors.can_suggest().then(|| fsm_graph::closest(&name, known));
            let advice = match likely.flatten() {
                Some(likely) => Some(format!("did you mean `{likely}`?")),
                // The row that was lost may have declared it.
                None if machine.has_lost_rows() => None,
                None => {
                    Some(format!("declare its states here: `-> enum {name} {{ First, Second }}`"))
                }
            };
            if let Some(advice) = advice {
                errors.add(ident, format!("unknown choice `{name}`; {advice}"));
            }
            Effect::Go {
                attempt: None,
                action: Code::default(),
                target: Target::Unknown { likely: None },
            }
        }
    }
}
