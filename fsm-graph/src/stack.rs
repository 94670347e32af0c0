//! Finds which states can lie beneath which on a stack, and so where a `pop` can lead.

use crate::graph::flood;
use alloc::{vec, vec::Vec};

/// Where one state's rows lead, as far as the stack is concerned.
#[derive(Clone, Debug, Default)]
pub struct StackMoves {
    /// The states that it can give way to, leaving the stack as it is.
    pub replaces: Vec<usize>,
    /// The states that it can push.
    pub pushes: Vec<usize>,
}

/// For each state, the states that can be suspended directly beneath it, in ascending order.
///
/// A `pop` adds nothing to this: the state that it wakes has beneath it what it had before.
pub fn states_beneath(moves: &[StackMoves]) -> Vec<Vec<usize>> {
    let replaces: Vec<_> = moves.iter().map(|state| state.replaces.clone()).collect();
    let mut beneath = vec![Vec::new(); moves.len()];
    for (pusher, state) in moves.iter().enumerate().filter(|(_, state)| !state.pushes.is_empty()) {
        for (list, is_above) in beneath.iter_mut().zip(flood(&replaces, &state.pushes)) {
            list.extend(is_above.then_some(pusher));
        }
    }
    beneath
}
