//! The standard traits, which a machine has when its contents do.

use super::Machine;
use crate::StateMachine;
use crate::rt::store::{Cells, Memory, Store};
use core::fmt;
use core::hash::{Hash, Hasher};

impl<S: StateMachine + fmt::Debug> fmt::Debug for Machine<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(state) = &self.store.state else { return f.write_str("Machine(<poisoned>)") };
        let mut machine = f.debug_struct("Machine");
        machine.field("state", state);
        if let Some(elapsed) = self.elapsed() {
            machine.field("elapsed", &elapsed);
        }
        if size_of::<Self>() > size_of::<Option<S>>() {
            machine.finish_non_exhaustive()
        } else {
            machine.finish()
        }
    }
}

impl<S: StateMachine + Clone> Clone for Machine<S>
where
    S::__Queue: Clone,
{
    fn clone(&self) -> Self {
        let Store { state, words, marks, history, queue, stack } = &self.store;
        let (state, history, queue, stack) =
            (state.clone(), cloned(history), queue.clone(), cloned(stack));
        Self { store: Store { state, words: *words, marks: *marks, history, queue, stack } }
    }
}

fn cloned<T: Clone, A: Cells<T>>(original: &A) -> A {
    let mut copy = A::EMPTY;
    copy.cells_mut().clone_from_slice(original.cells());
    copy
}

impl<S: StateMachine + PartialEq> PartialEq for Machine<S>
where
    S::__Queue: PartialEq,
{
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.store, &other.store);
        a.state == b.state
            && (a.words, a.marks) == (b.words, b.marks)
            && a.history.cells() == b.history.cells()
            && a.queue == b.queue
            && a.stack.cells() == b.stack.cells()
    }
}

impl<S: StateMachine + Eq> Eq for Machine<S> where S::__Queue: Eq {}

impl<S: StateMachine + Hash> Hash for Machine<S>
where
    S::__Queue: Hash,
{
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Store { state, words, marks, history, queue, stack } = &self.store;
        // Only a poisoned machine has no state, so the `Option` itself is not worth hashing.
        if let Some(state) = state {
            state.hash(hasher);
        }
        (words, marks, queue).hash(hasher);
        for other in history.cells().iter().chain(stack.cells()) {
            other.as_ref().map(|Memory { state, words, marks }| (state, words, marks)).hash(hasher);
        }
    }
}

/// [`resume`](Machine::resume) of the default state, so no hook runs.
impl<S: StateMachine + Default> Default for Machine<S> {
    fn default() -> Self {
        Self::resume(S::default())
    }
}
