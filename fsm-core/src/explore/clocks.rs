//! Erases the time that nothing can observe, so that situations which differ only in that are one.
//!
//! A timer observes only how far it is from its deadline. User code observes a clock by reading
//! `elapsed`, which the watcher notes. The result is a key to compare, and is never run.

use super::watch::ClocksRead;
use crate::rt::layout::{Block, ClockOf};
use crate::rt::store::{Cells, Memory, RegionVisitor, Store};
use crate::rt::timers::{Mark, Period, Progress, Timer, computed};
use crate::{Machine, StateMachine, Tag};
use std::any::TypeId;
use std::mem::take;

/// Whether a machine of this type can have a clock, itself or in a region.
pub(super) const fn may_have_clocks<S: StateMachine>() -> bool {
    S::__Words::LEN > 0 || !S::__REGION_TABLES.is_empty()
}

/// Turns the outermost machine into its key.
pub(super) fn erase_unobserved_time<S: StateMachine>(machine: &mut Machine<S>, read: &ClocksRead) {
    // No row runs in a terminal state. A region may still run hooks there, when it is left.
    let has_ended = machine.store.state.as_ref().is_some_and(|it| S::__is_terminal(it.__tag()));
    Eraser { read, has_ended }.visit(machine);
}

#[derive(Clone, Copy)]
struct Eraser<'a> {
    read: &'a ClocksRead,
    has_ended: bool,
}

impl RegionVisitor for Eraser<'_> {
    fn visit<S: StateMachine>(self, machine: &mut Machine<S>) {
        let Store { state, words, marks, history, stack, .. } = &mut machine.store;
        if let Some(state) = state {
            self.erase_state(state, words.cells_mut(), marks.cells_mut());
        }
        let inactive = history.cells_mut().iter_mut().chain(stack.cells_mut()).flatten();
        for Memory { state, words, marks } in inactive {
            self.erase_state(state, words.cells_mut(), marks.cells_mut());
        }
    }
}

impl Eraser<'_> {
    fn erase_state<S: StateMachine>(self, state: &mut S, words: &mut [u64], marks: &mut [Mark]) {
        state.__visit_regions(self);
        if words.is_empty() {
            return;
        }
        let (layout, index) = (S::__LAYOUT, state.__tag().index());
        let is_read = |owner| self.read.contains(&(TypeId::of::<S::Tag>(), owner));
        let is_state_read = is_read(ClockOf::State(index)) || is_read(ClockOf::AnyState);
        self.erase_block(&layout.states[index], is_state_read, words, marks);
        for group in layout.groups_of(index) {
            self.erase_block(&layout.groups[group], is_read(ClockOf::Group(group)), words, marks);
        }
        if let Some(block) = layout.machine {
            self.erase_block(block, false, words, marks);
        }
    }

    fn erase_block(self, block: &Block, is_read: bool, words: &mut [u64], marks: &mut [Mark]) {
        let Some(clock) = block.clock() else { return };
        let now = words[clock];
        if self.has_ended {
            words[clock..block.end.word].fill(0);
            for timer in block.timers {
                if let Progress::Once(mark) | Progress::Named { mark, .. } = timer.progress {
                    marks[mark] = Mark::Off;
                }
            }
        } else {
            let seen = block.timers.iter().map(|timer| erase_timer(timer, now, words, marks)).max();
            words[clock] = seen.unwrap_or(0);
        }
        if is_read {
            words[clock] = now;
        }
    }
}

/// Replaces a timer's start with its age, and gives as much of the clock as it still depends on.
fn erase_timer(timer: &Timer, now: u64, words: &mut [u64], marks: &mut [Mark]) -> u64 {
    let period = match timer.period {
        Period::Fixed(nanos) => Some(nanos),
        Period::Computed(word) => computed(words[word]),
    };
    match timer.progress {
        Progress::Once(mark) if !marks[mark].is_waiting() => {
            if let Period::Computed(word) = timer.period {
                words[word] = 0;
            }
        }
        Progress::Leaves | Progress::Once(_) => return age_of_after(now, period),
        Progress::Repeats(word) => {
            words[word] = age_of_every(now.saturating_sub(words[word]), period);
        }
        Progress::Named { word, mark, .. } => {
            // The next word holds a period that replaces the row's.
            let period = computed(take(&mut words[word + 1])).or(period);
            let age = now.saturating_sub(take(&mut words[word]));
            if marks[mark].is_waiting() {
                let repeats = timer.name.starts_with("every");
                words[word] = if repeats { age_of_every } else { age_of_after }(age, period);
                words[word + 1] = period.map_or(0, |period| period.saturating_add(1));
            } else if marks[mark] == Mark::Fired {
                marks[mark] = Mark::Off;
            }
        }
        Progress::Done { .. } | Progress::Backlog(_) => {}
    }
    0
}

/// An `after` that is overdue carries no time into its target, however late it is.
fn age_of_after(age: u64, period: Option<u64>) -> u64 {
    period.map_or(age, |period| age.min(period.saturating_add(1)))
}

/// An `every` that is overdue keeps its phase, and drops the periods that it has missed.
fn age_of_every(age: u64, period: Option<u64>) -> u64 {
    match period {
        Some(period) if age >= period => period + (age - period).checked_rem(period).unwrap_or(0),
        Some(_) | None => age,
    }
}
