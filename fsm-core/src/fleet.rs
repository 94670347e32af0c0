//! Steps many machines at once, faster than a plain loop can.

use crate::rt::store::{Indexed, impossible};
use crate::{Machine, StateMachine};

/// A machine for each bit of a `u64`.
const BLOCK: usize = 64;
/// This many machines share one decision on whether to group them.
const STRETCH: usize = 8 * BLOCK;

/// Visits every machine once, with its position in the slice. The order is unspecified.
///
/// In a plain loop over a crowd, the processor cannot guess the next machine's state, and a wrong
/// guess costs more than a cheap row does. This visits small blocks of machines state by state, so
/// that the guesses are right. It does not allocate, and it visits poisoned machines too.
///
/// Mark the closure `#[inline(always)]`. For up to eight states, each then gets a loop with only its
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
    for (number, mut rest) in machines.chunks_mut(STRETCH).enumerate() {
        let mut first = number * STRETCH;
        if looks_mixed(rest) {
            while rest.len() >= BLOCK {
                let Some((block, later)) = rest.split_first_chunk_mut() else { impossible() };
                visit_by_state(block, first, &mut visit);
                (rest, first) = (later, first + BLOCK);
            }
        }
        for (offset, machine) in rest.iter_mut().enumerate() {
            visit(first + offset, machine);
        }
    }
}

/// A machine's position among the states, with "poisoned" last.
#[inline(always)]
fn key<S: StateMachine>(machine: &Machine<S>) -> usize {
    machine.store.state.as_ref().map_or(S::__STATE_COUNT, |state| state.__tag().index())
}

/// Judges by a sample, since machines that are nearly all in one state are also best left in order.
#[inline(always)]
fn looks_mixed<S: StateMachine>(stretch: &[Machine<S>]) -> bool {
    let stride = (stretch.len() - 1) / 7;
    (1..8).any(|sample| key(&stretch[sample * stride]) != key(&stretch[0]))
}

#[inline(always)]
fn visit_by_state<S: StateMachine>(
    block: &mut [Machine<S>; BLOCK],
    first: usize,
    visit: &mut impl FnMut(usize, &mut Machine<S>),
) {
    let planes = Planes::of(block);
    let mut waiting = u64::MAX;
    // A loop of its own for each state, in which the compiler drops the others' rows from `visit`.
    macro_rules! loop_for_each {
        ($($state:literal)+) => {$(
            if const { $state < S::__STATE_COUNT && S::__STATE_COUNT <= 8 } {
                let members = planes.select::<S>($state);
                waiting &= !members;
                for offset in Bits(members) {
                    let machine = &mut block[offset];
                    if key(machine) != $state {
                        impossible();
                    }
                    visit(first + offset, machine);
                }
            }
        )+};
    }
    loop_for_each!(0 1 2 3 4 5 6 7);
    while let Some(leader) = Bits(waiting).next() {
        // The leader has had no visit, so its key is still the one in the planes.
        let members = planes.select::<S>(key(&block[leader])) & waiting;
        waiting &= !members;
        for offset in Bits(members) {
            visit(first + offset, &mut block[offset]);
        }
    }
}

/// The keys of a block, turned on their side: word `n` has bit `n` of every key.
///
/// Only a key's low byte is kept. States that share one are visited together, which is harmless.
struct Planes([u64; 8]);

impl Planes {
    #[inline(always)]
    fn used<S: StateMachine>() -> usize {
        (usize::BITS - S::__STATE_COUNT.leading_zeros()).min(8) as usize
    }

    #[inline(always)]
    fn of<S: StateMachine>(block: &[Machine<S>; BLOCK]) -> Self {
        let mut keys = [[0; 8]; 8];
        for (byte, machine) in keys.as_flattened_mut().iter_mut().zip(block) {
            *byte = key(machine) as u8;
        }
        let mut planes = [0; 8];
        for (eighth, keys) in keys.into_iter().map(u64::from_le_bytes).enumerate() {
            for (bit, plane) in planes[..Self::used::<S>()].iter_mut().enumerate() {
                // The product gathers the low bit of each byte into the top byte.
                let low_bits = (keys >> bit) & 0x0101_0101_0101_0101;
                *plane |= (low_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * eighth);
            }
        }
        Self(planes)
    }

    /// A bit for each machine that had this key.
    #[inline(always)]
    fn select<S: StateMachine>(&self, key: usize) -> u64 {
        let planes = self.0[..Self::used::<S>()].iter().enumerate();
        planes.fold(u64::MAX, |all, (bit, &ones)| {
            all & if (key >> bit) & 1 == 1 { ones } else { !ones }
        })
    }
}

/// The positions of the bits that are set.
struct Bits(u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let rest = self.0.checked_sub(1)? & self.0;
        let lowest = self.0.trailing_zeros() as usize % BLOCK;
        self.0 = rest;
        Some(lowest)
    }
}
