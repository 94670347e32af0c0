//! This module tells the caller of a reload which states are gone, and which agents will restart.

use super::agent::Agent;
use super::prelude::*;
use super::slots::{Slot, Slots};
use super::wording::{Quoted, list};
use crate::padding::pad_with;
use core::fmt;

/// What [`Blueprint::reload`](super::Blueprint::reload) did. It prints as a line for a log.
#[derive(Clone, Debug)]
pub struct Reload {
    /// The slots of the states that are gone, sorted for binary search.
    vacated: Vec<Slot>,
    removed: Vec<String>,
    initial: String,
}

impl Reload {
    pub(super) fn new(slots: &Slots, vacated: Vec<Slot>) -> Self {
        let removed = vacated.iter().map(|&slot| slots.name(slot).to_owned()).collect();
        Self { vacated, removed, initial: slots.initial().name.clone() }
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
        pad_with(f, &|f| {
            let (gone, initial) = (list(self.removed(), "and"), Quoted(&self.initial));
            match self.removed.len() {
                0 => f.write_str("every agent keeps its state"),
                1 => write!(f, "{gone} is gone, so its agents restart at {initial}"),
                _ => write!(f, "{gone} are gone, so their agents restart at {initial}"),
            }
        })
    }
}
