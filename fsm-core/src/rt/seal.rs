//! Converts between a `Machine` and the structs of the typestate view.

use super::store::{Mailbox, Store};
use crate::{Machine, Refused, Rejected, StateMachine};

/// The part of a machine that is not its state. Only a machine that is in state number `STATE` can
/// give one, so no literal can forge a typestate.
pub struct Seal<S: StateMachine, const STATE: usize> {
    words: S::__Words,
    marks: S::__Marks,
    history: S::__History,
}

impl<S: StateMachine, const STATE: usize> Seal<S, STATE> {
    /// The caller has checked that the machine is in state number `STATE`.
    #[inline]
    pub fn split(machine: Machine<S>) -> (Option<S>, Self) {
        let Store { state, words, marks, history, .. } = machine.store;
        (state, Self { words, marks, history })
    }

    #[inline]
    pub fn join(self, state: S) -> Machine<S> {
        let Self { words, marks, history } = self;
        Machine {
            store: Store { state: Some(state), words, marks, history, queue: Mailbox::EMPTY },
        }
    }
}

/// A poisoned machine is in no state.
#[inline]
pub fn is_in_state<S: StateMachine>(machine: &Machine<S>, state: usize) -> bool {
    machine.store.state.is_some() && machine.store.index() == state
}

#[inline]
pub fn refused<T, S: StateMachine, E>(
    state: T,
    state_name: &'static str,
    rejected: Rejected<S, E>,
) -> Refused<T, E> {
    Refused { state, state_name, event: rejected.event }
}
