//! What the world asks of an AI.

use crate::{Turn, UnitId};
use std::fmt;
use std::time::Duration;

/// The AI of one unit.
pub trait Brain: 'static {
    /// The name of the style, for reports.
    const STYLE: &'static str;

    /// What the style can tell about one call. [`World::tick_observed`](crate::World::tick_observed)
    /// hands it on.
    type Report;

    /// The AI of a new unit, in Idle.
    fn new() -> Self;

    /// Runs the first line of the current state that applies.
    fn think(&mut self, dt: Duration, turn: &mut Turn) -> Self::Report;

    /// Hears that the corpse of an opponent has been removed.
    fn opponent_removed(&mut self, unit: UnitId, turn: &mut Turn) -> Self::Report;

    /// The current state.
    fn state(&self) -> StateName;

    /// The memory that this AI occupies now, with any that it owns on the heap.
    fn bytes(&self) -> usize {
        size_of_val(self)
    }
}

/// The five states, in terms common to all styles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum StateName {
    /// Choosing what to do.
    Idle,
    /// Walking to where a target was last seen.
    Chase,
    /// Firing at a target in range.
    Attack,
    /// Marching on the base. Enemies only.
    Move,
    /// Strolling until an enemy comes. Soldiers only.
    Guard,
}

impl fmt::Display for StateName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
