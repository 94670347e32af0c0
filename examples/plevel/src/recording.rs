//! Records the derived AI of every unit in a battle.

use crate::styles::derived::Derived;
use crate::{Outcome, TICK, World};
use fsm_core::inspect::Recorder;
use std::collections::HashMap;

/// Plays a battle for this many ticks, unless the base falls first, and gives how it stands.
pub fn record_battle(recorder: &Recorder, seed: u64, ticks: u64) -> Outcome {
    let mut world = World::<Derived>::new(seed);
    let (mut steps, mut names) = (Vec::new(), HashMap::new());
    while world.outcome().ticks < ticks && !world.is_over() {
        recorder.advance(TICK);
        world.tick_observed(|unit, step| steps.extend(step.map(|step| (unit, step))));
        // A unit may arrive and act within one tick, so its name is known only afterwards.
        for (unit, _) in world.units() {
            names.entry(unit.id).or_insert_with(|| unit.to_string());
        }
        for (unit, step) in steps.drain(..) {
            recorder.record(&names[&unit], step);
        }
    }
    world.outcome()
}
