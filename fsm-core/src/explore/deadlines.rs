//! Finds the next deadline behind one that stays due, which `next_deadline` does not give.

use crate::rt::store::{Cells, RegionVisitor, Store};
use crate::rt::timers::duration;
use crate::{Machine, StateMachine, Tag};
use std::cell::Cell;
use std::time::Duration;

/// The time until the first timer that is not yet due, in regions too.
pub(super) fn first_deadline_ahead<S: StateMachine>(machine: &mut Machine<S>) -> Option<Duration> {
    let first = Cell::new(None);
    FirstAhead(&first).visit(machine);
    first.get().map(duration)
}

#[derive(Clone, Copy)]
struct FirstAhead<'a>(&'a Cell<Option<u64>>);

impl RegionVisitor for FirstAhead<'_> {
    fn visit<S: StateMachine>(self, machine: &mut Machine<S>) {
        let Store { state: Some(state), words, marks, .. } = &mut machine.store else { return };
        if S::__is_terminal(state.__tag()) {
            return;
        }
        state.__visit_regions(self);
        let (words, marks) = (words.cells(), marks.cells());
        for block in S::__LAYOUT.blocks_of(state.__tag().index()) {
            let Some(now) = block.clock().map(|word| words[word]) else { continue };
            let deadlines = block.timers.iter().filter_map(|timer| timer.deadline(words, marks));
            let ahead = deadlines.filter(|&deadline| deadline > now).map(|deadline| deadline - now);
            self.0.set(ahead.chain(self.0.get()).min());
        }
    }
}
