//! `feed` for a machine whose rows run no code: only the last state and the first rejection matter.
//!
//! A small machine keeps its state as a shift count, so that an event costs one shift of a word that
//! does not depend on the state. A rejection leads to an extra state, the sink, which nothing leaves.
//! So one test serves a whole block of events, and only a block that ends there is run again slowly.
//! A larger machine waits for a load at each step, so it takes two events in each if it can.

use super::dense::{Forms, Lookup, TAKEN, class_of, send_by_table};
use super::store::Store;
use core::marker::PhantomData;

/// The bits of a shift count. A `u64` has room for ten: nine states and the sink.
const BITS: usize = 6;
const SHIFTED_STATES: usize = 9;
const SINK: u64 = (BITS * SHIFTED_STATES) as u64;

const BLOCK: usize = 32;
const BLOCKS_BETWEEN_TRIES: usize = 4;
const MOST_PAIR_BYTES: usize = 16 << 10;

/// `length` bytes from `first`. An empty range takes the same test as any other, with no branch.
#[derive(Clone, Copy)]
struct ByteRange {
    first: u8,
    length: u8,
}

impl ByteRange {
    /// It has no early exit, so that the optimiser can test the block in vector registers.
    #[inline(always)]
    fn contains_all(self, block: &[u8; BLOCK]) -> bool {
        block.iter().fold(true, |all, byte| all & (byte.wrapping_sub(self.first) < self.length))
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
            let class = Forms::<M, STATES, CLASSES>::BYTE_CLASSES[byte] as usize;
            words[byte] = Self::SHIFTS[Forms::<M, STATES, CLASSES>::FIRST_BYTE_CLASS + class];
            byte += 1;
        }
        words
    };

    /// By each state's shift count, the longest range of bytes that it takes and stays.
    const STAYS: &'static [ByteRange; 64] = &{
        let (mut longest, mut count) = ([ByteRange { first: 0, length: 0 }; 64], 0);
        while count < SINK as usize {
            let (mut byte, mut length) = (0, 0_u8);
            while byte < 256 {
                let stays = (Self::SHIFTS_BY_BYTE[byte] >> count) as usize % 64 == count;
                length = if stays { length.saturating_add(1) } else { 0 };
                byte += 1;
                if length > longest[count].length {
                    longest[count] = ByteRange { first: (byte - length as usize) as u8, length };
                }
            }
            count += BITS;
        }
        longest
    };

    /// The state after each pair of classes, or `u16::MAX` if either is rejected. One load then serves
    /// two events. It is empty where it would not stay in a processor's nearest cache.
    const PAIRS: &'static [[[u16; STATES]; CLASSES]] =
        if Self::HAS_PAIRS { &Self::pairs() } else { &[] };
    /// Smaller processors are short of memory, and gain little.
    const HAS_PAIRS: bool =
        cfg!(target_pointer_width = "64") && 2 * STATES * CLASSES * CLASSES <= MOST_PAIR_BYTES;

    const fn pairs() -> [[[u16; STATES]; CLASSES]; CLASSES] {
        let (mut pairs, mut cell) = ([[[u16::MAX; STATES]; CLASSES]; CLASSES], 0);
        while cell < STATES * CLASSES * CLASSES {
            let (first, second, state) =
                (cell / STATES / CLASSES, cell / STATES % CLASSES, cell % STATES);
            let between = M::__NEXT[first][state] as usize;
            if M::__OUTCOMES[first][state] & M::__OUTCOMES[second][between] & TAKEN != 0 {
                pairs[first][second][state] = M::__NEXT[second][between] as u16;
            }
            cell += 1;
        }
        pairs
    }
}

/// Takes whole blocks up to the one that has a rejection, and gives the state before that.
///
/// `word` gives an event's shift counts. `stays` may tell that a block leaves a count as it is.
#[inline(always)]
fn shift_through<E>(
    state: usize,
    rest: &mut &[E],
    word: impl Fn(&E) -> u64,
    stays: impl Fn(usize, &[E; BLOCK]) -> bool,
) -> usize {
    let mut count = BITS * state;
    loop {
        let length = rest.len();
        while let Some((_, later)) = rest.split_first_chunk().filter(|it| stays(count, it.0)) {
            *rest = later;
        }
        // Input that has nothing to skip here will probably have nothing in the next blocks either.
        let blocks = if rest.len() == length { BLOCKS_BETWEEN_TRIES } else { 1 };
        for _ in 0..blocks {
            let Some((block, later)) = rest.split_first_chunk::<BLOCK>() else {
                return count / BITS;
            };
            // A shift reads only the low six bits of its count, so the others need no clearing.
            let shift = |count: u64, event| word(event).wrapping_shr(count as u32);
            let next = block.iter().fold(count as u64, shift) % 64;
            if next == SINK {
                return count / BITS;
            }
            (count, *rest) = (next as usize, later);
        }
    }
}

/// Takes what it can with `shift` or in pairs, and then single events.
#[inline(always)]
fn feed<M: Lookup<STATES, CLASSES>, E, const STATES: usize, const CLASSES: usize>(
    store: &mut Store<M>,
    events: &[E],
    class: impl Fn(&E) -> usize,
    shift: impl FnOnce(usize, &mut &[E]) -> usize,
) -> usize {
    if events.is_empty() {
        return 0;
    }
    if core::mem::needs_drop::<M>() {
        // Each transition drops a state, which the enum's `Drop` can see.
        let is_rejected = |event| send_by_table(store, class(event), ()).is_err();
        return events.iter().position(is_rejected).unwrap_or(events.len());
    }
    let (mut state, mut rest) = (store.index(), events);
    if const { STATES <= SHIFTED_STATES } {
        state = shift(state, &mut rest);
    } else if Tables::<M, STATES, CLASSES>::HAS_PAIRS {
        while let Some(([first, second], later)) = rest.split_first_chunk() {
            let column = &Tables::<M, STATES, CLASSES>::PAIRS[class(first)][class(second)];
            let next = usize::from(column[state]);
            if next >= STATES {
                break;
            }
            (state, rest) = (next, later);
        }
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
    let word = |event: &E| Tables::<M, STATES, CLASSES>::SHIFTS[class(event)];
    feed(store, events, &class, |state, rest| shift_through(state, rest, word, |_, _| false))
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
    let word = |&byte: &u8| Tables::<M, STATES, CLASSES>::SHIFTS_BY_BYTE[usize::from(byte)];
    let stays = |count: usize, block: &_| {
        Tables::<M, STATES, CLASSES>::STAYS[count % 64].contains_all(block)
    };
    feed(store, bytes, class, |state, rest| shift_through(state, rest, word, stays))
}
