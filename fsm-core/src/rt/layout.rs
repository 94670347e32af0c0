//! Where each clock and timer lives.
//!
//! A machine keeps its clocks and timers in two arrays, of words and of marks. Each state and group
//! has a block in them, which starts where its parent's block ends. So states and groups that are
//! never active together use the same space.

use super::timers::{Mark, Progress, Timer, sooner};
use core::iter::successors;

/// The block of each state and group. Both lists are empty for a table with no groups and no clocks.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub states: &'static [Block],
    pub groups: &'static [Block],
    /// The enum's own block, which comes first. It holds the enum's named timers, and the backlog mark.
    pub machine: Option<&'static Block>,
    /// The group that each history slot remembers, and how much of it.
    pub history: &'static [(usize, Depth)],
}

/// The words and marks of one state or group. Its first word, if it has any, is its clock.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    /// The group that encloses the state or group.
    pub group: Option<usize>,
    pub start: Offset,
    pub end: Offset,
    /// A state's timers include the unnamed ones on the enum, and the `done` rows that need a mark.
    pub timers: &'static [Timer],
}

/// A position in the words, and one in the marks.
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

/// Whose clock `elapsed` reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClockOf {
    State(usize),
    Group(usize),
    /// The rows and hooks on the enum read the clock of whichever state is active.
    AnyState,
}

impl Layout {
    /// The groups around a state, from the inside out.
    #[inline]
    pub(crate) fn groups_of(self, state: usize) -> impl Iterator<Item = usize> {
        let innermost = self.states.get(state).and_then(|block| block.group);
        successors(innermost, move |&group| self.groups.get(group)?.group)
    }

    /// The blocks of a state, of its groups and of the enum, from the inside out.
    #[inline]
    pub(crate) fn blocks_of(self, state: usize) -> impl Iterator<Item = &'static Block> {
        successors(self.states.get(state), move |block| self.groups.get(block.group?))
            .chain(self.machine)
    }

    /// Whether any `done` row has a mark. As a constant, it spares every other machine the search.
    pub(crate) const fn has_done_marks(self) -> bool {
        let mut blocks = self.states;
        while let [block, later @ ..] = blocks {
            // They come last in their block.
            if matches!(block.timers, [.., Timer { progress: Progress::Done { .. }, .. }]) {
                return true;
            }
            blocks = later;
        }
        false
    }

    /// The marks of a state's `done` rows, in order.
    #[inline]
    pub(crate) fn done_marks(self, state: usize) -> impl Iterator<Item = usize> {
        let timers = self.states.get(state).map_or(&[][..], |block| block.timers);
        timers.iter().filter_map(|timer| match timer.progress {
            Progress::Done { mark, .. } => Some(mark),
            Progress::Leaves
            | Progress::Once(_)
            | Progress::Repeats(_)
            | Progress::Named { .. }
            | Progress::Backlog(_) => None,
        })
    }

    /// The end of the clocks that the history of `group` restores, if it was left from `state`.
    ///
    /// Shallow history restores as far as the group's direct member, and deep history to the state.
    pub(crate) fn restored_end(self, group: usize, depth: Depth, state: usize) -> Offset {
        let member = self.blocks_of(state).find(|block| block.group == Some(group));
        member.filter(|_| depth == Depth::Shallow).unwrap_or(&self.states[state]).end
    }
}

impl Block {
    pub const fn new(
        group: Option<usize>,
        start: [usize; 2],
        end: [usize; 2],
        timers: &'static [Timer],
    ) -> Self {
        let start = Offset { word: start[0], mark: start[1] };
        Self { group, start, end: Offset { word: end[0], mark: end[1] }, timers }
    }

    /// The word that holds the time since the state or group was entered.
    #[inline]
    pub(crate) fn clock(&self) -> Option<usize> {
        (self.start.word < self.end.word).then_some(self.start.word)
    }

    /// The nanoseconds until the first of its timers is due.
    #[inline]
    pub(crate) fn next_deadline(&self, words: &[u64], marks: &[Mark]) -> Option<u64> {
        let elapsed = *words.get(self.clock()?)?;
        let mut first = None;
        for timer in self.timers {
            first = sooner(first, timer.deadline(words, marks));
        }
        Some(first?.saturating_sub(elapsed))
    }
}
