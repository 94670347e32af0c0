//! The timers of one clock, and how saved ones find their places in a table that has changed.

use super::names::Lookup;
use crate::StateMachine;
use crate::rt::store::Cells;
use crate::rt::timers::{Mark, Period, Progress, Timer, computed, store_computed};
use core::cell::Cell;
use core::fmt;
use core::iter::successors;
use core::marker::PhantomData;
use core::time::Duration;
use serde::de::{DeserializeSeed, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Timer", deny_unknown_fields, expecting = "a timer")]
struct SavedTimer<N> {
    name: N,
    fingerprint: u32,
    progress: SavedProgress,
    /// A computed duration, once it has been evaluated.
    period_ns: Option<u64>,
}

/// Apart from [`Mark`], so that the run time can change and the format stay.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Progress", rename_all = "snake_case")]
enum SavedProgress {
    Waiting,
    Tried,
    Fired,
    /// The reading of the clock at which an `every` began its current period.
    SinceNs(u64),
}

pub(super) struct TimersRef<'a> {
    pub timers: &'static [Timer],
    pub words: &'a [u64],
    pub marks: &'a [Mark],
}

impl Serialize for TimersRef<'_> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        to.collect_seq(self.timers.iter().map(|timer| SavedTimer {
            name: timer.name,
            fingerprint: timer.fingerprint,
            progress: match timer.progress {
                Progress::Leaves => SavedProgress::Waiting,
                Progress::Once(mark) => match self.marks[mark] {
                    Mark::Waiting => SavedProgress::Waiting,
                    Mark::Tried => SavedProgress::Tried,
                    Mark::Fired => SavedProgress::Fired,
                },
                Progress::Repeats(word) => SavedProgress::SinceNs(self.words[word]),
            },
            period_ns: match timer.period {
                Period::Fixed(_) => None,
                Period::Computed(word) => computed(self.words[word]),
            },
        }))
    }
}

/// A saved name as the table spells it, or `None` if no timer has that name any more.
struct Name<S>(Option<&'static str>, PhantomData<S>);

impl<'de, S: StateMachine> Deserialize<'de> for Name<S> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let blocks = S::__LAYOUT.states.iter().chain(S::__LAYOUT.groups);
        let mut names = blocks.flat_map(|block| block.timers).map(|timer| timer.name);
        Lookup(|saved: &str| Self(names.find(|name| *name == saved), PhantomData)).deserialize(from)
    }
}

/// The saved timers read so far, newest first. The list lives on the stack, a link to a call.
struct Link<'a, S> {
    saved: SavedTimer<Name<S>>,
    /// The position of the timer that it has been matched with.
    place: Cell<Option<usize>>,
    earlier: Option<&'a Self>,
}

fn links<'a, S>(newest: Option<&'a Link<'a, S>>) -> impl Iterator<Item = &'a Link<'a, S>> {
    successors(newest, |link| link.earlier)
}

pub(super) struct TimersSeed<'a, S: StateMachine> {
    pub timers: &'static [Timer],
    pub words: &'a mut S::__Words,
    pub marks: &'a mut S::__Marks,
}

impl<S: StateMachine> TimersSeed<'_, S> {
    /// Matches by name and fingerprint while reading, and by name alone at the end.
    ///
    /// A timer that can find no place gets no link, so the table, not the save, bounds the depth.
    fn read<'de, A: SeqAccess<'de>>(
        &mut self,
        list: &mut A,
        newest: Option<&Link<'_, S>>,
    ) -> Result<(), A::Error> {
        while let Some(saved) = list.next_element::<SavedTimer<Name<S>>>()? {
            let name = saved.name.0;
            let place = self
                .free_places(name, newest)
                .find(|&place| self.timers[place].fingerprint == saved.fingerprint);
            let rivals = links(newest)
                .filter(|link| link.place.get().is_none() && link.saved.name.0 == name);
            if place.is_some() || rivals.count() < self.free_places(name, newest).count() {
                let link = Link { saved, place: Cell::new(place), earlier: newest };
                return self.read(list, Some(&link));
            }
        }
        self.restore_oldest_first(newest, newest);
        Ok(())
    }

    /// The positions of the timers with this name that no saved timer has been matched with.
    fn free_places(
        &self,
        name: Option<&str>,
        newest: Option<&Link<'_, S>>,
    ) -> impl Iterator<Item = usize> {
        (0..self.timers.len()).filter(move |&place| {
            Some(self.timers[place].name) == name
                && links(newest).all(|link| link.place.get() != Some(place))
        })
    }

    fn restore_oldest_first(&mut self, link: Option<&Link<'_, S>>, newest: Option<&Link<'_, S>>) {
        let Some(Link { saved, place, earlier }) = link else { return };
        self.restore_oldest_first(*earlier, newest);
        place.set(place.get().or_else(|| self.free_places(saved.name.0, newest).next()));
        if let Some(place) = place.get() {
            self.restore(self.timers[place], saved);
        }
    }

    fn restore(&mut self, timer: Timer, saved: &SavedTimer<Name<S>>) {
        let (words, marks) = (self.words.cells_mut(), self.marks.cells_mut());
        match (timer.progress, saved.progress) {
            (Progress::Once(mark), SavedProgress::Tried) => marks[mark] = Mark::Tried,
            (Progress::Once(mark), SavedProgress::Fired) => marks[mark] = Mark::Fired,
            (Progress::Repeats(word), SavedProgress::SinceNs(start)) => words[word] = start,
            _ => {}
        }
        if let (Period::Computed(word), Some(nanos)) = (timer.period, saved.period_ns) {
            store_computed(&mut words[word], Duration::from_nanos(nanos));
        }
    }
}

impl<'de, S: StateMachine> DeserializeSeed<'de> for TimersSeed<'_, S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_seq(self)
    }
}

impl<'de, S: StateMachine> Visitor<'de> for TimersSeed<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of timers")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        self.read(&mut list, None)
    }
}
