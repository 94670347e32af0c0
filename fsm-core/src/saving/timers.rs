//! The timers of one clock, and how saved timers are matched to those of a table that has changed.

use super::clocks::{CellsMut, ClockRef};
use super::saved_timer::{Candidates, SavedTimer, TimerSeed, handle};
use super::version::Version;
use crate::rt::timers::Timer;
use core::cell::Cell;
use core::fmt;
use core::iter::successors;
use serde::de::{SeqAccess, Visitor};
use serde::{Serialize, Serializer};

pub(super) struct TimersRef<'a>(pub ClockRef<'a>);

impl Serialize for TimersRef<'_> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let ClockRef { block, words, marks, version } = self.0;
        to.collect_seq(block.timers.iter().map(|it| SavedTimer::of(it, words, marks, version)))
    }
}

/// The ways that a saved timer can match one of the table, from the best to the worst.
#[derive(Clone, Copy)]
enum Likeness {
    /// They have the same handle, or they have none and are the same row.
    Identity,
    /// They have the same trigger, guard and body.
    Row,
    Trigger,
}

impl Likeness {
    fn holds(self, saved: &SavedTimer, timer: &Timer) -> bool {
        match (self, handle(timer)) {
            (Self::Identity, Some(name)) => saved.handle == Some(name),
            (Self::Identity, None) => !saved.was_named() && Self::Row.holds(saved, timer),
            (Self::Row, _) => {
                saved.fingerprint == timer.fingerprint && Self::Trigger.holds(saved, timer)
            }
            (Self::Trigger, _) => saved.name == Some(timer.name),
        }
    }
}

/// A linked list of the saved timers read so far, newest first.
///
/// There is no heap, so each link lives in the stack frame of one call to [`TimersSeed::read`].
struct Link<'a> {
    saved: SavedTimer,
    /// The position of the candidate that it has been matched with.
    place: Cell<Option<usize>>,
    earlier: Option<&'a Self>,
}

fn links<'a>(newest: Option<&'a Link<'a>>) -> impl Iterator<Item = &'a Link<'a>> {
    successors(newest, |link| link.earlier)
}

pub(super) struct TimersSeed<'a> {
    pub candidates: Candidates,
    pub version: Version,
    /// Where the candidates of each kind are restored.
    pub own: CellsMut<'a>,
    pub moved: CellsMut<'a>,
}

impl TimersSeed<'_> {
    /// Makes the best matches while reading, and the others at the end.
    ///
    /// A saved timer that cannot match any timer is dropped at once. So the depth of the recursion
    /// is limited by the number of timers in the table, however long the save is.
    fn read<'de, A: SeqAccess<'de>>(
        &mut self,
        list: &mut A,
        newest: Option<&Link<'_>>,
    ) -> Result<(), A::Error> {
        let (candidates, version) = (self.candidates, self.version);
        while let Some(saved) = list.next_element_seed(TimerSeed::new(candidates, version))? {
            let place = self.free_place(Likeness::Identity, &saved, newest);
            if place.is_some() || self.may_match_later(&saved, newest) {
                let link = Link { saved, place: Cell::new(place), earlier: newest };
                return self.read(list, Some(&link));
            }
        }
        self.match_oldest_first(Likeness::Row, newest, newest);
        self.match_oldest_first(Likeness::Trigger, newest, newest);
        self.restore(newest);
        Ok(())
    }

    /// Whether more candidates are like this timer than earlier timers are waiting for.
    fn may_match_later(&self, saved: &SavedTimer, newest: Option<&Link<'_>>) -> bool {
        [Likeness::Row, Likeness::Trigger].into_iter().any(|likeness| {
            let alike = || self.candidates.iter().filter(|timer| likeness.holds(saved, timer));
            let Some(timer) = alike().next() else { return false };
            let rivals = links(newest)
                .filter(|link| link.place.get().is_none() && likeness.holds(&link.saved, timer));
            rivals.count() < alike().count()
        })
    }

    /// The position of the first candidate that is like this timer, and has not been matched.
    fn free_place(
        &self,
        likeness: Likeness,
        saved: &SavedTimer,
        newest: Option<&Link<'_>>,
    ) -> Option<usize> {
        self.candidates.iter().enumerate().position(|(place, timer)| {
            likeness.holds(saved, timer)
                && links(newest).all(|link| link.place.get() != Some(place))
        })
    }

    fn match_oldest_first(
        &self,
        likeness: Likeness,
        link: Option<&Link<'_>>,
        newest: Option<&Link<'_>>,
    ) {
        let Some(Link { saved, place, earlier }) = link else { return };
        self.match_oldest_first(likeness, *earlier, newest);
        place.set(place.get().or_else(|| self.free_place(likeness, saved, newest)));
    }

    fn restore(&mut self, newest: Option<&Link<'_>>) {
        let Candidates { own, moved } = self.candidates;
        for Link { saved, place, .. } in links(newest) {
            match place.get() {
                Some(place) if place < own.len() => saved.restore(&own[place], self.own.reborrow()),
                Some(place) => saved.restore(&moved[place - own.len()], self.moved.reborrow()),
                None => {}
            }
        }
    }
}

impl<'de> Visitor<'de> for &mut TimersSeed<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of timers")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        self.read(&mut list, None)
    }
}
