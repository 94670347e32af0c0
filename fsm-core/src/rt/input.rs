//! The slice that `feed` works through, and how an `on_run` row takes more of it than one event.

use super::byte_set::ByteSet;

pub use core::slice::from_ref as run_of_one;

pub struct Input<'a, E> {
    events: &'a [E],
    /// The position of the event that is being sent.
    at: usize,
    /// The position after that event, or after its run.
    next: usize,
}

impl<'a, E> Input<'a, E> {
    #[inline]
    pub fn new(events: &'a [E]) -> Self {
        Self { events, at: 0, next: 1 }
    }

    #[inline]
    pub fn peek(&self) -> Option<&'a E> {
        self.events.get(self.at)
    }

    #[inline]
    pub fn advance(&mut self) {
        self.at = self.next;
        self.next += 1;
    }

    #[inline]
    pub fn taken(&self) -> usize {
        self.at
    }
}

/// What follows the event that is being sent. Under `send` it is `()`, for nothing.
pub trait Lookahead<E> {
    /// The run that begins with `first`. `length` says how many of the later events belong to it.
    fn run<'a>(&'a mut self, first: &'a E, length: impl FnOnce(&[E]) -> usize) -> &'a [E];
}

impl<E> Lookahead<E> for () {
    #[inline(always)]
    fn run<'a>(&'a mut self, first: &'a E, _: impl FnOnce(&[E]) -> usize) -> &'a [E] {
        run_of_one(first)
    }
}

impl<E> Lookahead<E> for &mut Input<'_, E> {
    #[inline(always)]
    fn run<'a>(&'a mut self, _: &'a E, length: impl FnOnce(&[E]) -> usize) -> &'a [E] {
        let rest = &self.events[self.at..];
        let run = &rest[..1 + length(&rest[1..])];
        self.next = self.at + run.len();
        run
    }
}

#[inline(always)]
pub fn run_while<'a, E>(
    ahead: &'a mut impl Lookahead<E>,
    first: &'a E,
    belongs: impl Fn(&E) -> bool,
) -> &'a [E] {
    ahead.run(first, |later| later.iter().position(|it| !belongs(it)).unwrap_or(later.len()))
}

#[inline(always)]
pub fn run_in_set<'a>(ahead: &'a mut impl Lookahead<u8>, first: &'a u8, set: &ByteSet) -> &'a [u8] {
    ahead.run(
        first,
        #[inline(always)]
        |later| set.leading_members(later),
    )
}
