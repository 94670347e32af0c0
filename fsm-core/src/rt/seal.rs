//! Converts between a `Machine` and the structs of the typestate view.

use super::store::{Cells, Mailbox, Store};
use crate::refused::Refusal;
use crate::{Failure, Machine, Refused, Rejected, StateMachine};

/// The clocks and history of a machine, which a typestate struct holds beside its state's fields.
///
/// It can only be made from a machine in state number `STATE`. So user code cannot skip a transition
/// by building a typestate with a struct literal.
pub struct Seal<S: StateMachine, const STATE: usize> {
    words: S::__Words,
    marks: S::__Marks,
    history: S::__History,
}

impl<S: StateMachine, const STATE: usize> Seal<S, STATE> {
    /// Takes a machine apart. The caller must have checked that it is in state number `STATE`.
    #[inline]
    pub fn split(machine: Machine<S>) -> (Option<S>, Self) {
        let Store { state, words, marks, history, .. } = machine.store;
        (state, Self { words, marks, history })
    }

    #[inline]
    pub fn join(self, state: S) -> Machine<S> {
        let Self { words, marks, history } = self;
        Machine {
            store: Store {
                state: Some(state),
                words,
                marks,
                history,
                queue: Mailbox::EMPTY,
                stack: Cells::EMPTY,
            },
        }
    }
}

/// Whether the machine is in the state at this position. It is `false` for a poisoned machine.
#[inline]
pub fn is_in_state<S: StateMachine>(machine: &Machine<S>, state: usize) -> bool {
    machine.store.state.is_some() && machine.store.index() == state
}

#[inline]
pub fn refused<T, S: StateMachine, E>(
    state: T,
    refusal: &'static Refusal,
    rejected: Rejected<S, E>,
) -> Refused<T, E> {
    Refused { state, refusal, event: rejected.event }
}

/// For a method that can fail.
#[inline]
pub fn failed<T, S: StateMachine, E, X>(
    state: T,
    [rejection, failure]: &'static [Refusal; 2],
    why: Failure<Rejected<S, E>, X>,
) -> Refused<T, Failure<E, X>> {
    match why {
        Failure::Rejected(it) => {
            Refused { state, refusal: rejection, event: Failure::Rejected(it.event) }
        }
        Failure::Failed(error) => {
            Refused { state, refusal: failure, event: Failure::Failed(error) }
        }
    }
}
