//! What a recorder holds: the types of machine, the machines, and their steps.

use super::tally::Tally;
use super::timeline::{Entry, Timeline};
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
    id: TypeId,
    pub(super) table: &'static Table,
    pub(super) totals: Tally,
    pub(super) tracks: BTreeMap<Box<str>, Box<Track>>,
    /// How many tracks were dropped.
    pub(super) forgotten: u64,
}

/// One machine.
pub(super) struct Track {
    /// The call that first named it, and so unique.
    pub(super) id: u64,
    pub(super) tally: Tally,
    pub(super) last_nanos: u64,
    last_call: u64,
    presence: Presence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    In(usize),
    /// New, or a region whose state has been entered again. Its next step tells where it began.
    Started,
    /// A region whose state has been left.
    Stopped,
}

/// A track's share of the map's nodes, which may be half empty, and of the list sorted to drop some.
const TRACK_OVERHEAD: usize = 96;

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
        self.families.iter().find(|family| family.id == id).map(|family| &family.totals)
    }

    pub(super) fn note(&mut self, id: TypeId, table: &'static Table, name: &str, step: Sighting) {
        self.calls += 1;
        let (now, call) = (self.now, self.calls);
        let family = self.family_position(id, table);
        let Family { totals, tracks, .. } = &mut self.families[family];
        let track = match tracks.get_mut(name) {
            Some(track) => track,
            None => {
                let track = Track::new(table, call, now);
                self.track_bytes += track.bytes(name);
                tracks.entry(name.into()).or_insert(Box::new(track))
            }
        };

        track.spend_until(now, step.source, totals);
        if let Some(row) = step.row {
            track.tally.fire(step.source, row);
            totals.fire(step.source, row);
        }
        if step.row.is_some() || track.presence != Presence::In(step.target) {
            // A `Step` holds its row as a `u32`, and no enum has that many variants.
            self.timeline.push(Entry {
                nanos: now,
                machine: track.id,
                source: step.source as u32,
                target: step.target as u32,
                row: step.row.and_then(|row| NonZeroU32::new(row as u32 + 1)),
                transitioned: step.transitioned,
            });
        }
        (track.presence, track.last_call) = (Presence::In(step.target), call);

        if step.transitioned {
            self.set_regions(table, step.source, name, Presence::Stopped);
            self.set_regions(table, step.target, name, Presence::Started);
        }
        if self.track_bytes > self.track_limit {
            self.forget_quietest();
        }
    }

    fn family_position(&mut self, id: TypeId, table: &'static Table) -> usize {
        self.families.iter().position(|family| family.id == id).unwrap_or_else(|| {
            let (totals, tracks) = (Tally::new(table), BTreeMap::new());
            self.families.push(Family { id, table, totals, tracks, forgotten: 0 });
            self.families.len() - 1
        })
    }

    /// Keeps the regions of a state, recorded under their parent's name, from gaining time while
    /// that state is not active.
    fn set_regions(&mut self, table: &Table, state: usize, name: &str, presence: Presence) {
        for child in table.states()[state].regions().iter().map(|region| region.table()) {
            let family = self.families.iter_mut().find(|family| same_table(family.table, child));
            let Some(Family { totals, tracks, .. }) = family else { continue };
            let Some(track) = tracks.get_mut(name) else { continue };
            track.spend_until(self.now, child.initial(), totals);
            let inner = match core::mem::replace(&mut track.presence, presence) {
                Presence::In(inner) => inner,
                Presence::Started | Presence::Stopped => child.initial(),
            };
            self.set_regions(child, inner, name, presence);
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
            let before = family.tracks.len();
            family.tracks.retain(|_, track| track.last_call > newest_to_go);
            family.forgotten += (before - family.tracks.len()) as u64;
        }
    }
}

impl Track {
    fn new(table: &Table, call: u64, now: u64) -> Self {
        let tally = Tally::new(table);
        Self { id: call, tally, last_nanos: now, last_call: call, presence: Presence::Started }
    }

    fn bytes(&self, name: &str) -> usize {
        size_of::<Self>() + self.tally.heap_bytes() + name.len() + TRACK_OVERHEAD
    }

    fn spend_until(&mut self, now: u64, first_state: usize, totals: &mut Tally) {
        let nanos = now - core::mem::replace(&mut self.last_nanos, now);
        let state = match self.presence {
            Presence::In(state) => state,
            Presence::Started => first_state,
            Presence::Stopped => return,
        };
        self.tally.spend(state, nanos);
        totals.spend(state, nanos);
    }
}

/// A region names its machine only by its table, and a `const` may have several addresses.
pub(super) fn same_table(a: &Table, b: &Table) -> bool {
    let names = |table: &Table| table.states().iter().map(|state| state.name());
    core::ptr::eq(a, b) || (a.name() == b.name() && names(a).eq(names(b)) && a.rows() == b.rows())
}
