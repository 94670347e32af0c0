//! This module mirrors a machine's history, because a step does not say which states its restored
//! regions are in. `fsm-graph` decides which groups a step leaves and what comes back.

use super::chart::target_of;
use super::stack::{Room, Stack};
use super::untyped_step::UntypedStep;
use crate::table::{Region, StackEffect, State, Table};
use fsm_graph::{Chart, Depth, Owner, Restored, Target};
use std::boxed::Box;
use std::collections::BTreeMap;
use std::iter::from_fn;
use std::vec;
use std::vec::Vec;

/// For each group, the state in which it was last left, and then those of its regions, depth first.
pub(super) struct History {
    states: Box<[Option<usize>]>,
    states_per_group: usize,
    /// The suspended states come back too, and unwinding them records the history of their groups.
    stack: Stack,
}

impl History {
    pub(super) fn new(table: &Table) -> Self {
        let states_per_group = match most_regions(table, &mut BTreeMap::new()) {
            0 => 0,
            regions => 1 + regions,
        };
        let states = vec![None; table.groups().len() * states_per_group].into_boxed_slice();
        Self { states, states_per_group, stack: Stack::new(states_per_group) }
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&*self.states) + self.stack.heap_bytes()
    }

    pub(super) fn clear(&mut self) {
        self.states.fill(None);
        self.stack.clear();
    }

    /// Takes a transition and the states of the regions that it stopped. Gives those it restores.
    pub(super) fn follow(
        &mut self,
        table: &Table,
        step: UntypedStep,
        stopped: &[usize],
        room: Room,
    ) -> Vec<usize> {
        if self.states_per_group == 0 {
            return Vec::new();
        }
        let (owner, target) = owner_and_target(table, step);
        self.remember(target.exits(table, owner, step.source), step.source, stopped);
        match target {
            Target::Enter(_) => {}
            Target::History { group, depth } => {
                return self.recall(table, group, depth, step.target);
            }
            Target::Push(_) => self.stack.push(step.source, stopped, room),
            // Any other states above the woken one were popped in steps that were not recorded.
            Target::Pop => {
                let woken = from_fn(|| self.stack.pop()).find(|(state, _)| *state == step.target);
                return woken.map(|(_, regions)| regions).unwrap_or_default();
            }
            Target::PopAll(_) => {
                while let Some((state, regions)) = self.stack.pop() {
                    self.remember(table.outwards(Owner::State(state)), state, &regions);
                }
            }
        }
        Vec::new()
    }

    fn remember(&mut self, left: impl Iterator<Item = Owner>, state: usize, regions: &[usize]) {
        for owner in left {
            if let Owner::Group(group) = owner {
                let mut states = [state].into_iter().chain(regions.iter().copied());
                self.of_group(group).fill_with(|| states.next());
            }
        }
    }

    fn recall(&mut self, table: &Table, group: usize, depth: Depth, reached: usize) -> Vec<usize> {
        let remembered = self.of_group(group);
        let regions_come_back = remembered[0]
            .and_then(|left_in| Restored::new(table, group, depth, left_in))
            .is_some_and(|restored| restored.keeps_state() && restored.state == reached);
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
    let named = if let [only] = *row.targets() { target_of(only) } else { reached };
    let target = match (row.stack_effect(), named) {
        (Some(StackEffect::Push), Target::Enter(named)) => Target::Push(named),
        (Some(StackEffect::PopAll), Target::Enter(named)) => Target::PopAll(named),
        (Some(StackEffect::Pop), _) => Target::Pop,
        _ => named,
    };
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
