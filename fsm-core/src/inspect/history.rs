//! This module mirrors a machine's history, because a step does not say which states its restored
//! regions are in. `fsm-graph` decides which groups a step leaves and what comes back.

use super::description::{Description, Effect};
use super::stack::{HeapBytes, Room, Stack};
use super::untyped_step::UntypedStep;
use fsm_graph::{Chart, Depth, Owner, Restored, Target};
use std::boxed::Box;
use std::iter::{from_fn, once};
use std::vec;
use std::vec::Vec;

/// For each group, the state in which it was last left, and then those of its regions, depth first.
#[derive(Clone)]
pub(super) struct History {
    cells: Box<[Option<Paused>]>,
    cells_per_group: usize,
    /// The suspended states come back too, and unwinding them records the history of their groups.
    stack: Stack<Paused>,
}

/// A state that was left, or a region as it stopped.
#[derive(Clone)]
pub(super) struct Paused {
    pub(super) state: usize,
    /// A region's own history, which comes back with it.
    pub(super) history: Option<Box<History>>,
}

impl HeapBytes for Paused {
    fn heap_bytes(&self) -> usize {
        self.history.as_ref().map_or(0, |history| size_of::<History>() + history.heap_bytes())
    }
}

impl History {
    pub(super) fn new(description: &Description) -> Self {
        let cells_per_group = match description.most_regions {
            0 => 0,
            regions => 1 + regions,
        };
        let cells = vec![None; description.groups.len() * cells_per_group].into_boxed_slice();
        Self { cells, cells_per_group, stack: Stack::new(cells_per_group) }
    }

    pub(super) fn heap_bytes(&self) -> usize {
        let held: usize = self.cells.iter().flatten().map(Paused::heap_bytes).sum();
        size_of_val(&*self.cells) + held + self.stack.heap_bytes()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none) && self.stack.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.cells.fill(None);
        self.stack = Stack::new(self.cells_per_group);
    }

    /// Clears it, and gives what it held unless that was nothing.
    pub(super) fn take(&mut self) -> Option<Box<Self>> {
        let held = (!self.is_empty()).then(|| Box::new(self.clone()));
        self.clear();
        held
    }

    /// Goes back to the size that it began with, by forgetting the stack and what regions remember.
    pub(super) fn shrink(&mut self) {
        self.cells.iter_mut().flatten().for_each(|cell| cell.history = None);
        self.stack = Stack::new(self.cells_per_group);
    }

    /// Takes a transition and the regions that it stopped. Gives those that it restores.
    pub(super) fn follow(
        &mut self,
        chart: &Description,
        step: UntypedStep,
        stopped: &[Paused],
        room: Room,
    ) -> Vec<Paused> {
        let (owner, target) = owner_and_target(chart, step);
        let left =
            once(Paused { state: step.source, history: None }).chain(stopped.iter().cloned());
        self.remember(target.exits(chart, owner, step.source), left.clone());
        match target {
            Target::Enter(_) => {}
            Target::History { group, depth } => {
                return self.recall(chart, group, depth, step.target);
            }
            Target::Push(_) => self.stack.push(left, room),
            // Any other states above the woken one were popped in steps that were not recorded.
            Target::Pop => {
                let woken = from_fn(|| self.stack.pop()).find(|it| it[0].state == step.target);
                return woken.into_iter().flatten().skip(1).collect();
            }
            Target::PopAll(_) => {
                while let Some(place) = self.stack.pop() {
                    self.remember(chart.outwards(Owner::State(place[0].state)), place.into_iter());
                }
            }
        }
        Vec::new()
    }

    fn remember(
        &mut self,
        owners: impl Iterator<Item = Owner>,
        left: impl Iterator<Item = Paused> + Clone,
    ) {
        for owner in owners {
            if let Owner::Group(group) = owner {
                let mut left = left.clone();
                self.of_group(group).fill_with(|| left.next());
            }
        }
    }

    fn recall(
        &mut self,
        chart: &Description,
        group: usize,
        depth: Depth,
        reached: usize,
    ) -> Vec<Paused> {
        let remembered = self.of_group(group);
        let regions_come_back = remembered[0]
            .as_ref()
            .and_then(|left_in| Restored::new(chart, group, depth, left_in.state))
            .is_some_and(|restored| restored.keeps_state() && restored.state == reached);
        if regions_come_back {
            remembered[1..].iter().flatten().cloned().collect()
        } else {
            Vec::new()
        }
    }

    fn of_group(&mut self, group: usize) -> &mut [Option<Paused>] {
        &mut self.cells[group * self.cells_per_group..][..self.cells_per_group]
    }
}

/// The owner of a step's row, and the target that the row took.
fn owner_and_target(chart: &Description, step: UntypedStep) -> (Owner, Target) {
    let reached = Target::Enter(Owner::State(step.target));
    let Some(row) = step.row.map(|row| &chart.rows[row]) else {
        return (Owner::Machine, reached);
    };
    let target = match row.effect {
        Effect::Go(target) => target,
        Effect::Pop(_) => Target::Pop,
        // A choice lists only states, so the one that it took is the one that the step reached.
        Effect::Stay | Effect::Choose(_) => reached,
    };
    (row.owner, target)
}
