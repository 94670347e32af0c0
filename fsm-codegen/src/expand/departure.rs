//! The first half of a transition: the exit hooks, and the history of the groups that it leaves.

use super::context::Expansion;
use super::hook_calls::Reach;
use super::site::Site;
use crate::model::Phase;
use crate::model::{Call, Chart, Owner};
use proc_macro2::TokenStream;
use std::collections::BTreeSet;

pub struct Departure {
    /// Runs the exit hooks, and copies the state for the groups that have history.
    pub exits: TokenStream,
    /// Stores those copies. It comes after the body, since a body that panics leaves no group.
    pub record: TokenStream,
}

pub fn exit_inside(domain: Owner) -> String {
    match domain {
        Owner::Group(group) => format!("exit_members_of_group{group}"),
        Owner::Machine | Owner::State(_) => "exit_members".to_owned(),
    }
}

impl Expansion<'_> {
    /// Leaves all that is inside `domain`. The other end must have been set.
    pub(super) fn depart(&self, site: Site, domain: Owner) -> Departure {
        let machine = self.machine;
        let exits = if self.exits_differ(site.sources, site.row.owner, domain) {
            self.call_hooks_function(&exit_inside(domain))
        } else {
            self.run_hooks(
                &fsm_graph::exits(machine, site.state(), domain),
                Phase::Exit,
                site.state(),
            )
        };
        let left = self.remembering(site.sources, domain);
        let (make, keep) = (self.make_memories(&left), self.keep_memories(site.sources, &left));
        // Until its transition is made an `after` stays due: after a panic, and for history to restore.
        let rewind = site.set_mark(&code!(Waiting));
        Departure { exits: code!(#rewind #exits #make), record: keep }
    }

    /// The groups with history that are left when these states leave all that is inside `domain`.
    pub(super) fn remembering(&self, sources: &[usize], domain: Owner) -> Vec<Owner> {
        let machine = self.machine;
        let is_left = |&group: &Owner| {
            let is_inside = machine.outwards(group).skip(1).any(|outer| outer == domain);
            is_inside && sources.iter().any(|&state| machine.contains(group, state))
        };
        machine.history.iter().map(|&(group, _)| Owner::Group(group)).filter(is_left).collect()
    }

    /// Whether the code that leaves these states of `owner` depends on which one is active.
    fn exits_differ(&self, sources: &[usize], owner: Owner, domain: Owner) -> bool {
        let machine = self.machine;
        let common: Vec<_> = machine.outwards_within(owner, domain).collect();
        let has_own_exits = |&state: &usize| {
            let mut own = machine.outwards_within(Owner::State(state), owner);
            own.any(|inner| !machine.node(inner).hooks(Phase::Exit).is_empty())
                || self.needs_fields(&common, Phase::Exit, state)
        };
        sources.len() > 1 && sources.iter().any(has_own_exits)
    }

    /// The functions that find the exit hooks for a row that is written once for several states.
    pub(super) fn exits_by_state(&self) -> TokenStream {
        let machine = self.machine;
        let mut domains = BTreeSet::new();
        // Unwinding a stack exits states that are known only at run time too.
        if machine.options.stack.is_some() {
            domains.insert(Owner::Machine);
        }
        for call in Call::ALL {
            for &owner in self.written_once(call) {
                for row in machine.own_rows(call, owner) {
                    for target in &machine.rows[row].targets {
                        domains.insert(target.domain(machine, owner));
                    }
                }
            }
        }
        let define = |&domain: &Owner| {
            self.hooks_by_state(&exit_inside(domain), Phase::Exit, Reach::Inside(domain))
        };
        let functions = domains.iter().map(define);
        code!(#(#functions)*)
    }
}
