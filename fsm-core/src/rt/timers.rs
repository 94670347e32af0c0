//! Clock arithmetic, in whole nanoseconds that saturate.

use core::time::Duration;

/// An `after` or an `every`, and where it keeps its progress.
#[derive(Clone, Copy, Debug)]
pub struct Timer {
    pub period: Period,
    pub progress: Progress,
    /// Its trigger, such as `after 5s`, with a literal in a standard form. Saves name it by this.
    pub name: &'static str,
    /// A hash of its guard and body, which tells timers of one name apart.
    pub fingerprint: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Period {
    Fixed(u64),
    /// The word that holds it; see [`computed`].
    Computed(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// An `after` that is sure to restart its own clock needs no record.
    Leaves,
    /// The mark of any other `after`.
    Once(usize),
    /// The word that holds the start of an `every`'s current period.
    Repeats(usize),
}

/// How far an `after` has come since its owner was entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Waiting,
    /// It has opened, and its guard or choice has declined so far.
    Tried,
    Fired,
}

impl Timer {
    /// The reading of its clock at which it next needs a tick.
    pub(crate) fn deadline(&self, words: &[u64], marks: &[Mark]) -> Option<u64> {
        let period = match self.period {
            Period::Fixed(nanos) => nanos,
            Period::Computed(word) => match computed(*words.get(word)?) {
                Some(nanos) => nanos,
                None => return Some(0),
            },
        };
        match self.progress {
            Progress::Leaves => Some(period),
            Progress::Once(mark) => (*marks.get(mark)? == Mark::Waiting).then_some(period),
            Progress::Repeats(word) => words.get(word)?.checked_add(period),
        }
    }
}

#[inline]
pub fn nanos(time: Duration) -> u64 {
    time.as_secs().saturating_mul(1_000_000_000).saturating_add(time.subsec_nanos().into())
}

#[inline]
pub fn duration(nanos: u64) -> Duration {
    if nanos == u64::MAX { Duration::MAX } else { Duration::from_nanos(nanos) }
}

#[inline]
pub fn advance(clock: &mut u64, dt: u64) {
    *clock = clock.saturating_add(dt);
}

/// Reads a computed period. It is stored plus one, so that zero means "not yet evaluated".
#[inline]
pub fn computed(word: u64) -> Option<u64> {
    word.checked_sub(1)
}

/// Stores a computed period, and gives it as it will be read.
#[inline]
pub fn store_computed(word: &mut u64, period: Duration) -> u64 {
    *word = nanos(period).saturating_add(1);
    *word - 1
}

/// If an `after` is open, the time that it carries into its target.
#[inline]
pub fn open(elapsed: u64, deadline: u64, dt: u64) -> Option<u64> {
    let overshoot = elapsed.checked_sub(deadline)?;
    Some(if overshoot <= dt { overshoot } else { 0 })
}

/// Like [`open`], for an `after` that may stay open for longer than one tick.
#[inline]
pub fn open_once(elapsed: u64, deadline: u64, dt: u64, mark: Mark) -> Option<u64> {
    match mark {
        Mark::Waiting => open(elapsed, deadline, dt),
        Mark::Tried => Some(0),
        Mark::Fired => None,
    }
}

/// Whether an `every` is due. Periods that a long tick has passed over are dropped, not made up.
#[inline]
pub fn due(elapsed: u64, period: u64, period_start: &mut u64) -> bool {
    let Some(late) = elapsed.saturating_sub(*period_start).checked_sub(period) else {
        return false;
    };
    let into_period = if late < period { late } else { late.checked_rem(period).unwrap_or(0) };
    *period_start = elapsed - into_period;
    true
}
