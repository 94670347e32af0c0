//! Decides which shared rows are written once, and for which states one copy can serve.
//!
//! A copy of a shared row in each state's arm is the fastest code, since everything about the source
//! is then constant. But n rows shared by n states would be n² copies. So past a limit an owner's
//! rows are written once, and ask at run time for the little that depends on the source.

use super::{Call, Chart, Machine, Owner};
use crate::tokens::calls_a_macro;
use std::collections::BTreeSet;

/// The most copies that one owner's rows may make. Each target of a choice counts as a row.
const COPIES_PER_OWNER: usize = 128;
/// The most copies that all owners may make together.
const COPIES_PER_MACHINE: usize = 512;

impl Machine {
    /// The owners whose rows for this call are written once. Those around any of them are among
    /// them too, so that they come all first, or all last, in each state's order of rows.
    pub fn written_once(&self, call: Call) -> BTreeSet<Owner> {
        let copies = |owner: Owner| {
            let rows = self.own_rows(call, owner).map(|row| self.rows[row].targets.len().max(1));
            rows.sum::<usize>() * self.live_states(owner).len().saturating_sub(1)
        };
        let owners = self.owners();
        let copies: Vec<_> = owners.iter().map(|&owner| copies(owner)).collect();
        let total: usize = copies.iter().sum();
        let limit = if total > COPIES_PER_MACHINE { 0 } else { COPIES_PER_OWNER };
        // Each copy of a row would have a `static` of its own, so a warning meant to be logged once
        // would be logged once in each state.
        let may_hold_static = |owner: Owner| {
            let mut rows = self.own_rows(call, owner).map(|row| &self.rows[row].head.source);
            call == Call::Send && rows.any(|it| it.mentions("static") || calls_a_macro(&it.tokens))
        };
        let mut written_once = BTreeSet::new();
        for (at, &owner) in owners.iter().enumerate() {
            let copies = copies[at];
            if copies > limit || (copies > 0 && may_hold_static(owner)) {
                for outer in self.outwards(owner) {
                    if self.own_rows(call, outer).next().is_some() {
                        written_once.insert(outer);
                    }
                }
            }
        }
        written_once
    }

    /// An owner's states, in sets for which its rows come to the same code.
    pub fn states_alike(&self, call: Call, owner: Owner) -> Vec<Vec<usize>> {
        let rows: Vec<_> = self.own_rows(call, owner).map(|row| &self.rows[row]).collect();
        let mut fields = self.node(owner).row_fields.iter();
        let names_a_field = fields.any(|field| rows.iter().any(|row| row.mentions(field)));
        let reads_a_clock = rows.iter().any(|row| row.time().is_some() || row.mentions("elapsed"));
        // The state's own rows say where a run ends.
        let has_run = rows.iter().any(|row| row.is_run());
        let states = self.live_states(owner);
        if names_a_field || has_run {
            return states.iter().map(|&state| vec![state]).collect();
        }
        group_by_clocks(&states, &|state| reads_a_clock.then(|| self.block_for(owner, state).start))
    }
}

/// The sets of states whose clocks lie in the same place. States share space for their clocks, so
/// there are few places to search.
pub fn group_by_clocks<P: PartialEq>(
    states: &[usize],
    place: &dyn Fn(usize) -> P,
) -> Vec<Vec<usize>> {
    let (mut sets, mut places): (Vec<Vec<usize>>, _) = (Vec::new(), Vec::new());
    for &state in states {
        let place = place(state);
        match places.iter().position(|known| *known == place) {
            Some(set) => sets[set].push(state),
            None => {
                places.push(place);
                sets.push(vec![state]);
            }
        }
    }
    sets
}
