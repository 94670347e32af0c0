//! This module mirrors a machine's stack, because a step does not say which states the regions of a
//! woken state are in.

use std::collections::VecDeque;
use std::vec::Vec;

/// The suspended states from the bottom up. Each is followed by those of its regions, depth first.
pub(super) struct Stack {
    states: VecDeque<Option<usize>>,
    states_per_place: usize,
}

/// How far the mirror of a stack may grow.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// The size of the machine's own stack.
    pub(super) places: usize,
    pub(super) spare_bytes: usize,
}

impl Stack {
    pub(super) const fn new(states_per_place: usize) -> Self {
        Self { states: VecDeque::new(), states_per_place }
    }

    pub(super) fn heap_bytes(&self) -> usize {
        self.states.capacity() * size_of::<Option<usize>>()
    }

    pub(super) fn clear(&mut self) {
        self.states.clear();
    }

    /// With no room left it forgets the bottom state, which is the last that would be woken.
    pub(super) fn push(&mut self, state: usize, regions: &[usize], room: Room) {
        let width = self.states_per_place;
        let fits = self.states.len() + width <= self.states.capacity()
            || width * size_of::<Option<usize>>() <= room.spare_bytes;
        if !fits || self.states.len() >= room.places * width {
            if self.states.is_empty() {
                return;
            }
            self.states.drain(..width);
        }
        self.states.reserve_exact(width);
        let mut states = [state].into_iter().chain(regions.iter().copied());
        self.states.extend((0..width).map(|_| states.next()));
    }

    /// Takes the top state, and those of its regions.
    pub(super) fn pop(&mut self) -> Option<(usize, Vec<usize>)> {
        let top = self.states.len().checked_sub(self.states_per_place)?;
        let mut states = self.states.drain(top..).flatten();
        Some((states.next()?, states.collect()))
    }
}
