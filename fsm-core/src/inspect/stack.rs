//! This module mirrors a machine's stack, because a step does not say which states the regions of a
//! woken state are in.

use std::collections::VecDeque;
use std::vec::Vec;

/// The suspended states from the bottom up. Each is followed by those of its regions, depth first.
#[derive(Clone)]
pub(super) struct Stack<T> {
    cells: VecDeque<Option<T>>,
    cells_per_place: usize,
    /// What the cells hold on the heap. A stack can be too deep to add that up at each step.
    held_bytes: usize,
}

pub(super) trait HeapBytes {
    fn heap_bytes(&self) -> usize;
}

/// How far the mirror of a stack may grow.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// The size of the machine's own stack.
    pub(super) places: usize,
    pub(super) spare_bytes: usize,
}

impl<T: HeapBytes> Stack<T> {
    pub(super) const fn new(cells_per_place: usize) -> Self {
        Self { cells: VecDeque::new(), cells_per_place, held_bytes: 0 }
    }

    pub(super) fn heap_bytes(&self) -> usize {
        self.cells.capacity() * size_of::<Option<T>>() + self.held_bytes
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// With no room left it forgets the bottom state, which is the last that would be woken.
    pub(super) fn push(&mut self, mut place: impl Iterator<Item = T>, room: Room) {
        let width = self.cells_per_place;
        let fits = self.cells.len() + width <= self.cells.capacity()
            || width * size_of::<Option<T>>() <= room.spare_bytes;
        if !fits || self.cells.len() >= room.places * width {
            if self.cells.is_empty() {
                return;
            }
            self.remove(0);
        }
        self.cells.reserve_exact(width);
        for _ in 0..width {
            let cell = place.next();
            self.held_bytes += cell.as_ref().map_or(0, T::heap_bytes);
            self.cells.push_back(cell);
        }
    }

    /// Takes the top state, and then those of its regions.
    pub(super) fn pop(&mut self) -> Option<Vec<T>> {
        let top = self.cells.len().checked_sub(self.cells_per_place)?;
        Some(self.remove(top))
    }

    fn remove(&mut self, start: usize) -> Vec<T> {
        let place: Vec<_> =
            self.cells.drain(start..start + self.cells_per_place).flatten().collect();
        self.held_bytes -= place.iter().map(T::heap_bytes).sum::<usize>();
        place
    }
}
