//! This module holds what a recorder has seen: the types of machine, a track for each machine, and
//! the latest steps. It keeps them within the memory limit. `regions.rs` follows regions as they
//! start and stop.

use super::description::{Description, TypeIndex};
use super::eviction::EvictionPolicy;
use super::history::History;
use super::timeline::{Entry, Kind, Subject, Timeline};
use super::totals::Totals;
use super::track::{Presence, Track};
use super::untyped_step::UntypedStep;
use std::boxed::Box;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::Duration;
use std::vec::Vec;

pub(super) struct Journal {
    pub(super) types: Vec<MachineType>,
    pub(super) timeline: Timeline,
    /// The clock, in nanoseconds.
    pub(super) now: u64,
    /// How many steps fired a row or refused an event, whether or not the timeline still has them.
    pub(super) steps: u64,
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
    pub(super) description: Arc<Description>,
    /// The first type that was loaded from the same file. Any other type has its own index.
    pub(super) family: TypeIndex,
    /// False while the type is known only as a region of another.
    pub(super) is_recorded: bool,
    /// How many states a machine can suspend.
    pub(super) stack_places: usize,
    pub(super) totals: Totals,
    pub(super) tracks: BTreeMap<Box<str>, Box<Track>>,
    /// How many tracks were dropped.
    pub(super) evicted: u64,
    /// How many records were of machines for which there was no room.
    pub(super) turned_away: u64,
}

/// What a track held before a step.
#[derive(Clone, Copy)]
pub(super) struct Before {
    pub(super) presence: Presence,
    pub(super) last_call: u64,
}

impl Journal {
    pub(super) const fn new(bytes: usize) -> Self {
        let track_limit = bytes / 4;
        Self {
            types: Vec::new(),
            timeline: Timeline::new(bytes - track_limit),
            now: 0,
            steps: 0,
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

    /// Its index is the number of types before it.
    pub(super) fn add_type(&mut self, description: Description) {
        // Types lie outside the limit, so they get no spare room.
        self.types.reserve_exact(1);
        self.types.push(MachineType {
            totals: Totals::new(&description),
            description: Arc::new(description),
            family: self.types.len(),
            is_recorded: false,
            stack_places: 0,
            tracks: BTreeMap::new(),
            evicted: 0,
            turned_away: 0,
        });
    }

    /// The totals of a type, if any machine of it was recorded.
    pub(super) fn totals(&self, machine_type: TypeIndex) -> Option<&Totals> {
        let MachineType { is_recorded, totals, .. } = &self.types[machine_type];
        is_recorded.then_some(totals)
    }

    /// Takes a step. `event` is the text of the event that it refused, and otherwise empty.
    pub(super) fn note(
        &mut self,
        machine_type: TypeIndex,
        name: &str,
        step: UntypedStep,
        event: &str,
    ) {
        self.types[machine_type].is_recorded = true;
        self.steps += u64::from(step.did_something());
        if let Some(row) = step.row {
            self.types[machine_type].totals.fire(step.source, row);
        }
        let before = self.move_track(machine_type, name, step, event);
        self.types[machine_type].turned_away += u64::from(before.is_none());
        // The regions are updated even if this machine has no track, because they may have theirs.
        self.follow_regions(machine_type, name, step, before);
    }

    /// Takes a text for the machine's next step.
    pub(super) fn note_text(
        &mut self,
        machine_type: TypeIndex,
        name: &str,
        subject: Subject,
        text: &str,
    ) {
        if let Some((&mut Track { id, .. }, _)) = self.track(machine_type, name) {
            self.push(id, UntypedStep::at_rest(0), Kind::Text(subject), text);
        }
    }

    /// Takes a step that has only a caption, in the state where the machine was last seen.
    #[cfg(feature = "explore")]
    pub(super) fn note_caption(&mut self, machine_type: TypeIndex, name: &str, text: &str) {
        let Some((track, _)) = self.track(machine_type, name) else { return };
        let Presence::In(state) = track.presence else { return };
        track.fields = 0;
        let (machine, step) = (track.id, UntypedStep::at_rest(state));
        self.note(machine_type, name, step, "");
        self.push(machine, step, Kind::Text(Subject::Caption), text);
    }

    /// Takes the state that a machine is in, and its text unless that is already on the timeline.
    pub(super) fn note_fields(
        &mut self,
        machine_type: TypeIndex,
        name: &str,
        state: usize,
        text: &str,
    ) {
        let step = UntypedStep::at_rest(state);
        self.note(machine_type, name, step, "");
        let Some(track) = self.types[machine_type].tracks.get_mut(name) else { return };
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(text) | 1;
        if core::mem::replace(&mut track.fields, hash) != hash {
            let machine = track.id;
            self.push(machine, step, Kind::Text(Subject::Fields), text);
        }
    }

    /// Gives `None` if there is no room for the machine.
    fn move_track(
        &mut self,
        machine_type: TypeIndex,
        name: &str,
        step: UntypedStep,
        event: &str,
    ) -> Option<Before> {
        let now = self.now;
        let (track, totals, last_call) = self.track_and_last_call(machine_type, name)?;
        if !core::mem::replace(&mut track.is_recorded, true) {
            for (state, &time) in track.totals.nanos.iter().enumerate() {
                totals.spend(state, time);
            }
        }
        track.spend_until(now, step.source, totals);
        let presence = track.take_step(step);
        if step.did_something() || presence != Presence::In(step.target) {
            let machine = track.id;
            track.fields = 0;
            self.push(machine, step, Kind::Step(step.outcome), event);
        }
        if matches!(presence, Presence::In(state) if state != step.source) {
            // No row led here, so it was forced.
            self.edit_history(machine_type, name, |history, _| history.clear());
        }
        Some(Before { presence, last_call })
    }

    pub(super) fn push(&mut self, machine: u64, step: UntypedStep, kind: Kind, text: &str) {
        self.timeline.push(Entry::new(self.now, machine, step, kind), text);
    }

    /// Changes a machine's history, and counts the bytes. `edit` also gets those that are spare.
    pub(super) fn edit_history<T>(
        &mut self,
        machine_type: TypeIndex,
        name: &str,
        edit: impl FnOnce(&mut History, usize) -> T,
    ) -> Option<T> {
        let history = &mut self.types[machine_type].tracks.get_mut(name)?.history;
        let others = self.track_bytes - history.heap_bytes();
        let result = edit(history, self.track_limit.saturating_sub(self.track_bytes));
        if others + history.heap_bytes() > self.track_limit {
            history.shrink();
        }
        self.track_bytes = others + history.heap_bytes();
        Some(result)
    }

    /// Finds a machine's track, or makes it if there is room, and marks it as seen now. Also gives
    /// the totals of its type.
    pub(super) fn track(
        &mut self,
        machine_type: TypeIndex,
        name: &str,
    ) -> Option<(&mut Track, &mut Totals)> {
        self.track_and_last_call(machine_type, name).map(|(track, totals, _)| (track, totals))
    }

    fn track_and_last_call(
        &mut self,
        machine_type: TypeIndex,
        name: &str,
    ) -> Option<(&mut Track, &mut Totals, u64)> {
        self.calls += 1;
        if !self.types[machine_type].tracks.contains_key(name) {
            self.admit(machine_type, name);
        }
        let MachineType { totals, tracks, .. } = &mut self.types[machine_type];
        let track = tracks.get_mut(name)?;
        let last_call = core::mem::replace(&mut track.last_call, self.calls);
        Some((track, totals, last_call))
    }

    fn admit(&mut self, machine_type: TypeIndex, name: &str) {
        self.eviction.note_arrival(machine_type, name, self.calls);
        let track = Track::new(&self.types[machine_type].description, self.calls, self.now);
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
