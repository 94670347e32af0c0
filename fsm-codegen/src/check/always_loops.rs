//! Rejects a loop of `always` rows with no condition, which could never come to rest.

use crate::errors::Errors;
use crate::model::{Machine, Owner};

pub fn report(machine: &Machine, errors: &mut Errors) {
    // Each state has one such row at most, so a walk ends, or meets its own or an earlier walk's path.
    let mut walked_from = vec![None; machine.states.len()];
    for start in 0..machine.states.len() {
        let (mut path, mut next) = (Vec::new(), Some(start));
        while let Some(state) = next.filter(|&state| walked_from[state].is_none()) {
            walked_from[state] = Some(start);
            path.push(state);
            next = machine.next_by_always(state).map(|(_, target)| target);
        }
        let Some(first) = path.iter().position(|&state| Some(state) == next) else { continue };
        let Some((row, _)) = machine.next_by_always(path[first]) else { continue };
        let mut names: Vec<_> = path[first..]
            .iter()
            .map(|&state| format!("`{}`", machine.name(Owner::State(state))))
            .collect();
        names.push(names[0].clone());
        let message = format!(
            "`always` rows with no condition form a loop, {}; give one a condition, or make it a `when`",
            names.join(" -> ")
        );
        errors.add(&row.head.source, message);
    }
}
