//! This module decides how an agent remembers what its timers have done.
//!
//! A timer that stays must fire only once, and one whose `if` has declined must not hold up an
//! `advance`. The derive keeps a byte for each. An agent has no bytes to spare, so in a state with
//! such timers it gives up the top bits of its clock, and this module shares those out.
//!
//! Timers that stay, have no `if`, and are listed from soonest to latest can only fire in that
//! order. They share one counter, so an animation of hundreds of frames fits.

use super::model::{Model, Trigger, Version};
use super::prelude::*;
use crate::rt::timers::Mark;
use fsm_graph::RowOrder;

const MARK_BITS: u32 = 12;
pub(super) const CLOCK_BITS: u32 = u64::BITS - MARK_BITS;
/// Where a clock that shares its word with marks saturates.
pub(super) const MAX_MARKED_CLOCK: u64 = (1 << CLOCK_BITS) - 1;
pub(super) const MAX_MARKED_DAYS: u64 = MAX_MARKED_CLOCK / 1_000_000_000 / 86_400;

/// The marks of all the timers of an agent's state. Entering a state zeroes them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks(pub(super) u16);

/// The bits of [`Marks`] that hold one timer's mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Field {
    shift: u8,
    has_condition: bool,
    mask: u16,
    /// The count from which the timer has fired. With a condition, a count of one means tried.
    fired_at: u16,
}

/// Numbers the ways in which one state has shared out the marks, so that an agent can tell when its
/// own are from before a reload. It is never zero. The numbers come round again, so an agent that is
/// not ticked through seven such changes may skip or repeat a timer in that one visit to the state.
#[derive(Clone, Copy)]
pub(super) struct Layout(pub(super) u32);

impl Layout {
    pub(super) const FIRST: Self = Self(1);
    pub(super) const LAST: Self = Self(0b111);

    pub(super) fn after_change(self, old: &[Timer], new: &[Timer]) -> Self {
        if marked(old).eq(marked(new)) { self } else { Self(self.0 % Self::LAST.0 + 1) }
    }
}

/// The time and the field of each timer that has a mark.
pub(super) fn marked(timers: &[Timer]) -> impl Iterator<Item = (u64, Field)> {
    timers.iter().filter_map(|timer| Some((timer.opens_at, timer.field()?)))
}

impl Field {
    /// The field of the timer that follows on the same counter.
    pub(super) fn next_frame(self) -> Self {
        Self { fired_at: self.fired_at + 1, ..self }
    }
}

impl Marks {
    /// The marks if every timer that is due has been tried, and has fired if it stays.
    #[cold]
    pub(super) fn up_to(clock: u64, timers: &[Timer]) -> Self {
        let due = marked(timers).filter(|&(opens_at, _)| opens_at <= clock);
        due.fold(Self::default(), |marks, (_, it)| {
            marks.with(it, Mark::Tried).with(it, Mark::Fired)
        })
    }

    #[inline]
    fn count(self, field: Field) -> u16 {
        (self.0 >> field.shift) & field.mask
    }

    /// Zero if this timer has not fired. Otherwise, how many of its counter's have, from it on.
    #[inline]
    pub(super) fn fired_from(self, field: Field) -> u16 {
        (self.count(field) + 1).saturating_sub(field.fired_at)
    }

    #[inline]
    pub(super) fn get(self, field: Field) -> Mark {
        match self.count(field) {
            count if count >= field.fired_at => Mark::Fired,
            1 if field.has_condition => Mark::Tried,
            _ => Mark::Waiting,
        }
    }

    /// Notes that a timer is tried or has fired, if its field can say so.
    #[inline]
    #[must_use]
    pub(super) fn with(self, field: Field, mark: Mark) -> Self {
        let count = match mark {
            Mark::Fired if field.fired_at <= field.mask => field.fired_at,
            Mark::Tried if field.has_condition => 1,
            _ => return self,
        };
        Self(self.0 & !(field.mask << field.shift) | (count << field.shift))
    }
}

/// An `after` that applies in some state.
#[derive(Clone, Copy)]
pub(super) struct Timer {
    /// Its position in the model's transitions.
    pub(super) transition: usize,
    pub(super) opens_at: u64,
    pub(super) progress: Progress,
}

#[derive(Clone, Copy)]
pub(super) enum Progress {
    /// It leaves as soon as it is tried, so there is nothing to remember.
    Leaves,
    /// It has a condition and no mark, as in version 1. It counts as tried once it is open.
    Inferred,
    Marked(Field),
}

impl Timer {
    /// Its mark between two ticks.
    #[inline]
    pub(super) fn mark(&self, clock: u64, marks: Marks) -> Mark {
        match self.progress {
            Progress::Inferred if clock >= self.opens_at => Mark::Tried,
            Progress::Leaves | Progress::Inferred => Mark::Waiting,
            Progress::Marked(field) => marks.get(field),
        }
    }

    #[inline]
    pub(super) fn field(&self) -> Option<Field> {
        match self.progress {
            Progress::Marked(field) => Some(field),
            Progress::Leaves | Progress::Inferred => None,
        }
    }
}

/// The transition that does not fit, in a state that has timers that stay.
pub(super) enum Overflow {
    TooMany(usize),
    TooLong(usize),
}

/// What the sharing out of marks needs to know of an `after`.
#[derive(Clone, Copy)]
pub(super) struct After {
    /// The number by which a [`Timer`] or an [`Overflow`] names it.
    pub(super) transition: usize,
    pub(super) opens_at: u64,
    pub(super) stays: bool,
    pub(super) has_condition: bool,
    /// Whether it fires whenever it is tried.
    pub(super) is_certain: bool,
}

/// The timers of a state, in the order that a tick tries them.
pub(super) fn timers_of(model: &Model, state: usize) -> Result<Vec<Timer>, Overflow> {
    let afters =
        model.transitions_in(state, RowOrder::OutsideIn).filter_map(|(transition, entry)| {
            let Trigger::After(opens_at) = entry.trigger else { return None };
            let has_condition = entry.condition.is_some();
            let is_certain = match model.version {
                Version::One => !has_condition,
                Version::Two => entry.is_certain(),
            };
            Some(After {
                transition,
                opens_at,
                stays: model.stays(entry),
                has_condition,
                is_certain,
            })
        });
    match model.version {
        Version::One => Ok(afters.map(unmarked).collect()),
        Version::Two => share_out(&afters.collect::<Vec<_>>()),
    }
}

fn unmarked(After { transition, opens_at, is_certain, .. }: After) -> Timer {
    let progress = if is_certain { Progress::Leaves } else { Progress::Inferred };
    Timer { transition, opens_at, progress }
}

/// Gives marks to the timers of one state.
pub(super) fn share_out(afters: &[After]) -> Result<Vec<Timer>, Overflow> {
    let mut timers: Vec<_> = afters.iter().copied().map(unmarked).collect();
    let mut bits = FreeBits::default();
    // Each run is some timers that stay and can only fire in order, by their place in `timers`.
    let mut runs: Vec<Vec<usize>> = Vec::new();
    for (place, &After { transition, opens_at, stays, has_condition, .. }) in
        afters.iter().enumerate()
    {
        let is_sooner = |run: &&mut Vec<usize>| timers[run[run.len() - 1]].opens_at <= opens_at;
        if !stays {
            continue;
        } else if has_condition {
            let field = bits.take(2, true).ok_or(Overflow::TooMany(transition))?;
            timers[place].progress = Progress::Marked(field);
        } else if let Some(run) = runs.iter_mut().find(is_sooner) {
            run.push(place);
        } else if runs.len() < MARK_BITS as usize {
            runs.push(std::vec![place]);
        } else {
            return Err(Overflow::TooMany(transition));
        }
    }
    for run in runs {
        let last = timers[run[run.len() - 1]].transition;
        let field = bits.take(run.len().ilog2() + 1, false).ok_or(Overflow::TooMany(last))?;
        for (place, fired_at) in run.into_iter().zip(1..) {
            timers[place].progress = Progress::Marked(Field { fired_at, ..field });
        }
    }

    if let Some(long) = timers.iter().find(|timer| timer.opens_at > MAX_MARKED_CLOCK) {
        return if bits.taken == 0 { Ok(timers) } else { Err(Overflow::TooLong(long.transition)) };
    }
    // These can do without a mark, so they get what is left.
    for timer in timers.iter_mut().filter(|timer| matches!(timer.progress, Progress::Inferred)) {
        timer.progress = bits.take(1, true).map_or(Progress::Inferred, Progress::Marked);
    }
    Ok(timers)
}

#[derive(Default)]
struct FreeBits {
    taken: u32,
}

impl FreeBits {
    fn take(&mut self, width: u32, has_condition: bool) -> Option<Field> {
        let shift = self.taken as u8;
        self.taken = Some(self.taken + width).filter(|&taken| taken <= MARK_BITS)?;
        Some(Field { shift, has_condition, mask: (1 << width) - 1, fired_at: 2 })
    }
}
