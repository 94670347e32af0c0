//! The timers of one clock, and how saved timers are matched to those of a table that has changed.

use super::saved_timer::{LoadedTimer, SavedProgress, SavedTimer, TimerSeed};
use crate::rt::timers::{Mark, Period, Progress, Timer, computed, store_computed};
use core::cell::Cell;
use core::fmt;
use core::iter::successors;
use core::time::Duration;
use serde::de::{DeserializeSeed, SeqAccess, Visitor};
use serde::{Deserializer, Serialize, Serializer};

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
                Progress::Leaves
                | Progress::Named { .. }
                | Progress::Done(_)
                | Progress::Backlog(_) => SavedProgress::Waiting,
                Progress::Once(mark) => match self.marks[mark] {
                    Mark::Waiting | Mark::Firing => SavedProgress::Waiting,
                    Mark::Tried => SavedProgress::Tried,
                    Mark::Fired | Mark::Off => SavedProgress::Fired,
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

/// A linked list of the saved timers read so far, newest first.
///
/// There is no heap, so each link lives in the stack frame of one call to [`TimersSeed::read`].
struct Link<'a> {
    saved: LoadedTimer,
    /// The position of the timer that it has been matched with.
    place: Cell<Option<usize>>,
    earlier: Option<&'a Self>,
}

fn links<'a>(newest: Option<&'a Link<'a>>) -> impl Iterator<Item = &'a Link<'a>> {
    successors(newest, |link| link.earlier)
}

pub(super) struct TimersSeed<'a> {
    pub timers: &'static [Timer],
    pub words: &'a mut [u64],
    pub marks: &'a mut [Mark],
}

impl TimersSeed<'_> {
    /// Matches by name and fingerprint while reading, and by name alone at the end.
    ///
    /// A saved timer that cannot match any timer is dropped at once. So the depth of the recursion
    /// is limited by the number of timers in the table, however long the save is.
    fn read<'de, A: SeqAccess<'de>>(
        &mut self,
        list: &mut A,
        newest: Option<&Link<'_>>,
    ) -> Result<(), A::Error> {
        while let Some(saved) = list.next_element_seed(TimerSeed(self.timers))? {
            let name = saved.name;
            let place = self
                .free_places(name, newest)
                .find(|&place| self.timers[place].fingerprint == saved.fingerprint);
            let unmatched =
                links(newest).filter(|link| link.place.get().is_none() && link.saved.name == name);
            if place.is_some() || unmatched.count() < self.free_places(name, newest).count() {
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
        newest: Option<&Link<'_>>,
    ) -> impl Iterator<Item = usize> {
        (0..self.timers.len()).filter(move |&place| {
            Some(self.timers[place].name) == name
                && links(newest).all(|link| link.place.get() != Some(place))
        })
    }

    /// Restores each timer in the list. One with no match yet takes the first free timer of its name.
    fn restore_oldest_first(&mut self, link: Option<&Link<'_>>, newest: Option<&Link<'_>>) {
        let Some(Link { saved, place, earlier }) = link else { return };
        self.restore_oldest_first(*earlier, newest);
        place.set(place.get().or_else(|| self.free_places(saved.name, newest).next()));
        if let Some(place) = place.get() {
            self.restore(self.timers[place], saved);
        }
    }

    fn restore(&mut self, timer: Timer, saved: &LoadedTimer) {
        let (words, marks) = (&mut *self.words, &mut *self.marks);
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

impl<'de> DeserializeSeed<'de> for TimersSeed<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for TimersSeed<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of timers")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        self.read(&mut list, None)
    }
}
