//! What a tick did to an agent.

use super::roster::{Roster, Slot};
use crate::table::chart::Chart;
use core::fmt;

/// An agent's change of state, from [`Blueprint::tick`](super::Blueprint::tick).
#[derive(Clone, Copy)]
pub struct Transition<'a> {
    roster: &'a Roster,
    source: Slot,
    /// None for a restart.
    row: Option<u32>,
}

impl<'a> Transition<'a> {
    #[inline]
    pub(super) fn new(roster: &'a Roster, source: Slot, row: Option<u32>) -> Self {
        Self { roster, source, row }
    }

    /// The state that it left.
    pub fn source(&self) -> &'a str {
        self.roster.name(self.source)
    }

    /// The state that it entered.
    pub fn target(&self) -> &'a str {
        let model = &self.roster.model;
        let target = self.row.and_then(|row| model.rows[row as usize].target);
        &model.states[target.unwrap_or(model.initial)].name
    }

    /// Whether the agent began again because a reload removed its state.
    pub fn is_restart(&self) -> bool {
        self.row.is_none()
    }
}

/// `Patrol -> Chase (when sees_target)`, or `Alert -> Patrol (restart)`.
impl fmt::Display for Transition<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {} ", self.source(), self.target())?;
        match self.row {
            Some(row) => write!(f, "({})", self.roster.model.label(row as usize)),
            None => f.write_str("(restart)"),
        }
    }
}

impl fmt::Debug for Transition<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Transition")
            .field("source", &self.source())
            .field("target", &self.target())
            .field("is_restart", &self.is_restart())
            .finish()
    }
}
