//! This module mirrors a machine's history, because a step does not say which states its restored
//! regions are in. `fsm-graph` decides which groups a step leaves and what comes back.

use super::chart::target_of;
use super::untyped_step::UntypedStep;
use crate::table::{Region, State, Table};
use fsm_graph::{Owner, Restored, Target};
use std::boxed::Box;
use std::collections::BTreeMap;
use std::vec;
use std::vec::Vec;

/// For each group, the state in which it was last left, and then those of its regions, depth first.
pub(super) struct History {
    states: Box<[Option<usize>]>,
    states_per_group: usize,
}

impl History {
    pub(super) fn new(table: &Table) -> Self {
        let states_per_group = match most_regions(table, &mut BTreeMap::new()) {
            0 => 0,
            regions => 1 + regions,
        };
        let states = vec![None; table.groups().len() * states_per_group].into_boxed_slice();
        Self { states, states_per_group }
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&*self.states)
    }

    pub(super) fn clear(&mut self) {
        self.states.fill(None);
    }

    /// Takes a transition and the states of the regions that it stopped. Gives those it restores.
    pub(super) fn follow(
        &mut self,
        table: &Table,
        step: UntypedStep,
        stopped: &[usize],
    ) -> Vec<usize> {
        if self.states.is_empty() {
            return Vec::new();
        }
        let (owner, target) = owner_and_target(table, step);
        for left in target.exits(table, owner, step.source) {
            if let Owner::Group(group) = left {
                let mut states = [step.source].into_iter().chain(stopped.iter().copied());
                self.of_group(group).fill_with(|| states.next());
            }
        }
        let Target::History { group, depth } = target else { return Vec::new() };
        let remembered = self.of_group(group);
        let regions_come_back = remembered[0]
            .and_then(|left_in| Restored::new(table, group, depth, left_in))
            .is_some_and(|restored| restored.keeps_state() && restored.state == step.target);
        if regions_come_back {
            remembered[1..].iter().flatten().copied().collect()
        } else {
            Vec::new()
        }
    }

    fn of_group(&mut self, group: usize) -> &mut [Option<usize>] {
        &mut self.states[group * self.states_per_group..][..self.states_per_group]
    }
}

/// The owner of a step's row, and the target that the row took.
fn owner_and_target(table: &Table, step: UntypedStep) -> (Owner, Target) {
    let reached = Target::Enter(Owner::State(step.target));
    let Some(row) = step.row.map(|row| &table.rows()[row]) else {
        return (Owner::Machine, reached);
    };
    // A choice lists only states, so the one that it took is the one that the step reached.
    let target = if let [only] = *row.targets() { target_of(only) } else { reached };
    (target_of(row.owner()).named().unwrap_or_default(), target)
}

/// How many regions can run at once, at any depth.
///
/// `known` holds the answer for each child table seen so far. Many states may share one child, and
/// visiting it for each of them would take time exponential in the depth.
fn most_regions(table: &Table, known: &mut BTreeMap<*const Table, usize>) -> usize {
    let mut with_descendants = |region: &Region| {
        let child = region.table();
        let address = std::ptr::from_ref(child);
        let inside = known.get(&address).copied().unwrap_or_else(|| most_regions(child, known));
        known.insert(address, inside);
        1 + inside
    };
    let in_state = |state: &State| state.regions().iter().map(&mut with_descendants).sum();
    table.states().iter().map(in_state).max().unwrap_or(0)
}
