//! This module saves an agent by the name of its state, so that a save outlives the process and
//! edits to the file.

use super::agent::Agent;
use super::blueprint::Blueprint;
use super::error::UnknownState;
use super::prelude::*;
use super::slots::Slot;
use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// An [`Agent`] for `serde`, from [`Blueprint::save`]. It names the state, so a save still loads
/// after states are added or moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedAgent {
    /// This field comes first, so that a newer save fails for its version and not for its shape.
    #[serde(deserialize_with = "known_version")]
    version: u32,
    /// Empty while the agent waits to restart: no state has that name, and TOML has no null.
    state: String,
    elapsed_ns: u64,
    enabled: bool,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        other => Err(D::Error::custom(format_args!(
            "this saved agent is version {other}, but this program reads version {VERSION}"
        ))),
    }
}

impl<A, D> Blueprint<A, D> {
    /// An agent's state, clock and switch, ready to serialize.
    pub fn save(&self, agent: &Agent) -> SavedAgent {
        let (state, elapsed_ns) = match self.slots.state(agent.slot()) {
            Some(state) => (state.name.clone(), agent.clock),
            None => (String::new(), 0),
        };
        SavedAgent { version: VERSION, state, elapsed_ns, enabled: agent.is_enabled() }
    }

    /// Brings a saved agent back. No action runs.
    ///
    /// # Errors
    ///
    /// If the machine no longer has the agent's state. [`start`](Self::start) one in its place.
    pub fn restore(&self, saved: &SavedAgent) -> Result<Agent, UnknownState> {
        let slot = if saved.state.is_empty() { Slot::NONE } else { self.slot_named(&saved.state)? };
        let mut agent = Agent::new(slot, saved.elapsed_ns);
        agent.set_enabled(saved.enabled);
        Ok(agent)
    }
}
