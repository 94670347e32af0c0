//! What a recorder holds: the types of machine, the machines, and their steps.

use super::tally::Tally;
use super::timeline::{Entry, Timeline};
use super::track::{Presence, Track};
use crate::Table;
use std::any::TypeId;
use std::boxed::Box;
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::time::Duration;
use std::vec::Vec;

/// A step without its type.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub(super) source: usize,
    pub(super) target: usize,
    pub(super) row: Option<usize>,
    pub(super) transitioned: bool,
}

pub(super) struct Journal {
    pub(super) families: Vec<Family>,
    pub(super) timeline: Timeline,
    /// The clock, in nanoseconds.
    pub(super) now: u64,
    /// Counts calls, which dates machines even if the clock stands still.
    calls: u64,
    track_bytes: usize,
    track_limit: usize,
}

/// The machines of one type.
pub(super) struct Family {
    /// `None` while the type is known only as a region of another.
    pub(super) id: Option<TypeId>,
    pub(super) table: &'static Table,
    pub(super) totals: Tally,
    pub(super) tracks: BTreeMap<Box<str>, Box<Track>>,
    /// How many tracks were dropped.
    pub(super) forgotten: u64,
}

impl Journal {
    pub(super) const fn new(bytes: usize) -> Self {
        let track_limit = bytes / 4;
        Self {
            families: Vec::new(),
            timeline: Timeline::new(bytes - track_limit),
            now: 0,
            calls: 0,
            track_bytes: 0,
            track_limit,
        }
    }

    pub(super) fn advance(&mut self, dt: Duration) {
        self.now = self.now.saturating_add(u64::try_from(dt.as_nanos()).unwrap_or(u64::MAX));
    }

    pub(super) fn totals(&self, id: TypeId) -> Option<&Tally> {
        self.families.iter().find(|family| family.id == Some(id)).map(|family| &family.totals)
    }

    pub(super) fn note(&mut self, id: TypeId, table: &'static Table, name: &str, step: Sighting) {
        let now = self.now;
        let family = self.family_position(Some(id), table);
        let (track, totals) = self.track(family, name);
        let was = track.presence;
        if !core::mem::replace(&mut track.is_recorded, true) {
            track
                .tally
                .nanos
                .iter()
                .enumerate()
                .for_each(|(state, &time)| totals.spend(state, time));
        }
        track.spend_until(now, step.source, totals);
        if let Some(row) = step.row {
            track.tally.fire(step.source, row);
            totals.fire(step.source, row);
        }
        track.presence = Presence::In(step.target);
        let machine = track.id;
        if step.row.is_some() || was != Presence::In(step.target) {
            // A `Step` holds its row as a `u32`, and no enum has that many variants.
            self.timeline.push(Entry {
                nanos: now,
                machine,
                source: step.source as u32,
                target: step.target as u32,
                row: step.row.and_then(|row| NonZeroU32::new(row as u32 + 1)),
                transitioned: step.transitioned,
            });
        }

        if step.transitioned {
            self.set_regions(table, step.source, name, Presence::Stopped);
            self.set_regions(table, step.target, name, Presence::Started);
        } else if was == Presence::Started && step.row.is_none() {
            self.watch_regions(table, step.target, name);
        }
        if self.track_bytes > self.track_limit {
            self.forget_quietest();
        }
    }

    fn family_position(&mut self, id: Option<TypeId>, table: &'static Table) -> usize {
        let by_id = self.families.iter().position(|family| id.is_some() && family.id == id);
        let by_table = || {
            let may_be = |family: &Family| id.is_none() || family.id.is_none();
            self.families
                .iter()
                .position(|family| may_be(family) && same_table(family.table, table))
        };
        let position = by_id.or_else(by_table).unwrap_or_else(|| {
            let (totals, tracks) = (Tally::new(table), BTreeMap::new());
            self.families.push(Family { id, table, totals, tracks, forgotten: 0 });
            self.families.len() - 1
        });
        self.families[position].id = self.families[position].id.or(id);
        position
    }

    /// Finds or makes a machine's track, and dates it. Also gives its family's totals.
    fn track(&mut self, family: usize, name: &str) -> (&mut Track, &mut Tally) {
        self.calls += 1;
        let Family { table, totals, tracks, .. } = &mut self.families[family];
        let track = tracks.entry(name.into()).or_insert_with(|| {
            let track = Track::new(table, self.calls, self.now);
            self.track_bytes += track.bytes(name);
            Box::new(track)
        });
        track.last_call = self.calls;
        (track, totals)
    }

    /// Regions recorded under their parent's name gain time only while their state is active.
    fn set_regions(&mut self, table: &Table, state: usize, name: &str, presence: Presence) {
        for child in table.states()[state].regions().iter().map(|region| region.table()) {
            let (now, family) = (self.now, self.family_position(None, child));
            let (track, totals) = self.track(family, name);
            track.spend_until(now, child.initial(), totals);
            let inner = match (core::mem::replace(&mut track.presence, presence), presence) {
                (Presence::In(inner), Presence::Stopped) => inner,
                _ => child.initial(),
            };
            self.set_regions(child, inner, name, presence);
        }
    }

    /// Starts the time of the regions of a machine that was first seen with them running.
    fn watch_regions(&mut self, table: &Table, state: usize, name: &str) {
        for child in table.states()[state].regions().iter().map(|region| region.table()) {
            let family = self.family_position(None, child);
            self.track(family, name);
            self.watch_regions(child, child.initial(), name);
        }
    }

    /// Frees a quarter of the room at once, so that the sort is rare.
    fn forget_quietest(&mut self) {
        let tracks = self.families.iter().flat_map(|family| &family.tracks);
        let mut ages: Vec<_> =
            tracks.map(|(name, track)| (track.last_call, track.bytes(name))).collect();
        ages.sort_unstable();
        let mut newest_to_go = 0;
        for (last_call, bytes) in ages {
            if self.track_bytes <= self.track_limit - self.track_limit / 4 {
                break;
            }
            self.track_bytes -= bytes;
            newest_to_go = last_call;
        }
        for family in &mut self.families {
            family.tracks.retain(|_, track| {
                let goes = track.last_call <= newest_to_go;
                family.forgotten += u64::from(goes && track.is_recorded);
                !goes
            });
        }
    }
}

/// A region names its machine only by its table, and a `const` may have several addresses.
pub(super) fn same_table(a: &Table, b: &Table) -> bool {
    let names = |table: &Table| table.states().iter().map(|state| state.name());
    core::ptr::eq(a, b) || (a.name() == b.name() && names(a).eq(names(b)) && a.rows() == b.rows())
}
