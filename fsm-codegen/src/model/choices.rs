//! The enums that choices declare.

use super::names::{Places, TypeNames};
use super::{Machine, Owner};
use crate::errors::Errors;
use crate::parse::syntax::{Behaviour, Body};
use crate::tokens::unraw;
use proc_macro2::Ident;

pub struct Choice {
    pub name: String,
    pub ident: Ident,
    /// Each state, and the user's token for it.
    pub members: Vec<(usize, Ident)>,
    /// An error has left some member unknown.
    pub incomplete: bool,
}

/// Gathers the declarations first, so that a row may reuse a choice that is declared below it.
pub fn declared(
    machine: &Machine,
    behaviours: &[(Owner, Behaviour)],
    places: &Places,
    type_names: &mut TypeNames,
    errors: &mut Errors,
) -> Vec<Choice> {
    let mut choices: Vec<Choice> = Vec::new();
    for (_, behaviour) in behaviours {
        for row in &behaviour.rows {
            let Body::Choice(written) = &row.body else { continue };
            let Some(listed) = &written.members else { continue };
            let name = unraw(&written.ident);
            if let Some(first) = choices.iter_mut().find(|choice| choice.name == name) {
                let message = format!(
                    "the choice `{name}` is declared twice; reuse it with a bare `-> enum {name}`, or rename one"
                );
                errors.add(&written.ident, message);
                first.incomplete = true;
                continue;
            }
            let ident =
                type_names.claim(&written.ident, "this choice", "rename the choice", errors);
            let mut choice =
                Choice { name, ident, members: Vec::new(), incomplete: listed.is_empty() };
            for member in listed {
                add_member(&mut choice, member, machine, places, errors);
            }
            choices.push(choice);
        }
    }
    choices
}

fn add_member(
    choice: &mut Choice,
    ident: &Ident,
    machine: &Machine,
    places: &Places,
    errors: &mut Errors,
) {
    let found = places.find_among(ident, "state", |place| matches!(place, Owner::State(_)), errors);
    choice.incomplete |= !matches!(found, Ok(Owner::State(_)));
    let is_listed = |state: usize| choice.members.iter().any(|member| member.0 == state);
    match found {
        Ok(Owner::State(state)) if is_listed(state) => {
            errors.add(ident, format!("`{ident}` is listed twice; remove one"));
        }
        Ok(Owner::State(state)) => choice.members.push((state, ident.clone())),
        Ok(_) => errors.add(
            ident,
            format!("`{ident}` is a group, and a choice lists states; name those in it"),
        ),
        // The user's function most likely spells it rightly, and should go on compiling.
        Err(Some(Owner::State(state))) if !is_listed(state) => {
            choice.members.push((state, machine.states[state].variant.ident.clone()));
        }
        Err(_) => {}
    }
}
