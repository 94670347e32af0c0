//! This module saves an agent by the name of its state, so that a save outlives the process and
//! edits to the file.
//!
//! Version 2 adds what the state's timers have done. An agent with nothing of that to remember is
//! still saved as version 1.

use super::agent::Agent;
use super::blueprint::Blueprint;
use super::error::UnknownState;
use super::marks::{Field, Marks, marked};
use super::prelude::*;
use super::slots::Slot;
use crate::rt::timers::Mark;
use core::fmt;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

/// An [`Agent`] for `serde`, from [`Blueprint::save`]. It names the state, so a save still loads
/// after states are added or moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct SavedAgent(Record);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "SavedAgent", deny_unknown_fields)]
struct Record {
    /// This field comes first, so that a newer save fails for its version and not for its shape.
    version: Version,
    /// Empty while the agent waits to restart: no state has that name, and TOML has no null.
    state: String,
    elapsed_ns: u64,
    enabled: bool,
    /// Every timer of the state that has a mark, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    timers: Vec<SavedTimer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
enum Version {
    One = 1,
    Two = 2,
}

impl From<Version> for u32 {
    fn from(version: Version) -> Self {
        version as u32
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        match number {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            _ => Err(format!(
                "this saved agent is version {number}, but this program reads versions 1 and 2"
            )),
        }
    }
}

/// A timer is known by its time, and by its order among those with the same time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTimer {
    after_ns: u64,
    progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Progress {
    Waiting,
    Tried,
    Fired,
}

/// This is written by hand because in a format with no field names, only the version says whether
/// `timers` follows.
impl<'de> Deserialize<'de> for SavedAgent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const FIELDS: &[&str] = &["version", "state", "elapsed_ns", "enabled", "timers"];
        deserializer.deserialize_struct("SavedAgent", FIELDS, RecordVisitor).map(Self)
    }
}

struct RecordVisitor;

impl<'de> Visitor<'de> for RecordVisitor {
    type Value = Record;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved agent")
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Record, M::Error> {
        Record::deserialize(MapAccessDeserializer::new(map))
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut fields: S) -> Result<Record, S::Error> {
        let missing = S::Error::missing_field;
        let version = fields.next_element()?.ok_or_else(|| missing("version"))?;
        Ok(Record {
            version,
            state: fields.next_element()?.ok_or_else(|| missing("state"))?,
            elapsed_ns: fields.next_element()?.ok_or_else(|| missing("elapsed_ns"))?,
            enabled: fields.next_element()?.ok_or_else(|| missing("enabled"))?,
            timers: match version {
                Version::One => Vec::new(),
                Version::Two => fields.next_element()?.ok_or_else(|| missing("timers"))?,
            },
        })
    }
}

impl<A, D> Blueprint<A, D> {
    /// An agent's state, clock, timers and switch, ready to serialize.
    pub fn save(&self, agent: &Agent) -> SavedAgent {
        let (state, elapsed_ns) = match self.slots.state(agent.slot()) {
            Some(state) => (state.name.clone(), agent.clock()),
            None => (String::new(), 0),
        };
        let marks =
            self.compiled.state(agent.slot()).map(|it| it.marks_of(agent)).unwrap_or_default();
        let timer = |(after_ns, field)| {
            let progress = match marks.get(field) {
                Mark::Fired => Progress::Fired,
                Mark::Tried => Progress::Tried,
                Mark::Waiting | Mark::Firing | Mark::Off => Progress::Waiting,
            };
            SavedTimer { after_ns, progress }
        };
        let mut timers: Vec<_> = self.marked_timers(agent.slot()).map(timer).collect();
        if timers.iter().all(|timer| timer.progress == Progress::Waiting) {
            timers.clear();
        }
        let version = if timers.is_empty() { Version::One } else { Version::Two };
        SavedAgent(Record { version, state, elapsed_ns, enabled: agent.is_enabled(), timers })
    }

    /// Brings a saved agent back. No action runs.
    ///
    /// # Errors
    ///
    /// If the machine no longer has the agent's state. [`start`](Self::start) one in its place.
    pub fn restore(&self, saved: &SavedAgent) -> Result<Agent, UnknownState> {
        let saved = &saved.0;
        let slot = if saved.state.is_empty() { Slot::NONE } else { self.slot_named(&saved.state)? };
        let mut by_time: BTreeMap<u64, VecDeque<Progress>> = BTreeMap::new();
        for timer in &saved.timers {
            by_time.entry(timer.after_ns).or_default().push_back(timer.progress);
        }
        let mut marks = Marks::default();
        for (after_ns, field) in self.marked_timers(slot) {
            marks = match by_time.get_mut(&after_ns).and_then(VecDeque::pop_front) {
                Some(Progress::Fired) => marks.with(field, Mark::Fired),
                Some(Progress::Tried) => marks.with(field, Mark::Tried),
                Some(Progress::Waiting) | None => marks,
            };
        }
        let mut agent = self.agent_in(slot, saved.elapsed_ns, marks);
        agent.set_enabled(saved.enabled);
        Ok(agent)
    }

    fn marked_timers(&self, slot: Slot) -> impl Iterator<Item = (u64, Field)> {
        marked(self.compiled.state(slot).map_or(&[], |state| &state.timers))
    }
}
