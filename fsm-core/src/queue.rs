//! Raised and deferred events, in one fixed array.
//!
//! The array is a ring. From `start` it holds the deferred events that wait for a transition, a gap,
//! the events that are ready to run, and free places. Taking an event widens the gap and deferring
//! one narrows it, so neither moves any other event.
//!
//! A machine has room for only three counters. So the end of the held events and the end of the
//! ready ones are not stored, but found by a binary search for the first free place.

use crate::rt::store::Mailbox;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Range;

/// The `queue` that bodies and hooks see under `#[fsm(queue = N)]`.
///
/// Raised and deferred events share its `N` places.
#[derive(Clone)]
pub struct Queue<E, const N: usize> {
    events: [Option<E>; N],
    /// The index of the ring's first place. Every other position counts from there.
    start: u16,
    /// The position of the first ready event. Any event before it is held.
    front: u16,
    /// How many of the first ready events were deferred, and released by a transition.
    released: u16,
}

/// Where an event that is being run came from, which decides its place if it is deferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The event was sent or raised, so it is newer than every deferred event.
    Fresh,
    /// The event was deferred before, so it is older than the events that are still released.
    Released,
}

impl<E, const N: usize> Queue<E, N> {
    /// Queues an event, to run after the current transition and within the same call.
    ///
    /// # Errors
    ///
    /// Gives the event back if the queue is full.
    #[inline]
    pub fn raise(&mut self, event: E) -> Result<(), E> {
        if self.front() < N && !self.is_taken(self.front()) {
            *self.place(self.front()) = Some(event);
            return Ok(());
        }
        self.raise_behind_others(event)
    }

    fn raise_behind_others(&mut self, event: E) -> Result<(), E> {
        if self.is_full() {
            return Err(event);
        }
        if self.front() == N || self.is_taken(N - 1) {
            self.set_gap(0);
        }
        *self.place(self.ready().end) = Some(event);
        Ok(())
    }

    pub(crate) fn is_full(&self) -> bool {
        self.is_taken(N - 1) && !self.has_gap()
    }

    /// Holds an event until the next transition.
    pub(crate) fn defer(&mut self, event: E, origin: Origin) -> Result<(), E> {
        // An event placed behind released events counts as released too, so that the order is kept.
        if origin == Origin::Fresh && self.released > 0 {
            return self.add_released(event);
        }
        self.add_held(event)
    }

    /// Puts an event behind the held ones.
    pub(crate) fn add_held(&mut self, event: E) -> Result<(), E> {
        if !self.open_gap() {
            return Err(event);
        }
        *self.place(self.held().end) = Some(event);
        Ok(())
    }

    /// Puts an event between the released ones and the raised ones, by way of the nearer end.
    pub(crate) fn add_released(&mut self, event: E) -> Result<(), E> {
        let released = usize::from(self.released);
        if released < self.ready().len() / 2 {
            self.add_first(event)?;
            (self.front()..self.front() + released).for_each(|at| self.swap(at, at + 1));
        } else {
            self.raise(event)?;
            let raised = self.front() + released..self.ready().end - 1;
            raised.rev().for_each(|at| self.swap(at, at + 1));
        }
        self.released += 1;
        Ok(())
    }

    /// The held, the released and the raised events, each oldest first.
    pub(crate) fn parts(&self) -> [impl Iterator<Item = &E> + Clone; 3] {
        let (ready, raised) = (self.ready(), self.front() + usize::from(self.released));
        [self.held(), ready.start..raised, raised..ready.end]
            .map(|part| part.filter_map(|at| self.events[self.index(at)].as_ref()))
    }

    fn add_first(&mut self, event: E) -> Result<(), E> {
        if !self.open_gap() {
            return Err(event);
        }
        self.front -= 1;
        *self.place(self.front()) = Some(event);
        Ok(())
    }

    fn front(&self) -> usize {
        self.front.into()
    }

    fn index(&self, position: usize) -> usize {
        (usize::from(self.start) + position) % N
    }

    fn place(&mut self, position: usize) -> &mut Option<E> {
        &mut self.events[self.index(position)]
    }

    fn is_taken(&self, position: usize) -> bool {
        self.events[self.index(position)].is_some()
    }

    fn swap(&mut self, a: usize, b: usize) {
        let (a, b) = (self.index(a), self.index(b));
        self.events.swap(a, b);
    }

    fn has_gap(&self) -> bool {
        self.front > 0 && !self.is_taken(self.front() - 1)
    }

    fn held(&self) -> Range<usize> {
        self.taken(0..self.front())
    }

    fn ready(&self) -> Range<usize> {
        self.taken(self.front()..N)
    }

    /// The positions of the events in a stretch that has all its free places at the end.
    fn taken(&self, stretch: Range<usize>) -> Range<usize> {
        let Range { start: mut low, end: mut high } = stretch;
        // Testing the lowest place first settles a stretch that is empty, as most are.
        while low < high && self.is_taken(low) {
            let middle = low + (high - low) / 2;
            (low, high) =
                if self.is_taken(middle) { (middle + 1, high) } else { (low + 1, middle) };
        }
        stretch.start..low
    }

    /// Makes sure of a gap, unless the queue is full.
    ///
    /// A new gap takes half of the free places, so that the events need not move again soon.
    fn open_gap(&mut self) -> bool {
        if !self.has_gap() {
            self.set_gap((N - self.ready().end).div_ceil(2));
        }
        self.has_gap()
    }

    /// Gives the gap this width, by moving the held events or the ready ones, whichever are fewer.
    fn set_gap(&mut self, width: usize) {
        let (held, ready) = (self.held(), self.ready());
        if held.len() <= ready.len() {
            self.move_held(held.end, width);
        } else {
            self.shift(ready, held.end + width);
            self.front = (held.end + width) as u16;
        }
    }

    /// Moves the `count` held events to lie `width` places before the ready ones.
    #[inline(never)]
    fn move_held(&mut self, count: usize, width: usize) {
        // Adding a whole turn keeps the positions from going below zero.
        let start = N + self.front() - count - width;
        self.shift(N..N + count, start);
        (self.start, self.front) = (self.index(start) as u16, (count + width) as u16);
    }

    /// Moves a run of events across free places, so that it begins at `to`.
    fn shift(&mut self, run: Range<usize>, to: usize) {
        for step in 0..run.len() {
            let offset = if to < run.start { step } else { run.len() - 1 - step };
            self.swap(run.start + offset, to + offset);
        }
    }
}

#[doc(hidden)]
impl<E, const N: usize> Mailbox for Queue<E, N> {
    type Event = E;

    const EMPTY: Self = {
        assert!(N > 0 && N <= u16::MAX as usize, "a queue holds from 1 to 65535 events");
        Self { events: [const { None }; N], start: 0, front: 0, released: 0 }
    };

    #[inline]
    fn has_ready(&self) -> bool {
        self.front() < N && self.is_taken(self.front())
    }

    /// Makes every deferred event ready to run, after a transition.
    #[inline]
    fn release(&mut self) {
        if self.front > 0 {
            self.move_held(self.held().end, 0);
            (self.released, self.front) = (self.released + self.front, 0);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<(E, Origin)> {
        if !self.has_ready() {
            return None;
        }
        let event = self.place(self.front()).take()?;
        // With nothing held the ring just turns, which leaves no gap to close later.
        if self.front == 0 {
            self.start = self.index(1) as u16
        } else {
            self.front += 1
        }
        let origin = if self.released == 0 { Origin::Fresh } else { Origin::Released };
        self.released = self.released.saturating_sub(1);
        Some((event, origin))
    }

    fn put_back(&mut self, event: E, origin: Origin) {
        // The place that it has just left is still free.
        let _ = self.add_first(event);
        self.released += u16::from(origin == Origin::Released);
    }
}

/// Compares the events and their turns, wherever in the ring they lie.
impl<E: PartialEq, const N: usize> PartialEq for Queue<E, N> {
    fn eq(&self, other: &Self) -> bool {
        self.parts().into_iter().zip(other.parts()).all(|(ours, theirs)| ours.eq(theirs))
    }
}

impl<E: Eq, const N: usize> Eq for Queue<E, N> {}

impl<E: Hash, const N: usize> Hash for Queue<E, N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for part in self.parts() {
            part.map(Some).chain([None]).for_each(|event| event.hash(hasher));
        }
    }
}

impl<E: fmt::Debug, const N: usize> fmt::Debug for Queue<E, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [deferred, released, raised] = self.parts().map(List);
        f.debug_struct("Queue")
            .field("deferred", &deferred)
            .field("released", &released)
            .field("raised", &raised)
            .finish()
    }
}

struct List<I>(I);

impl<I: Iterator<Item: fmt::Debug> + Clone> fmt::Debug for List<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.clone()).finish()
    }
}

#[cfg(test)]
mod tests;
