//! Follows a machine's history, since a step does not say where restored regions stand.

use super::journal::Sighting;
use crate::table::NodeKind;
use crate::{Row, Table};
use core::iter::successors;
use std::boxed::Box;
use std::vec;
use std::vec::Vec;

/// For each group, the state in which it was last left, and then those of its regions, depth first.
pub(super) struct History {
    states: Box<[Option<usize>]>,
    states_per_group: usize,
}

impl History {
    pub(super) fn new(table: &Table) -> Self {
        let states_per_group = match most_regions(table) {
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
        step: Sighting,
        stopped: &[usize],
    ) -> Vec<usize> {
        if self.states.is_empty() {
            return Vec::new();
        }
        let row = step.row.map(|row| &table.rows()[row]);
        let group_of = |state: usize| table.states()[state].group();
        let owning_group = row.map(Row::owner).and_then(|owner| match owner.kind() {
            NodeKind::State => group_of(owner.index()),
            NodeKind::Group => Some(owner.index()),
            _ => None,
        });
        // A group is left unless it holds both the row's owner and its target.
        let is_left = |group: &usize| {
            let holds = |inner| outwards(table, inner).any(|outer| outer == *group);
            !(holds(owning_group) && holds(group_of(step.target)))
        };
        for group in outwards(table, group_of(step.source)).filter(is_left) {
            let mut states = [step.source].into_iter().chain(stopped.iter().copied());
            self.of_group(group).fill_with(|| states.next());
        }
        for target in row.map_or(&[][..], Row::targets) {
            let restores = match target.kind() {
                NodeKind::DeepHistory => true,
                NodeKind::History => group_of(step.target) == Some(target.index()),
                _ => false,
            };
            if restores && self.of_group(target.index())[0] == Some(step.target) {
                return self.of_group(target.index())[1..].iter().flatten().copied().collect();
            }
        }
        Vec::new()
    }

    fn of_group(&mut self, group: usize) -> &mut [Option<usize>] {
        &mut self.states[group * self.states_per_group..][..self.states_per_group]
    }
}

fn outwards(table: &Table, group: Option<usize>) -> impl Iterator<Item = usize> {
    successors(group, |&group| table.groups()[group].group())
}

/// How many regions can run at once, at any depth.
fn most_regions(table: &Table) -> usize {
    let in_states = table
        .states()
        .iter()
        .map(|state| state.regions().iter().map(|region| 1 + most_regions(region.table())).sum());
    in_states.max().unwrap_or(0)
}
