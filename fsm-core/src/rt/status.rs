//! What a machine, together with its regions at any depth, is waiting for.

use super::store::{Cells, Mailbox, Store};
use super::timers::{Mark, Progress, duration, sooner};
use crate::{Machine, StateMachine, Tag};
use core::time::Duration;

/// The answers to all the questions that look into regions. They are gathered in one walk, and the
/// optimiser drops those that a caller does not read.
#[derive(Clone, Copy, Debug)]
pub struct Status {
    pub(crate) poisoned: bool,
    /// Work is left that needs no time: queued events, a `done` or an `always`.
    pub(crate) backlog: bool,
    pub(crate) deadline: Option<u64>,
    /// A hash of every active clock and timer. `advance` compares two to see whether a tick got anywhere.
    pub(crate) digest: u64,
    /// Whether the machine is terminal. For the regions of a state, whether all of them are.
    pub(crate) finished: bool,
    /// A tick may run user code though no timer is due.
    #[cfg(feature = "alloc")]
    pub(crate) polls: bool,
}

impl Status {
    pub const NO_REGIONS: Self = Self {
        poisoned: false,
        backlog: false,
        deadline: None,
        digest: 0,
        finished: true,
        #[cfg(feature = "alloc")]
        polls: false,
    };

    /// Adds a region.
    #[inline]
    pub fn and<S: StateMachine>(self, region: &Machine<S>) -> Self {
        let region = region.store.status();
        Self {
            poisoned: self.poisoned || region.poisoned,
            backlog: self.backlog || region.backlog,
            deadline: sooner(self.deadline, region.deadline),
            digest: mix(self.digest, region.digest),
            finished: self.finished && region.finished,
            #[cfg(feature = "alloc")]
            polls: self.polls || region.polls,
        }
    }

    /// Notes that these are the regions of a state whose `done` is sure to leave it.
    #[inline]
    pub fn leaves_when_done(self) -> Self {
        Self { backlog: self.backlog || self.finished, ..self }
    }

    #[inline]
    pub(crate) fn next_deadline(self) -> Option<Duration> {
        if self.backlog { Some(Duration::ZERO) } else { self.deadline.map(duration) }
    }
}

#[inline]
fn mix(digest: u64, word: u64) -> u64 {
    let product = (digest ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ (product >> 32)
}

impl<S: StateMachine> Store<S> {
    #[inline]
    pub(crate) fn status(&self) -> Status {
        let Some(state) = &self.state else {
            let backlog = self.queue.has_ready();
            return Status { poisoned: true, backlog, finished: false, ..Status::NO_REGIONS };
        };
        let (tag, regions) = (state.__tag(), state.__regions());
        let (words, marks) = (self.words.cells(), self.marks.cells());
        let finished = S::__is_terminal(tag);
        let mut deadline = regions.deadline;
        if !finished {
            for block in S::__LAYOUT.blocks_of(tag.index()) {
                deadline = sooner(deadline, block.next_deadline(words, marks));
            }
        }
        let cells = words.iter().copied().chain(marks.iter().map(|&mark| mark as u64));
        Status {
            poisoned: regions.poisoned,
            backlog: regions.backlog
                || self.queue.has_ready()
                || self.has_backlog_mark()
                || S::__is_transient(tag)
                || (regions.finished && self.has_untried_done(tag)),
            deadline,
            digest: cells.fold(regions.digest, mix),
            finished,
            #[cfg(feature = "alloc")]
            polls: regions.polls || (!finished && self.polls(tag)),
        }
    }

    /// Whether the state has a row that every tick runs, or an `after` or `done` that has declined.
    #[cfg(feature = "alloc")]
    #[inline]
    fn polls(&self, tag: S::Tag) -> bool {
        let bits = S::__POLLING_STATES.get(tag.index() / 8).copied().unwrap_or(0);
        (bits >> (tag.index() % 8)) & 1 == 1 || self.marks.cells().contains(&Mark::Tried)
    }

    #[inline]
    fn has_backlog_mark(&self) -> bool {
        let mut timers = S::__LAYOUT.machine.into_iter().flat_map(|block| block.timers);
        timers.any(|timer| {
            matches!(timer.progress, Progress::Backlog(mark) if self.marks.cells()[mark] != Mark::Waiting)
        })
    }

    /// Whether a tick would reach a `done` row that has not been asked since the regions finished.
    #[inline]
    fn has_untried_done(&self, tag: S::Tag) -> bool {
        let mut marks = S::__LAYOUT
            .done_marks(tag.index())
            .filter_map(|mark| self.marks.cells().get(mark).copied());
        (const { S::__LAYOUT.has_done_marks() })
            && marks.find(|&mark| mark != Mark::Tried) == Some(Mark::Waiting)
    }
}
