//! `send` as a look-up, for a machine whose rows run no code. It has no branch to mispredict.

use super::steps::rejected;
use super::store::{Indexed, Store};
use crate::step::Motion;
use crate::{Rejected, StateMachine, Step};

/// A small number for each state. It comes out as a whole word: byte arithmetic added a cycle to
/// each event at some alignments of the loop.
pub trait PerState {
    fn at(&self, state: usize) -> usize;
}

/// Four bits each, for up to 16 states. Each event must wait for the state that the last one gave,
/// and a shift gives it sooner than a load.
impl PerState for u64 {
    #[inline(always)]
    fn at(&self, state: usize) -> usize {
        (self >> (4 * state)) as usize & 15
    }
}

impl<const STATES: usize> PerState for [u8; STATES] {
    #[inline(always)]
    fn at(&self, state: usize) -> usize {
        self[state].into()
    }
}

/// What one class of events does in each state. Each part is from a table of its own, so that a
/// program holds only those that it reads.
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
    column: Column<impl PerState>,
    state_at: impl FnOnce(usize) -> S,
) -> Result<Step<S>, Rejected<S, E>> {
    let (next, outcome) = (column.next.at(source.index()), column.outcome.at(source.index()));
    let motion = if outcome & 2 == 0 { Motion::Stayed } else { Motion::Transitioned };
    // Writing the same state again saves a branch, but an enum with `Drop` would notice.
    if motion == Motion::Transitioned || !core::mem::needs_drop::<S>() {
        store.state = Some(state_at(next));
    }
    let (target, row) = (store.tag_or(source), column.row[source.index()].into());
    let step = Step { source, target, row, motion, overran: false };
    if outcome & 1 == 0 { rejected(source, event) } else { Ok(step) }
}

#[inline(always)]
pub fn class_of_byte(classes: &[u8; 256], event: i64) -> Option<usize> {
    Some(classes[usize::from(u8::try_from(event).ok()?)].into())
}
