//! What a reload did to the running agents.

use super::Agent;
use super::prelude::*;
use super::report::{Quoted, list};
use super::roster::{Roster, Slot};
use core::fmt;

/// What [`Blueprint::reload`](super::Blueprint::reload) did. It prints as a line for a log.
#[derive(Clone, Debug)]
pub struct Reload {
    /// Sorted.
    vacated: Vec<Slot>,
    removed: Vec<String>,
    initial: String,
}

impl Reload {
    pub(super) fn new(roster: &Roster, vacated: Vec<Slot>) -> Self {
        let removed = vacated.iter().map(|&slot| roster.name(slot).to_owned()).collect();
        Self { vacated, removed, initial: roster.initial().name.clone() }
    }

    /// The states that are gone. Their agents restart at the initial state.
    pub fn removed(&self) -> impl ExactSizeIterator<Item = &str> {
        self.removed.iter().map(String::as_str)
    }

    /// Whether this reload restarts an agent. Ask before the agent's next tick.
    pub fn restarts(&self, agent: &Agent) -> bool {
        self.vacated.binary_search(&agent.slot()).is_ok()
    }
}

impl fmt::Display for Reload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (gone, initial) = (list(self.removed(), "and"), Quoted(&self.initial));
        match self.removed.len() {
            0 => f.write_str("every agent keeps its state"),
            1 => write!(f, "{gone} is gone, so its agents restart at {initial}"),
            _ => write!(f, "{gone} are gone, so their agents restart at {initial}"),
        }
    }
}
