//! This module routes wires across the channel between two layers, so that no two share a line.
//!
//! A wire comes down to a level track, runs along it, and goes on down. Wires whose runs overlap
//! get different tracks. Among those that run the same way, the one that starts furthest ahead turns
//! first, so that they cross only if their ends are in different orders.

use super::geometry::ARROW_SPACING;
use std::vec;
use std::vec::Vec;

/// Two upright lines nearer than this would look like one. A detour needs this much on each side.
const CLEARANCE: f64 = ARROW_SPACING / 3.0;
/// Runs on one track are at least this far apart.
const RUN_GAP: f64 = 12.0;

/// Where a wire enters and leaves. On each side, wires are at least [`ARROW_SPACING`] apart.
#[derive(Clone, Copy)]
pub(super) struct Wire {
    pub(super) top: f64,
    pub(super) bottom: f64,
}

/// A level stretch of a wire. Tracks count from 0 at the top.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) track: usize,
    pub(super) from: f64,
    pub(super) to: f64,
}

/// The runs of each wire, from the top. A straight wire has none.
pub(super) fn route(wires: &[Wire]) -> Vec<Vec<Run>> {
    let [rightwards, leftwards] = [1.0, -1.0].map(|side| stretches(wires, side));
    let fewest = if leftwards.len() < rightwards.len() { leftwards } else { rightwards };

    let mut runs = vec![Vec::new(); wires.len()];
    let mut laid: Vec<Run> = Vec::new();
    for (wire, from, to) in fewest {
        let (left, right) = (from.min(to) - RUN_GAP, from.max(to) + RUN_GAP);
        let overlaps = |run: &&Run| left < run.from.max(run.to) && run.from.min(run.to) < right;
        let track = laid.iter().filter(overlaps).map(|run| run.track + 1).max().unwrap_or(0);
        laid.push(Run { track, from, to });
        runs[wire].push(Run { track, from, to });
    }
    runs
}

/// Each level stretch as its wire, start and end, in order from the top. The wires that run towards
/// one side come first, which is the right for a `side` of 1 and the left for -1.
fn stretches(wires: &[Wire], side: f64) -> Vec<(usize, f64, f64)> {
    let heading = |side: f64| {
        let mut chosen: Vec<_> = wires.iter().copied().enumerate().collect();
        chosen.retain(|(_, wire)| (wire.bottom - wire.top) * side > 0.0);
        chosen.sort_by(|(_, a), (_, b)| (b.top * side).total_cmp(&(a.top * side)));
        chosen
    };
    let (early, late) = (heading(side), heading(-side));
    let (mut stretches, mut detours) = (Vec::new(), Vec::new());
    for (position, Wire { top, bottom }) in early {
        // A wire that turns later may be coming down where this one ends. Then this one stops short,
        // and finishes beneath the other's turn.
        let in_the_way = late.iter().find(|(_, other)| (other.top - bottom).abs() < CLEARANCE);
        let stop =
            in_the_way.map(|(_, other)| side * ((other.top * side).min(bottom * side) - CLEARANCE));
        stretches.push((position, top, stop.unwrap_or(bottom)));
        detours.extend(stop.map(|stop| (position, stop, bottom)));
    }
    stretches.extend(late.iter().map(|&(position, wire)| (position, wire.top, wire.bottom)));
    stretches.extend(detours);
    stretches
}
