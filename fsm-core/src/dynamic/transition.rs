//! This module describes the transition that a call made. It looks names up only when asked, so
//! that the call need not.

use super::slots::{Slot, Slots};
use crate::padding::pad_with;
use crate::table::view::TableView;
use core::fmt;

/// A transition that fired, from [`tick`](super::Blueprint::tick), [`send`](super::Blueprint::send)
/// or [`advance`](super::Blueprint::advance).
#[derive(Clone, Copy)]
pub struct Transition<'a> {
    slots: &'a Slots,
    source: Slot,
    row: Option<u32>,
    is_restart: bool,
    overran: bool,
}

impl<'a> Transition<'a> {
    #[inline]
    pub(super) fn by_row(slots: &'a Slots, source: Slot, row: u32) -> Self {
        Self { slots, source, row: Some(row), is_restart: false, overran: false }
    }

    pub(super) fn restart(slots: &'a Slots, source: Slot) -> Self {
        Self { slots, source, row: None, is_restart: true, overran: false }
    }

    /// This and a later one of the same call, as one.
    pub(super) fn then(self, later: Self) -> Self {
        if later.is_stay() && !self.is_stay() { self } else { Self { row: later.row, ..self } }
    }

    pub(super) fn with_overran(self, overran: bool) -> Self {
        Self { overran, ..self }
    }

    /// The position in the model of the row that fired. Of several, it is the last that left a
    /// state, if any did. A restart by itself has none.
    pub(crate) fn row(&self) -> Option<usize> {
        self.row.map(|row| row as usize)
    }

    /// The state that it left. That is `(unknown)` for a restart, if 64 reloads have removed states
    /// since the one that removed this.
    pub fn source(&self) -> &'a str {
        self.slots.name(self.source)
    }

    /// The state that the agent is in afterwards.
    pub fn target(&self) -> &'a str {
        let model = &self.slots.model;
        match self.row().map_or(Some(model.initial), |row| model.destination(row)) {
            Some(state) => &model.states[state].name,
            None => self.source(),
        }
    }

    /// Whether the agent never left its state, because the transition has no `then`. One that names
    /// its own state is not a stay: it leaves and enters again.
    pub fn is_stay(&self) -> bool {
        self.row().is_some_and(|row| self.slots.model.rows[row].target.is_none())
    }

    /// Whether the agent began again because a reload removed its state.
    pub fn is_restart(&self) -> bool {
        self.is_restart
    }

    /// Whether an `advance` made 1,000 ticks with no time between them, and so passed the rest of its
    /// time in one.
    pub fn overran(&self) -> bool {
        self.overran
    }
}

/// `Patrol -> Chase (when sees_target)`, `Chase stays (on hit)` or `Alert -> Patrol (restart)`.
impl fmt::Display for Transition<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_with(f, &|f| {
            if self.is_stay() {
                write!(f, "{} stays ", self.source())?;
            } else {
                write!(f, "{} -> {} ", self.source(), self.target())?;
            }
            let restart = if self.is_restart { "restart, " } else { "" };
            match self.row() {
                Some(row) => write!(f, "({restart}{})", self.slots.model.label(row)),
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
