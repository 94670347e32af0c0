//! `feed` for a machine whose rows run no code: only the last state and the first rejection matter.
//!
//! A small machine keeps its state as a shift count, so that an event costs one shift of a word that
//! does not depend on the state. A rejection leads to an extra state, the sink, which nothing leaves.
//! So one test serves a whole block of events, and only a block that ends there is run again slowly.

use super::dense::{Forms, Lookup, TAKEN, active, class_of, send_by_table};
use super::store::Store;
use crate::Tag;
use core::marker::PhantomData;

/// The bits of a shift count. A `u64` has room for ten: nine states and the sink.
const BITS: usize = 6;
const SHIFTED_STATES: usize = 9;
const SINK: u64 = (BITS * SHIFTED_STATES) as u64;

const BLOCK: usize = 32;

/// The bytes from `first` to `first + span`.
#[derive(Clone, Copy)]
struct ByteRange {
    first: u8,
    span: u8,
}

impl ByteRange {
    /// It has no early exit, so that the optimiser can test the block in vector registers.
    #[inline(always)]
    fn contains_all(self, block: &[u8; BLOCK]) -> bool {
        block.iter().fold(true, |all, byte| all & (byte.wrapping_sub(self.first) <= self.span))
    }
}

/// The tables that only `feed` reads. The compiler works out each for a program that needs it.
struct Tables<M, const STATES: usize, const CLASSES: usize>(PhantomData<M>);

impl<M: Lookup<STATES, CLASSES>, const STATES: usize, const CLASSES: usize>
    Tables<M, STATES, CLASSES>
{
    /// For each class, the shift count that follows each state's.
    const SHIFTS: &'static [u64; CLASSES] = &{
        let (mut words, mut cell) = ([SINK << SINK; CLASSES], 0);
        while STATES <= SHIFTED_STATES && cell < STATES * CLASSES {
            let (class, state) = (cell / STATES, cell % STATES);
            let is_taken = M::__OUTCOMES[class][state] & TAKEN != 0;
            let next = if is_taken { BITS as u64 * M::__NEXT[class][state] as u64 } else { SINK };
            words[class] |= next << (BITS * state);
            cell += 1;
        }
        words
    };

    const SHIFTS_BY_BYTE: &'static [u64; 256] = &{
        let (mut words, mut byte) = ([0; 256], 0);
        while byte < 256 {
            words[byte] = Self::SHIFTS[Self::class_of_byte(byte)];
            byte += 1;
        }
        words
    };

    /// For each state, the longest range of bytes that it takes and stays.
    const STAYS: &'static [Option<ByteRange>; STATES] = &{
        let (mut longest, mut state) = ([None; STATES], 0);
        while STATES <= SHIFTED_STATES && state < STATES {
            let (mut byte, mut length, mut most) = (0, 0, 0);
            while byte < 256 {
                let next = (Self::SHIFTS_BY_BYTE[byte] >> (BITS * state)) as usize % 64;
                length = if next == BITS * state { length + 1 } else { 0 };
                byte += 1;
                if length > most {
                    most = length;
                    let (first, span) = ((byte - length) as u8, (length - 1) as u8);
                    longest[state] = Some(ByteRange { first, span });
                }
            }
            state += 1;
        }
        longest
    };

    const fn class_of_byte(byte: usize) -> usize {
        Forms::<M, STATES, CLASSES>::FIRST_BYTE_CLASS
            + Forms::<M, STATES, CLASSES>::BYTE_CLASSES[byte] as usize
    }
}

/// Runs a block from a state. Gives `None` if an event in it is rejected.
#[inline(always)]
fn shift_through<E>(state: usize, block: &[E; BLOCK], word: impl Fn(&E) -> u64) -> Option<usize> {
    // A shift reads only the low six bits of its count, so the others need no clearing on the way.
    let shift = |count: u64, event| word(event).wrapping_shr(count as u32);
    let count = block.iter().fold((BITS * state) as u64, shift) % 64;
    (count != SINK).then_some(count as usize / BITS)
}

/// Takes whole blocks with `run_block` until it gives `None`, and then single events.
#[inline(always)]
fn feed_blocks<M: Lookup<STATES, CLASSES>, E, const STATES: usize, const CLASSES: usize>(
    store: &mut Store<M>,
    events: &[E],
    class: impl Fn(&E) -> usize,
    run_block: impl Fn(usize, &mut &[E]) -> Option<usize>,
) -> usize {
    if !events.is_empty() {
        store.check_poison_in_debug_builds();
    }
    if core::mem::needs_drop::<M>() {
        // Each transition drops a state, which the enum's `Drop` can see.
        let is_rejected = |event| send_by_table(store, class(event), ()).is_err();
        return events.iter().position(is_rejected).unwrap_or(events.len());
    }
    let (mut state, mut rest) = (active(store).index(), events);
    while let Some(next) = run_block(state, &mut rest) {
        state = next;
    }
    let rejected = rest.iter().position(|event| {
        let outcome;
        (state, outcome) = Forms::<M, STATES, CLASSES>::cell(class(event), state);
        outcome & TAKEN == 0
    });
    store.state = Some(M::__state_at(state));
    events.len() - rest.len() + rejected.unwrap_or(rest.len())
}

#[inline]
pub fn feed_by_table<M: Lookup<STATES, CLASSES>, E, const STATES: usize, const CLASSES: usize>(
    store: &mut Store<M>,
    events: &[E],
    class: impl Fn(&E) -> usize,
) -> usize {
    feed_blocks(store, events, &class, |state, rest| {
        let (block, later) = rest.split_first_chunk().filter(|_| STATES <= SHIFTED_STATES)?;
        let word = |event: &E| Tables::<M, STATES, CLASSES>::SHIFTS[class(event)];
        shift_through(state, block, word).inspect(|_| *rest = later)
    })
}

#[inline]
pub fn feed_bytes_by_table<
    M: Lookup<STATES, CLASSES>,
    const STATES: usize,
    const CLASSES: usize,
>(
    store: &mut Store<M>,
    bytes: &[u8],
) -> usize {
    let class = |&byte: &u8| class_of::<M, STATES, CLASSES>(byte.into());
    feed_blocks(store, bytes, class, |state, rest| {
        if STATES > SHIFTED_STATES {
            return None;
        }
        if let Some(stays) = Tables::<M, STATES, CLASSES>::STAYS[state] {
            while let Some((_, later)) =
                rest.split_first_chunk().filter(|(block, _)| stays.contains_all(block))
            {
                *rest = later;
            }
        }
        let (block, later) = rest.split_first_chunk()?;
        let word = |&byte: &u8| Tables::<M, STATES, CLASSES>::SHIFTS_BY_BYTE[usize::from(byte)];
        shift_through(state, block, word).inspect(|_| *rest = later)
    })
}
