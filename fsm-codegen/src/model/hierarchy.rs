//! Arranges the groups into a tree over the states.

use super::names::Places;
use super::{Chart, Group, Machine, Node, Owner};
use crate::errors::Errors;
use crate::parse::syntax::{self, Behaviour};
use crate::tokens::unraw;
use proc_macro2::Ident;

/// Links every member to its group, and gives back the groups' rows and hooks.
pub fn build(
    machine: &mut Machine,
    groups: Vec<syntax::Group>,
    places: &mut Places,
    errors: &mut Errors,
) -> Vec<(Owner, Behaviour)> {
    let (mut behaviours, mut member_lists) = (Vec::new(), Vec::new());
    for syntax::Group { ident, members, behaviour } in groups {
        let (name, owner) = (unraw(&ident), Owner::Group(machine.groups.len()));
        if let Err(holder) = places.declare(&name, owner) {
            let kind = if matches!(holder, Owner::State(_)) { "a state" } else { "another group" };
            errors
                .add(&ident, format!("`{name}` is already the name of {kind}; rename this group"));
            (machine.root.incomplete, machine.root.lost_rows) = (true, true);
            continue;
        }
        machine.root.incomplete |= members.is_empty();
        machine.groups.push(Group { ident, name, members: Vec::new(), node: Node::default() });
        behaviours.push((owner, behaviour));
        member_lists.push(members);
    }
    for (group, members) in member_lists.iter().enumerate() {
        for ident in members {
            let found = places.find(ident, errors);
            let linked = found.is_ok_and(|member| link(machine, group, member, ident, errors));
            machine.root.incomplete |= !linked;
        }
    }
    for state in 0..machine.states.len() {
        for owner in machine.outwards(Owner::State(state)).collect::<Vec<_>>() {
            machine.node_mut(owner).states.push(state);
        }
    }
    behaviours
}

fn link(
    machine: &mut Machine,
    group: usize,
    member: Owner,
    ident: &Ident,
    errors: &mut Errors,
) -> bool {
    let (name, group_name) = (machine.name(member), &machine.groups[group].name);
    let message = match machine.node(member).parent {
        _ if member == Owner::Group(group) => {
            format!("the group `{name}` contains itself; remove it from its own members")
        }
        _ if machine.encloses(member, Owner::Group(group)) => {
            format!(
                "the group `{name}` would contain itself, through `{group_name}`; remove one from the other"
            )
        }
        Owner::Group(first) if first == group => format!("`{name}` is listed twice; remove one"),
        Owner::Group(first) => format!(
            "`{name}` is already in the group `{}`, and cannot also be in `{group_name}`; list it once, or nest one group in the other",
            machine.groups[first].name
        ),
        Owner::Machine | Owner::State(_) => {
            machine.node_mut(member).parent = Owner::Group(group);
            machine.groups[group].members.push(member);
            return true;
        }
    };
    errors.add(ident, message);
    false
}
