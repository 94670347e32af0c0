//! This module holds what a recorder has seen: the types of machine, a track for each machine, and
//! the latest steps. It keeps them within the memory limit, and follows regions as they start and
//! stop.

use super::eviction::EvictionPolicy;
use super::stack::Room;
use super::timeline::{Entry, Timeline};
use super::totals::Totals;
use super::track::{Presence, Track};
use super::untyped_step::UntypedStep;
use crate::Table;
use std::any::TypeId;
use std::boxed::Box;
use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;
use std::time::Duration;
use std::vec::Vec;

pub(super) struct Journal {
    pub(super) types: Vec<MachineType>,
    pub(super) timeline: Timeline,
    /// The clock, in nanoseconds.
    pub(super) now: u64,
    /// How many times a machine has been looked up. This tells which machines were seen recently,
    /// even if the clock stands still.
    calls: u64,
    track_bytes: usize,
    track_limit: usize,
    eviction: EvictionPolicy,
    /// The search for machines to evict does not run again before this call.
    next_search: u64,
}

/// The machines of one type.
pub(super) struct MachineType {
    /// `None` while the type is known only as a region of another.
    pub(super) id: Option<TypeId>,
    pub(super) table: &'static Table,
    pub(super) totals: Totals,
    pub(super) tracks: BTreeMap<Box<str>, Box<Track>>,
    /// How many tracks were dropped.
    pub(super) evicted: u64,
    /// How many records were of machines for which there was no room.
    pub(super) turned_away: u64,
}

impl Journal {
    pub(super) const fn new(bytes: usize) -> Self {
        let track_limit = bytes / 4;
        Self {
            types: Vec::new(),
            timeline: Timeline::new(bytes - track_limit),
            now: 0,
            calls: 0,
            track_bytes: 0,
            track_limit,
            eviction: EvictionPolicy::new(),
            next_search: 0,
        }
    }

    pub(super) fn advance(&mut self, dt: Duration) {
        self.now = self.now.saturating_add(u64::try_from(dt.as_nanos()).unwrap_or(u64::MAX));
    }

    pub(super) fn totals(&self, id: TypeId) -> Option<&Totals> {
        self.types
            .iter()
            .find(|machine_type| machine_type.id == Some(id))
            .map(|machine_type| &machine_type.totals)
    }

    pub(super) fn note(
        &mut self,
        id: TypeId,
        table: &'static Table,
        stack_size: usize,
        name: &str,
        step: UntypedStep,
    ) {
        let machine_type = self.type_position(Some(id), table);
        if let Some(row) = step.row {
            self.types[machine_type].totals.fire(step.source, row);
        }
        let was = self.move_track(machine_type, name, step);
        self.types[machine_type].turned_away += u64::from(was.is_none());

        // The regions are updated even if this machine has no track, because they may have theirs.
        if step.transitioned {
            let mut stopped = Vec::new();
            self.stop_regions(table, step.source, name, &mut stopped, &mut BTreeSet::new());
            let spare_bytes = self.track_limit.saturating_sub(self.track_bytes);
            let room = Room { places: stack_size, spare_bytes };
            let restored = self.types[machine_type].tracks.get_mut(name).map(|track| {
                let bytes_before = track.history.heap_bytes();
                let restored = track.history.follow(table, step, &stopped, room);
                self.track_bytes += track.history.heap_bytes() - bytes_before;
                restored
            });
            let restored = &mut restored.unwrap_or_default().into_iter();
            self.start_regions(table, step.target, name, restored);
        } else if step.row.is_none() {
            match was {
                Some(Presence::Started(_)) => self.watch_regions(table, step.target, name),
                // It was forced, or moved in a call that gave an error in place of its step.
                Some(Presence::In(left)) if left != step.target => {
                    self.stop_regions(table, left, name, &mut Vec::new(), &mut BTreeSet::new());
                    self.start_regions(table, step.target, name, &mut std::iter::empty());
                }
                Some(Presence::In(_) | Presence::Stopped) | None => {}
            }
        }
    }

    /// Gives where the machine was before, or `None` if there is no room for it.
    fn move_track(
        &mut self,
        machine_type: usize,
        name: &str,
        step: UntypedStep,
    ) -> Option<Presence> {
        let now = self.now;
        let (track, totals) = self.track(machine_type, name)?;
        if !core::mem::replace(&mut track.is_recorded, true) {
            for (state, &time) in track.totals.nanos.iter().enumerate() {
                totals.spend(state, time);
            }
        }
        track.spend_until(now, step.source, totals);
        if let Some(row) = step.row {
            track.totals.fire(step.source, row);
        }
        let was = core::mem::replace(&mut track.presence, Presence::In(step.target));
        if matches!(was, Presence::In(state) if state != step.source) {
            // No row led here, so it was forced.
            track.history.clear();
        }
        let machine = track.id;
        if step.row.is_some() || was != Presence::In(step.target) {
            self.push(machine, step);
        }
        Some(was)
    }

    fn push(&mut self, machine: u64, step: UntypedStep) {
        // A `Step` holds its row as a `u32`, and no enum has that many variants.
        self.timeline.push(Entry {
            nanos: self.now,
            machine,
            source: step.source as u32,
            target: step.target as u32,
            row: step.row.and_then(|row| NonZeroU32::new(row as u32 + 1)),
            transitioned: step.transitioned,
        });
    }

    fn type_position(&mut self, id: Option<TypeId>, table: &'static Table) -> usize {
        let by_id =
            self.types.iter().position(|machine_type| id.is_some() && machine_type.id == id);
        let by_table = || {
            let may_be = |machine_type: &MachineType| id.is_none() || machine_type.id.is_none();
            self.types.iter().position(|machine_type| {
                may_be(machine_type) && same_table(machine_type.table, table)
            })
        };
        let position = by_id.or_else(by_table).unwrap_or_else(|| {
            let (totals, tracks) = (Totals::new(table), BTreeMap::new());
            self.types.push(MachineType { id, table, totals, tracks, evicted: 0, turned_away: 0 });
            self.types.len() - 1
        });
        self.types[position].id = self.types[position].id.or(id);
        position
    }

    /// Finds a machine's track, or makes it if there is room, and marks it as seen now. Also gives
    /// the totals of its type.
    fn track(&mut self, machine_type: usize, name: &str) -> Option<(&mut Track, &mut Totals)> {
        self.calls += 1;
        if !self.types[machine_type].tracks.contains_key(name) {
            self.admit(machine_type, name);
        }
        let MachineType { totals, tracks, .. } = &mut self.types[machine_type];
        let track = tracks.get_mut(name)?;
        track.last_call = self.calls;
        Some((track, totals))
    }

    fn admit(&mut self, machine_type: usize, name: &str) {
        self.eviction.note_arrival(machine_type, name, self.calls);
        let track = Track::new(self.types[machine_type].table, self.calls, self.now);
        let bytes = track.bytes(name);
        let Some(room_for_others) = self.track_limit.checked_sub(bytes) else { return };
        if self.track_bytes > room_for_others && self.calls >= self.next_search {
            self.evict_quiet(room_for_others);
        }
        if self.track_bytes <= room_for_others {
            self.track_bytes += bytes;
            self.types[machine_type].tracks.insert(name.into(), Box::new(track));
        }
    }

    /// Regions recorded under their parent's name gain time only while their state is active.
    /// Lists the states in which they stopped, depth first.
    ///
    /// `swept` holds the tables whose every state has been stopped. Many states may share one child,
    /// and sweeping it for each of them would take time exponential in the depth.
    fn stop_regions(
        &mut self,
        table: &Table,
        state: usize,
        name: &str,
        stopped: &mut Vec<usize>,
        swept: &mut BTreeSet<*const Table>,
    ) {
        for child in table.states()[state].regions().iter().map(|region| region.table()) {
            let (now, machine_type) = (self.now, self.type_position(None, child));
            let mut inner = child.initial();
            if let Some((track, totals)) = self.track(machine_type, name) {
                if let Presence::In(state) | Presence::Started(state) = track.presence {
                    inner = state;
                }
                track.spend_until(now, inner, totals);
                track.presence = Presence::Stopped;
            } else if swept.insert(std::ptr::from_ref(child)) {
                // Without a track its state is unknown, so the regions of every state are stopped.
                for other in (0..child.states().len()).filter(|&other| other != inner) {
                    self.stop_regions(child, other, name, &mut Vec::new(), swept);
                }
            }
            stopped.push(inner);
            self.stop_regions(child, inner, name, stopped, swept);
        }
    }

    /// Starts regions in the states that history or a `pop` restored, depth first, or else afresh.
    fn start_regions(
        &mut self,
        table: &Table,
        state: usize,
        name: &str,
        restored: &mut impl Iterator<Item = usize>,
    ) {
        for child in table.states()[state].regions().iter().map(|region| region.table()) {
            let (now, machine_type) = (self.now, self.type_position(None, child));
            let remembered = restored.next();
            let mut inner = remembered.unwrap_or(child.initial());
            if let Some((track, totals)) = self.track(machine_type, name) {
                // Rows that fire as a region is entered are recorded before its parent's step.
                if let (Presence::In(moved_to), true) = (track.presence, track.last_nanos == now) {
                    inner = moved_to;
                }
                track.spend_until(now, inner, totals);
                track.presence = Presence::Started(inner);
                if remembered.is_none() {
                    track.history.clear();
                }
                // The page presumes the initial state unless a step tells it otherwise.
                let machine = track.id;
                if inner != child.initial() {
                    self.push(machine, UntypedStep::at_rest(inner));
                }
            }
            self.start_regions(child, inner, name, restored);
        }
    }

    /// Starts the time of the regions of a machine that was first seen with them running.
    fn watch_regions(&mut self, table: &Table, state: usize, name: &str) {
        for child in table.states()[state].regions().iter().map(|region| region.table()) {
            let machine_type = self.type_position(None, child);
            self.track(machine_type, name);
            self.watch_regions(child, child.initial(), name);
        }
    }

    /// Drops quiet machines, quietest first, until the rest take three quarters of `room`.
    fn evict_quiet(&mut self, room: usize) {
        let held = self.types.iter().map(|machine_type| machine_type.tracks.len() as u64).sum();
        // A search visits every machine, so it must be rare even when it finds none.
        self.next_search = self.calls + held / 4;
        let quiet_before = self.calls.saturating_sub(self.eviction.quiet_after(held));
        let tracks = self.types.iter().flat_map(|machine_type| &machine_type.tracks);
        let quiet = tracks.filter(|(_, track)| track.last_call < quiet_before);
        let mut ages: Vec<_> =
            quiet.map(|(name, track)| (track.last_call, track.bytes(name))).collect();
        ages.sort_unstable();
        let mut newest_to_go = 0;
        for (last_call, bytes) in ages {
            if self.track_bytes <= room - room / 4 {
                break;
            }
            self.track_bytes -= bytes;
            newest_to_go = last_call;
        }
        for (position, machine_type) in self.types.iter_mut().enumerate() {
            machine_type.tracks.retain(|name, track| {
                let goes = track.last_call <= newest_to_go;
                if goes && track.is_recorded {
                    machine_type.evicted += 1;
                    self.eviction.note_eviction(position, name, track.last_call);
                }
                !goes
            });
        }
    }
}

/// Whether two tables are of one type. Their contents are compared, because a region names its
/// machine only by its table and a `const` may have several addresses.
pub(super) fn same_table(a: &Table, b: &Table) -> bool {
    let names = |table: &Table| table.states().iter().map(|state| state.name());
    core::ptr::eq(a, b) || (a.name() == b.name() && names(a).eq(names(b)) && a.rows() == b.rows())
}
