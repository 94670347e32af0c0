//! This module takes needless bends out of a panel's legs.
//!
//! Layers line a leg up with the middles of its blocks, but it meets them elsewhere if they are
//! frames or have several legs. Where nothing is in the way, it slides into line with one end.

use super::geometry::ARROW_SPACING;
use super::layers::{Chain, Spot};
use super::nesting::Leg;
use std::collections::BTreeMap;
use std::vec;
use std::vec::Vec;

/// What takes up room in a layer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holder {
    Block(usize),
    Leg(usize),
}

/// The left and right of everything, by layer.
type Spans = BTreeMap<usize, BTreeMap<Holder, (f64, f64)>>;

/// A block's layer and its extent in it.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) layer: usize,
    pub(super) left: f64,
    pub(super) width: f64,
}

/// The chains must already reach their blocks. A block with one leg slides with that leg.
pub(super) fn straighten(chains: &mut [Chain], legs: &[Leg], blocks: &mut [Extent]) {
    let mut spans = Spans::new();
    for (block, &Extent { layer, left, width }) in blocks.iter().enumerate() {
        spans.entry(layer).or_default().insert(Holder::Block(block), (left, left + width));
    }
    let mut leg_counts = vec![0; blocks.len()];
    for (position, (leg, chain)) in legs.iter().zip(&*chains).enumerate() {
        leg.upper.iter().chain(&leg.lower).for_each(|&block| leg_counts[block] += 1);
        let (start, end) = (usize::from(leg.upper.is_some()), usize::from(leg.lower.is_some()));
        for &Spot { layer, x } in &chain.spots[start..chain.spots.len() - end] {
            let reach =
                if chain.label_layer == Some(layer) { chain.label_width / 2.0 } else { 0.0 };
            spans.entry(layer).or_default().insert(Holder::Leg(position), (x - reach, x + reach));
        }
    }

    // One leg's move can make room for another's.
    for position in (0..legs.len()).chain((0..legs.len()).rev()) {
        let (Leg { upper, lower, .. }, spots) = (legs[position], &mut chains[position].spots);
        for (anchor, far_end) in [(lower, upper), (upper, lower)] {
            spots.reverse();
            let (Some(_), [port, rest @ ..]) = (anchor, &mut spots[..]) else { continue };
            let (x, count) = (rest[0].x, rest.len());
            let in_line = rest.iter().take_while(|spot| (spot.x - x).abs() < 0.5).count();
            let carried = far_end.filter(|_| in_line == count);
            if carried.is_some_and(|block| leg_counts[block] > 1) {
                continue;
            }
            let holder = |index: usize| match carried {
                Some(block) if index + 1 == count => Holder::Block(block),
                _ => Holder::Leg(position),
            };
            let moved: Vec<_> = (0..in_line).map(|at| (rest[at].layer, holder(at))).collect();
            let distance = port.x - x;
            if slide(&mut spans, &moved, distance) {
                rest[..in_line].iter_mut().for_each(|spot| spot.x = port.x);
                carried.into_iter().for_each(|block| blocks[block].left += distance);
            }
        }
    }
}

/// Moves all of these sideways, unless any would pass or crowd something else.
fn slide(spans: &mut Spans, moved: &[(usize, Holder)], distance: f64) -> bool {
    let is_free = |&(layer, holder): &(usize, Holder)| {
        let (left, right) = spans[&layer][&holder];
        let (left, right) = (left + distance.min(0.0), right + distance.max(0.0));
        let mut others = spans[&layer].iter().filter(|&(&other, _)| other != holder);
        others.all(|(_, other)| (left - other.1).max(other.0 - right) >= ARROW_SPACING)
    };
    if !moved.iter().all(is_free) {
        return false;
    }
    for (layer, holder) in moved {
        if let Some(span) = spans.get_mut(layer).and_then(|layer| layer.get_mut(holder)) {
            *span = (span.0 + distance, span.1 + distance);
        }
    }
    true
}
