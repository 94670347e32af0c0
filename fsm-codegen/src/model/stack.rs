//! Works out where each `pop` can lead, and rejects the uses of a stack that cannot work.

use super::{Chart, Machine, Owner, Phase, Row};
use crate::errors::Errors;
use fsm_graph::{StackMoves, Target};

pub fn resolve(machine: &mut Machine, errors: &mut Errors) {
    if machine.options.stack.is_none() {
        return;
    }
    let moves: Vec<_> = (0..machine.states.len()).map(|state| moves(machine, state)).collect();
    machine.beneath = fsm_graph::states_beneath(&moves);
    let is_known = machine.is_complete();
    for index in 0..machine.rows.len() {
        let row = &machine.rows[index];
        if is_known && row.targets == [Target::Pop] && machine.woken_by(row).is_empty() {
            let message = format!(
                "this `pop` can never fire: no `push` leads to `{}`, so nothing can be beneath it; push it, or name a target",
                machine.name(row.owner)
            );
            errors.add(&row.head.source, message);
            // Its states would otherwise be reported as dead ends too.
            machine.node_mut(row.owner).incomplete = true;
        } else if let Some(group) = group_entered_twice(machine, row) {
            let message = format!(
                "this `push` would enter `{0}` again while it is suspended, and so run its hooks twice; take one of the two states out of `{0}`, or move the hooks to the states",
                machine.name(group)
            );
            errors.add(&row.head.source, message);
        }
    }
}

impl Machine {
    /// The states that a `pop` row can wake.
    pub fn woken_by(&self, row: &Row) -> Vec<usize> {
        let mut states = Vec::new();
        for source in self.live_states(row.owner) {
            states.extend_from_slice(&self.beneath[source]);
        }
        states.sort_unstable();
        states.dedup();
        states
    }
}

fn moves(machine: &Machine, state: usize) -> StackMoves {
    let mut moves = StackMoves::default();
    for row in machine.all_rows_for(state) {
        let row = &machine.rows[row];
        let list = match row.targets.first() {
            Some(Target::Enter(_) | Target::History { .. }) => &mut moves.replaces,
            Some(Target::Push(_)) => &mut moves.pushes,
            Some(Target::Pop | Target::PopAll(_)) | None => continue,
        };
        list.extend(machine.destinations(row, state).into_iter().map(|(target, _)| target));
    }
    moves
}

/// A group with enter or exit hooks that holds both a source and the target of a `push`.
fn group_entered_twice(machine: &Machine, row: &Row) -> Option<Owner> {
    let [Target::Push(named)] = row.targets[..] else { return None };
    let mut sources = machine.live_states(row.owner);
    sources.retain(|&state| !machine.is_satisfied(row, state));
    let mut groups =
        machine.outwards_within(Owner::State(machine.first_state(named)?), Owner::Machine).skip(1);
    groups.find(|&group| {
        let has_hooks =
            [Phase::Enter, Phase::Exit].iter().any(|&it| !machine.node(group).hooks(it).is_empty());
        has_hooks && sources.iter().any(|&state| machine.contains(group, state))
    })
}
