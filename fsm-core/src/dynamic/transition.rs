//! This module describes the transition that a tick made. It looks names up only when asked, so
//! that a tick need not.

use super::slots::{Slot, Slots};
use crate::padding::pad_with;
use crate::table::view::TableView;
use core::fmt;

/// An agent's change of state, from [`Blueprint::tick`](super::Blueprint::tick).
#[derive(Clone, Copy)]
pub struct Transition<'a> {
    slots: &'a Slots,
    source: Slot,
    /// The row that fired. A restart has none.
    row: Option<u32>,
}

impl<'a> Transition<'a> {
    #[inline]
    pub(super) fn new(slots: &'a Slots, source: Slot, row: Option<u32>) -> Self {
        Self { slots, source, row }
    }

    /// The state that it left. That is `(unknown)` for a restart, if 64 reloads have removed states
    /// since the one that removed this.
    pub fn source(&self) -> &'a str {
        self.slots.name(self.source)
    }

    /// The state that it entered.
    pub fn target(&self) -> &'a str {
        let model = &self.slots.model;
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
        pad_with(f, &|f| {
            write!(f, "{} -> {} ", self.source(), self.target())?;
            match self.row {
                Some(row) => write!(f, "({})", self.slots.model.label(row as usize)),
                None => f.write_str("(restart)"),
            }
        })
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
