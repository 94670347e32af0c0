//! `send` as a look-up, for a machine whose rows run no code. It has no branch to mispredict.

use super::steps::{rejected, reported};
use super::store::Store;
use crate::step::Motion;
use crate::{Rejected, StateMachine, Step, Tag};

/// A map from each state to a small number.
///
/// The number is returned as a `usize`, because arithmetic on bytes costs an extra cycle for each
/// event at some alignments of the caller's loop.
pub trait StateMap {
    fn lookup(&self, state: usize) -> usize;
}

/// Holds four bits for each of up to 16 states. Each event depends on the state that the previous
/// one gave, so latency matters, and a shift has less of it than a load.
impl StateMap for u64 {
    #[inline(always)]
    fn lookup(&self, state: usize) -> usize {
        (self >> (4 * state)) as usize & 15
    }
}

impl<const STATES: usize> StateMap for [u8; STATES] {
    #[inline(always)]
    fn lookup(&self, state: usize) -> usize {
        self[state].into()
    }
}

/// What one class of events does in each state. Each field points into a separate table, so that
/// the linker can drop the tables that a program never reads.
pub struct Column<T: 'static> {
    /// The state afterwards.
    pub next: &'static T,
    /// Bit 0 is set if a row takes the event, and bit 1 if that is a transition.
    pub outcome: &'static T,
    pub row: &'static [u16],
}

#[inline(always)]
pub fn send_by_table<S: StateMachine, E>(
    store: &mut Store<S>,
    source: S::Tag,
    event: E,
    column: Column<impl StateMap>,
    state_at: impl FnOnce(usize) -> S,
) -> Result<Step<S>, Rejected<S, E>> {
    let (next, outcome) =
        (column.next.lookup(source.index()), column.outcome.lookup(source.index()));
    let motion = if outcome & 2 == 0 { Motion::Stayed } else { Motion::Transitioned };
    // Writing the state even when it stays saves a branch. That is not done for an enum that needs
    // dropping, because the write would run its `Drop`.
    if motion == Motion::Transitioned || !core::mem::needs_drop::<S>() {
        store.state = Some(state_at(next));
    }
    let (target, row) = (store.tag_or(source), column.row[source.index()].into());
    let step = Step { source, target, row, motion, overran: false };
    if outcome & 1 == 0 { rejected(source, event) } else { Ok(reported(step)) }
}

/// The class of an integer event, or `None` if it is outside 0 to 255.
#[inline(always)]
pub fn class_of_byte(classes: &[u8; 256], event: i64) -> Option<usize> {
    Some(classes[usize::from(u8::try_from(event).ok()?)].into())
}
