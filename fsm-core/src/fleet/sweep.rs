//! Visits a slice of machines state by state, so that the processor predicts their branches.

use crate::rt::store::impossible;
use crate::{Machine, StateMachine, Tag};

/// How many machines are grouped by state at a time. Each has one bit of a `u64`.
const BLOCK_LEN: usize = 64;
/// How many machines share one decision on whether grouping them is worth its cost.
const CHUNK_LEN: usize = 8 * BLOCK_LEN;
/// Each group costs a wrong guess of its own, so a block with more states is faster in a plain loop.
const MOST_GROUPS: usize = 20;

/// Visits every machine once, with its position in the slice. The order is unspecified.
///
/// In a plain loop over a crowd, the processor cannot guess the next machine's state, and a wrong
/// guess costs more than a cheap row does. This visits small blocks of machines state by state, so
/// that the guesses are right. It does not allocate, and it visits poisoned machines too.
///
/// Mark the closure `#[inline(always)]`. For up to 20 states, each then gets a loop with only its
/// own rows in it. Otherwise the compiler may leave a call for each machine, and halve the gain.
///
/// ```
/// use core::time::Duration;
/// use fsm_core::{Machine, StateMachine, fleet};
///
/// #[derive(StateMachine)]
/// #[fsm(context = u32)]
/// enum Sheep {
///     #[initial]
///     #[when(*ctx == 0 => Graze)]
///     #[update(*ctx -= 1)]
///     Wander,
///     #[when(*ctx == 9 => Wander)]
///     #[update(*ctx += 1)]
///     Graze,
/// }
///
/// let mut food: Vec<u32> = (0..1_000).map(|sheep| sheep % 10).collect();
/// let mut flock: Vec<Machine<Sheep>> = food.iter_mut().map(Machine::start).collect();
/// fleet::sweep(&mut flock, #[inline(always)] |index, sheep| {
///     sheep.tick(Duration::from_millis(16), &mut food[index]);
/// });
/// assert_eq!(flock.iter().filter(|sheep| sheep.tag() == SheepTag::Graze).count(), 100);
/// ```
#[inline]
pub fn sweep<S: StateMachine>(
    machines: &mut [Machine<S>],
    mut visit: impl FnMut(usize, &mut Machine<S>),
) {
    for (number, mut rest) in machines.chunks_mut(CHUNK_LEN).enumerate() {
        let mut first = number * CHUNK_LEN;
        if has_mixed_states(rest) && has_few_states(rest) {
            while rest.len() >= BLOCK_LEN {
                let Some((block, later)) = rest.split_first_chunk_mut() else { impossible() };
                visit_by_state(block, first, &mut visit);
                (rest, first) = (later, first + BLOCK_LEN);
            }
        }
        for (offset, machine) in rest.iter_mut().enumerate() {
            visit(first + offset, machine);
        }
    }
}

/// The position of a machine's state. A poisoned machine gets the position after the last state.
#[inline(always)]
fn state_index<S: StateMachine>(machine: &Machine<S>) -> usize {
    machine.store.state.as_ref().map_or(S::__STATE_COUNT, |state| state.__tag().index())
}

/// Whether a sample of eight machines has more than one state.
///
/// A sample is enough, because a plain loop is also faster when nearly all are in one state.
#[inline(always)]
fn has_mixed_states<S: StateMachine>(chunk: &[Machine<S>]) -> bool {
    let stride = (chunk.len() - 1) / 7;
    (1..8).any(|sample| state_index(&chunk[sample * stride]) != state_index(&chunk[0]))
}

/// Whether the first block would have few enough groups.
#[inline(always)]
fn has_few_states<S: StateMachine>(chunk: &[Machine<S>]) -> bool {
    if const { S::__STATE_COUNT <= MOST_GROUPS } {
        return true;
    }
    let mut seen = [0_u64; 4];
    for index in chunk.iter().take(BLOCK_LEN).map(state_index) {
        seen[index / 64 % 4] |= 1 << (index % 64);
    }
    seen.iter().map(|bits| bits.count_ones()).sum::<u32>() as usize <= MOST_GROUPS
}

#[inline(always)]
fn visit_by_state<S: StateMachine>(
    block: &mut [Machine<S>; BLOCK_LEN],
    first: usize,
    visit: &mut impl FnMut(usize, &mut Machine<S>),
) {
    let planes = BitPlanes::of(block);
    let mut unvisited = u64::MAX;
    // Each state gets its own loop, in which the compiler can drop the other states' rows from `visit`.
    macro_rules! loop_for_each {
        ($($state:literal)+) => {$(
            if const { $state < S::__STATE_COUNT && S::__STATE_COUNT <= MOST_GROUPS } {
                let members = planes.select::<S>($state);
                unvisited &= !members;
                for offset in SetBits(members) {
                    let machine = &mut block[offset];
                    if state_index(machine) != $state {
                        impossible();
                    }
                    visit(first + offset, machine);
                }
            }
        )+};
    }
    loop_for_each!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19);
    while let Some(next) = SetBits(unvisited).next() {
        // This machine has not been visited, so its state is still the one that the planes hold.
        let members = planes.select::<S>(state_index(&block[next])) & unvisited;
        unvisited &= !members;
        for offset in SetBits(members) {
            visit(first + offset, &mut block[offset]);
        }
    }
}

/// The state indices of a block, transposed: word `n` holds bit `n` of every machine's index.
///
/// Only the low byte of an index is kept. States that share a low byte are visited together, which
/// is still correct.
struct BitPlanes([u64; 8]);

impl BitPlanes {
    /// How many planes it takes to tell the states of `S` apart.
    #[inline(always)]
    fn plane_count<S: StateMachine>() -> usize {
        (usize::BITS - S::__STATE_COUNT.leading_zeros()).min(8) as usize
    }

    #[inline(always)]
    fn of<S: StateMachine>(block: &[Machine<S>; BLOCK_LEN]) -> Self {
        // Word `n` packs the indices of machines `n`, `n + width` and so on, each in `width` bits.
        // The words stay in registers: bytes that are stored and then read as a word would stall.
        let width = Self::plane_count::<S>().next_power_of_two();
        let mut words = [0_u64; 8];
        // This is the first read of the block, and goes forwards so that the processor fetches ahead.
        for (step, machines) in block.chunks_exact(width).enumerate() {
            for (word, machine) in words.iter_mut().zip(machines) {
                *word |= u64::from(state_index(machine) as u8) << (step * width);
            }
        }
        let low_bits = u64::MAX / ((1 << width) - 1);
        let mut planes = [0; 8];
        for (bit, plane) in planes[..Self::plane_count::<S>()].iter_mut().enumerate() {
            for (offset, word) in words[..width].iter().enumerate() {
                *plane |= ((word >> bit) & low_bits) << offset;
            }
        }
        Self(planes)
    }

    /// A mask of the machines that had this state index when the planes were built.
    #[inline(always)]
    fn select<S: StateMachine>(&self, state: usize) -> u64 {
        let planes = self.0[..Self::plane_count::<S>()].iter().enumerate();
        planes.fold(u64::MAX, |all, (bit, &ones)| {
            all & if (state >> bit) & 1 == 1 { ones } else { !ones }
        })
    }
}

/// The positions of the bits that are set.
struct SetBits(u64);

impl Iterator for SetBits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let rest = self.0.checked_sub(1)? & self.0;
        let lowest = self.0.trailing_zeros() as usize % BLOCK_LEN;
        self.0 = rest;
        Some(lowest)
    }
}
