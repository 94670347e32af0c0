//! Clock arithmetic, in whole nanoseconds that saturate.

use core::time::Duration;

/// An `after` or an `every`, or something else that waits for a tick, and where it keeps its progress.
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
    /// A timer with a name, which user code can restart and cancel.
    Named {
        name: &'static str,
        /// This word holds the clock's reading when it last started. The next holds its period if
        /// that is computed or was given to `restart_with`: see [`computed`].
        word: usize,
        mark: usize,
    },
    /// The mark of a `done` row, if some `done` of its state has a guard or can be put off.
    ///
    /// It `fires_once` if it has no guard and may stay, so that it fires just as the regions finish.
    Done { mark: usize, fires_once: bool },
    /// The mark that says whether the last call left work undone, which is then `Tried`.
    /// It is `Firing` from the moment that work is put off until that call ends.
    Backlog(usize),
}

/// How far an `after` has come since its owner was entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Waiting,
    /// It has opened, and its guard or choice has declined so far.
    Tried,
    Fired,
    /// A named timer's own row is running. It stays due until the row ends, and a `restart` or
    /// `cancel` in the row replaces this mark, so that the end of the row leaves it alone.
    Firing,
    /// A named timer that was cancelled, or whose duration is `None`.
    Off,
}

impl Mark {
    /// Ends the row of a named timer, unless that row has restarted or cancelled it.
    #[inline]
    pub fn finish(&mut self, outcome: Self) {
        if *self == Self::Firing {
            *self = outcome;
        }
    }

    #[inline]
    pub(crate) fn is_waiting(self) -> bool {
        matches!(self, Self::Waiting | Self::Firing)
    }
}

/// Whether a tick has its time still to add to the clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clocks {
    Behind,
    /// A region's are advanced by the outermost machine, before any row runs.
    Advanced,
}

impl Clocks {
    #[inline(always)]
    pub fn advance(self, clock: &mut u64, dt: Duration) {
        if self == Self::Behind {
            advance(clock, nanos(dt));
        }
    }
}

impl Timer {
    /// The reading of its clock at which it next needs a tick. That is zero while its period is unknown.
    #[inline]
    pub(crate) fn deadline(&self, words: &[u64], marks: &[Mark]) -> Option<u64> {
        let period = match self.period {
            Period::Fixed(nanos) => Some(nanos),
            Period::Computed(word) => computed(*words.get(word)?),
        };
        let after =
            |start: u64, period: Option<u64>| period.map_or(Some(0), |it| start.checked_add(it));
        match self.progress {
            Progress::Leaves => after(0, period),
            Progress::Once(mark) if period.is_some() && !marks.get(mark)?.is_waiting() => None,
            Progress::Once(_) => after(0, period),
            Progress::Repeats(word) => after(*words.get(word)?, period),
            Progress::Named { word, mark, .. } if marks.get(mark)?.is_waiting() => {
                after(*words.get(word)?, computed(*words.get(word + 1)?).or(period))
            }
            Progress::Named { .. } | Progress::Done { .. } | Progress::Backlog(_) => None,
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

/// The sooner of two deadlines. In a plain loop this compiles to far less than `Iterator::min` does.
#[inline]
pub(crate) fn sooner(one: Option<u64>, other: Option<u64>) -> Option<u64> {
    one.or(other).map(|_| one.unwrap_or(u64::MAX).min(other.unwrap_or(u64::MAX)))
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
        Mark::Waiting | Mark::Firing => open(elapsed, deadline, dt),
        Mark::Tried => Some(0),
        Mark::Fired | Mark::Off => None,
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

/// Stores what the duration of a named timer has evaluated to, and gives it as it will be read.
#[inline]
pub fn store_optional(word: &mut u64, mark: &mut Mark, period: Option<Duration>) -> Option<u64> {
    if period.is_none() {
        *mark = Mark::Off;
    }
    Some(store_computed(word, period?))
}

/// Like [`due`], giving how long ago the period ended if that was within this tick.
#[inline]
pub fn due_since(elapsed: u64, period: u64, dt: u64, period_start: &mut u64) -> Option<u64> {
    if due(elapsed, period, period_start) { open(elapsed, *period_start, dt) } else { None }
}

/// Like [`open_once`], for a named `after`. If that is open, its row has now begun.
#[inline]
pub fn open_named(elapsed: u64, deadline: u64, dt: u64, mark: &mut Mark) -> Option<u64> {
    open_once(elapsed, deadline, dt, *mark).inspect(|_| *mark = Mark::Firing)
}

/// What the duration of a named timer may be.
#[diagnostic::on_unimplemented(
    message = "a named timer runs for a `Duration` or an `Option<Duration>`, and this is a `{Self}`",
    label = "write a literal such as `5s`, or an expression of one of those types"
)]
pub trait OptionalDuration: Into<Option<Duration>> {}

#[diagnostic::do_not_recommend]
impl OptionalDuration for Duration {}
#[diagnostic::do_not_recommend]
impl OptionalDuration for Option<Duration> {}

#[inline]
pub fn optional_duration(duration: impl OptionalDuration) -> Option<Duration> {
    duration.into()
}
