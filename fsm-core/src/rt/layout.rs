//! Where each clock and timer lives.
//!
//! A state or group (an *owner*) starts where its parent ends, so owners that are never active
//! together share their words and marks. An owner's first word, if it has any, is its clock.

use super::timers::{Mark, Timer};
use core::iter::successors;

/// Both lists are empty for a table with no groups and no clocks.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub states: &'static [Owner],
    pub groups: &'static [Owner],
    /// The group that each history slot remembers, and how much of it.
    pub history: &'static [(usize, Depth)],
}

#[derive(Clone, Copy, Debug)]
pub struct Owner {
    pub group: Option<usize>,
    pub start: Offset,
    pub end: Offset,
    /// A state's timers include those written on the enum.
    pub timers: &'static [Timer],
}

#[derive(Clone, Copy, Debug)]
pub struct Offset {
    pub word: usize,
    pub mark: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Shallow,
    Deep,
}

impl Layout {
    /// The groups around a state, from the inside out.
    #[inline]
    pub(crate) fn groups_of(self, state: usize) -> impl Iterator<Item = usize> {
        let innermost = self.states.get(state).and_then(|owner| owner.group);
        successors(innermost, move |&group| self.groups.get(group)?.group)
    }

    /// A state and its groups, from the inside out.
    #[inline]
    pub(crate) fn owners_of(self, state: usize) -> impl Iterator<Item = &'static Owner> {
        successors(self.states.get(state), move |owner| self.groups.get(owner.group?))
    }

    /// Where the clocks end that history of `group` restores, having been left in `state`.
    pub(crate) fn restored_end(self, group: usize, depth: Depth, state: usize) -> Offset {
        let member = self.owners_of(state).find(|owner| owner.group == Some(group));
        member.filter(|_| depth == Depth::Shallow).unwrap_or(&self.states[state]).end
    }
}

impl Owner {
    pub const fn new(
        group: Option<usize>,
        start: [usize; 2],
        end: [usize; 2],
        timers: &'static [Timer],
    ) -> Self {
        let start = Offset { word: start[0], mark: start[1] };
        Self { group, start, end: Offset { word: end[0], mark: end[1] }, timers }
    }

    pub(crate) fn clock(&self) -> Option<usize> {
        (self.start.word < self.end.word).then_some(self.start.word)
    }

    pub(crate) fn next_deadline(&self, words: &[u64], marks: &[Mark]) -> Option<u64> {
        let elapsed = *words.get(self.clock()?)?;
        let deadlines = self.timers.iter().filter_map(|timer| timer.deadline(words, marks));
        Some(deadlines.min()?.saturating_sub(elapsed))
    }
}
