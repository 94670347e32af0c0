//! One timer in a save.

use super::clocks::CellsMut;
use super::names::{Lookup, OptionalLookup};
use super::record::{Record, Shape};
use super::version::Version;
use crate::rt::timers::{Mark, Period, Progress, Timer, computed, store_computed};
use core::time::Duration;
use serde::de::DeserializeSeed;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const TIMER_1: Shape = Shape {
    name: "Timer",
    expecting: "a timer",
    fields: &["name", "fingerprint", "progress", "period_ns"],
    required: 3,
};

const TIMER_2: Shape = Shape {
    fields: &["name", "fingerprint", "progress", "period_ns", "handle", "started_ns"],
    ..TIMER_1
};

/// Once it has been read, its `name` and `handle` are `None` if no candidate has them.
pub(super) struct SavedTimer {
    version: Version,
    pub name: Option<&'static str>,
    pub fingerprint: u32,
    progress: SavedProgress,
    /// A computed duration once it has been evaluated, or one that was given to `restart_with`.
    period_ns: Option<u64>,
    /// The name of a named timer.
    pub handle: Option<&'static str>,
    /// The reading of the clock at which a named timer last started.
    started_ns: Option<u64>,
}

/// This is a separate type from the run time's `Mark`, so that `Mark` can change without changing
/// the format.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Progress", rename_all = "snake_case")]
enum SavedProgress {
    Waiting,
    Tried,
    Fired,
    /// The reading of the clock at which an unnamed `every` began its current period.
    SinceNs(u64),
    Off,
}

impl From<Mark> for SavedProgress {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Waiting | Mark::Firing => Self::Waiting,
            Mark::Tried => Self::Tried,
            Mark::Fired => Self::Fired,
            Mark::Off => Self::Off,
        }
    }
}

pub(super) fn handle(timer: &Timer) -> Option<&'static str> {
    match timer.progress {
        Progress::Named { name, .. } => Some(name),
        _ => None,
    }
}

fn period_word(timer: &Timer) -> Option<usize> {
    match (timer.progress, timer.period) {
        (Progress::Named { word, .. }, _) => Some(word + 1),
        (_, Period::Computed(word)) => Some(word),
        (_, Period::Fixed(_)) => None,
    }
}

impl SavedTimer {
    pub fn of(timer: &Timer, words: &[u64], marks: &[Mark], version: Version) -> Self {
        let (progress, started_ns) = match timer.progress {
            Progress::Leaves => (SavedProgress::Waiting, None),
            Progress::Once(mark) | Progress::Done { mark, .. } => (marks[mark].into(), None),
            Progress::Repeats(word) => (SavedProgress::SinceNs(words[word]), None),
            Progress::Named { word, mark, .. } => (marks[mark].into(), Some(words[word])),
            Progress::Backlog(mark) if marks[mark] == Mark::Waiting => {
                (SavedProgress::Waiting, None)
            }
            Progress::Backlog(_) => (SavedProgress::Tried, None),
        };
        Self {
            version,
            name: Some(timer.name),
            fingerprint: timer.fingerprint,
            progress,
            period_ns: period_word(timer).and_then(|word| computed(words[word])),
            handle: handle(timer),
            started_ns,
        }
    }

    pub fn was_named(&self) -> bool {
        self.started_ns.is_some()
    }

    /// Gives a timer of the table as much of this one's progress as it can hold.
    pub fn restore(&self, timer: &Timer, CellsMut { words, marks }: CellsMut) {
        let (saved_mark, start) = match self.progress {
            SavedProgress::Waiting => (Mark::Waiting, self.started_ns),
            SavedProgress::Tried => (Mark::Tried, self.started_ns),
            SavedProgress::Fired => (Mark::Fired, self.started_ns),
            SavedProgress::Off => (Mark::Off, self.started_ns),
            SavedProgress::SinceNs(start) => (Mark::Waiting, Some(start)),
        };
        let is_off = saved_mark == Mark::Off;
        match timer.progress {
            Progress::Leaves => {}
            Progress::Once(mark) | Progress::Done { mark, .. } => {
                marks[mark] = if is_off { Mark::Fired } else { saved_mark };
            }
            Progress::Backlog(mark) if saved_mark == Mark::Tried => marks[mark] = Mark::Tried,
            Progress::Backlog(_) => {}
            Progress::Repeats(word) => words[word] = start.unwrap_or(0),
            Progress::Named { word, mark, .. } => {
                // An `after` that has fired and has since become an `every` must run again.
                let repeats = timer.name.starts_with("every");
                marks[mark] = if repeats && !is_off { Mark::Waiting } else { saved_mark };
                words[word] = start.unwrap_or(0);
            }
        }
        if let (Some(word), Some(nanos)) = (period_word(timer), self.period_ns) {
            store_computed(&mut words[word], Duration::from_nanos(nanos));
        }
    }

    fn shape(&self) -> &'static Shape {
        match self.version {
            Version::One => &TIMER_1,
            Version::Two => &TIMER_2,
        }
    }
}

impl Serialize for SavedTimer {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let mut timer = to.serialize_struct(self.shape().name, self.shape().fields.len())?;
        timer.serialize_field("name", self.name.unwrap_or_default())?;
        timer.serialize_field("fingerprint", &self.fingerprint)?;
        timer.serialize_field("progress", &self.progress)?;
        timer.serialize_field("period_ns", &self.period_ns)?;
        if let Version::Two = self.version {
            timer.serialize_field("handle", &self.handle)?;
            timer.serialize_field("started_ns", &self.started_ns)?;
        }
        timer.end()
    }
}

/// The timers of the table that those of one saved clock may be matched with.
#[derive(Clone, Copy)]
pub(super) struct Candidates {
    pub own: &'static [Timer],
    /// For the state's clock, the enum's timers: see `moved_timers`.
    pub moved: &'static [Timer],
}

impl Candidates {
    pub fn iter(self) -> impl Iterator<Item = &'static Timer> {
        self.own.iter().chain(self.moved)
    }
}

/// Reads a timer, and looks its names up among the candidates.
pub(super) struct TimerSeed {
    candidates: Candidates,
    timer: SavedTimer,
}

impl TimerSeed {
    pub fn new(candidates: Candidates, version: Version) -> Self {
        let timer = SavedTimer {
            version,
            name: None,
            fingerprint: 0,
            progress: SavedProgress::Waiting,
            period_ns: None,
            handle: None,
            started_ns: None,
        };
        Self { candidates, timer }
    }
}

impl<'de> DeserializeSeed<'de> for TimerSeed {
    type Value = SavedTimer;

    fn deserialize<D: Deserializer<'de>>(mut self, from: D) -> Result<SavedTimer, D::Error> {
        self.read(from)?;
        Ok(self.timer)
    }
}

impl<'de> Record<'de> for TimerSeed {
    fn shape(&self) -> &'static Shape {
        self.timer.shape()
    }

    fn read_field<D: Deserializer<'de>>(&mut self, field: usize, from: D) -> Result<(), D::Error> {
        let (timer, candidates) = (&mut self.timer, self.candidates);
        let name = |saved: &str| candidates.iter().map(|it| it.name).find(|it| *it == saved);
        let named = |saved: &str| candidates.iter().filter_map(handle).find(|it| *it == saved);
        match field {
            0 => timer.name = Lookup(name).deserialize(from)?,
            1 => timer.fingerprint = Deserialize::deserialize(from)?,
            2 => timer.progress = Deserialize::deserialize(from)?,
            3 => timer.period_ns = Deserialize::deserialize(from)?,
            4 => timer.handle = from.deserialize_option(OptionalLookup(named))?,
            _ => timer.started_ns = Deserialize::deserialize(from)?,
        }
        Ok(())
    }
}
