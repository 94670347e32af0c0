//! `send` as a look-up, for a machine whose rows run no code. It has no branch to mispredict.

use super::steps::{rejected, reported};
use super::store::Store;
use crate::step::Motion;
use crate::{Rejected, StateMachine, Step, Tag};
use core::marker::PhantomData;

/// A machine's table, with a column for each class of events and a cell in it for each state.
///
/// The layers are separate constants, so that a program carries only those that it reads.
pub trait Lookup<const STATES: usize, const CLASSES: usize>: StateMachine {
    /// The state afterwards.
    const __NEXT: &'static [[u8; STATES]; CLASSES];
    /// The bits `TAKEN` and `MOVED`.
    const __OUTCOMES: &'static [[u8; STATES]; CLASSES];
    const __ROW_NUMBERS: &'static [[u16; STATES]; CLASSES];
    /// The class of an integer or a character is the number of these that are not above it.
    const __BOUNDS: &'static [i64];

    fn __state_at(index: usize) -> Self;
}

pub(super) const TAKEN: u8 = 1;
const MOVED: u8 = 2;

/// A `u64` holds four bits for each of this many states.
const PACKED_STATES: usize = 16;

/// Other forms of a table, which the compiler works out only for a program that reads them.
pub(super) struct Forms<M, const STATES: usize, const CLASSES: usize>(PhantomData<M>);

impl<M: Lookup<STATES, CLASSES>, const STATES: usize, const CLASSES: usize>
    Forms<M, STATES, CLASSES>
{
    const PACKED_NEXT: &'static [u64; CLASSES] = &pack(M::__NEXT);
    const PACKED_OUTCOMES: &'static [u64; CLASSES] = &pack(M::__OUTCOMES);

    /// The class of 0, and of 255.
    pub(super) const FIRST_BYTE_CLASS: usize = bounds_up_to(M::__BOUNDS, 0);
    const LAST_BYTE_CLASS: usize = bounds_up_to(M::__BOUNDS, 255);

    /// The class of each byte, counted from that of 0.
    pub(super) const BYTE_CLASSES: &'static [u8; 256] = &{
        let (mut classes, mut byte) = ([0; 256], 1);
        while byte < 256 {
            let class = Self::FIRST_BYTE_CLASS + classes[byte - 1] as usize;
            let is_bound = class < M::__BOUNDS.len() && M::__BOUNDS[class] == byte as i64;
            classes[byte] = classes[byte - 1] + is_bound as u8;
            byte += 1;
        }
        classes
    };

    /// The next state and the outcome.
    ///
    /// Each event depends on the state that the one before gave, so latency matters, and a shift has
    /// less of it than a load. Arithmetic on a `u8` would cost a cycle too.
    #[inline(always)]
    pub(super) fn cell(class: usize, state: usize) -> (usize, u8) {
        if const { STATES <= PACKED_STATES } {
            let unpack = |column: u64| (column >> (4 * state)) as usize & 15;
            (unpack(Self::PACKED_NEXT[class]), unpack(Self::PACKED_OUTCOMES[class]) as u8)
        } else {
            (M::__NEXT[class][state].into(), M::__OUTCOMES[class][state])
        }
    }
}

const fn pack<const STATES: usize, const CLASSES: usize>(
    layer: &[[u8; STATES]; CLASSES],
) -> [u64; CLASSES] {
    let (mut packed, mut cell) = ([0; CLASSES], 0);
    while STATES <= PACKED_STATES && cell < STATES * CLASSES {
        let (class, state) = (cell / STATES, cell % STATES);
        packed[class] |= (layer[class][state] as u64) << (4 * state);
        cell += 1;
    }
    packed
}

const fn bounds_up_to(bounds: &[i64], value: i64) -> usize {
    let mut count = 0;
    while count < bounds.len() && bounds[count] <= value {
        count += 1;
    }
    count
}

/// The class of an integer or a character. Comparisons are added up, so that none is a branch.
#[inline(always)]
pub fn class_of<M: Lookup<STATES, CLASSES>, const STATES: usize, const CLASSES: usize>(
    event: i64,
) -> usize {
    /// Past this many bounds, a binary search takes fewer steps.
    const MOST_TO_ADD_UP: usize = 8;
    let reached = |bounds: &[i64]| {
        if bounds.len() <= MOST_TO_ADD_UP {
            bounds.iter().filter(|&&bound| bound <= event).count()
        } else {
            bounds.partition_point(|&bound| bound <= event)
        }
    };
    let below = &M::__BOUNDS[..Forms::<M, STATES, CLASSES>::FIRST_BYTE_CLASS];
    let above = &M::__BOUNDS[Forms::<M, STATES, CLASSES>::LAST_BYTE_CLASS..];
    let within = Forms::<M, STATES, CLASSES>::BYTE_CLASSES[event.clamp(0, 255) as usize];
    reached(below) + usize::from(within) + reached(above)
}

#[inline(always)]
pub fn send_by_table<M: Lookup<STATES, CLASSES>, E, const STATES: usize, const CLASSES: usize>(
    store: &mut Store<M>,
    class: usize,
    event: E,
) -> Result<Step<M>, Rejected<M, E>> {
    // A test for poison is a branch that is never taken, while a stand-in would add to the latency.
    let source = store.tag();
    let (next, outcome) = Forms::<M, STATES, CLASSES>::cell(class, source.index());
    let motion = if outcome & MOVED == 0 { Motion::Stayed } else { Motion::Transitioned };
    // Writing the state even when it stays saves a branch. That is not done for an enum that needs
    // dropping, because the write would run its `Drop`.
    if motion == Motion::Transitioned || !core::mem::needs_drop::<M>() {
        store.state = Some(M::__state_at(next));
    }
    let (target, row) = (store.tag(), M::__ROW_NUMBERS[class][source.index()].into());
    let step = Step { source, target, row, motion, overran: false };
    if outcome & TAKEN == 0 { rejected(source, event) } else { Ok(reported(step)) }
}
