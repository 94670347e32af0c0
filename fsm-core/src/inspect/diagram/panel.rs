//! This module lays out one panel: its items in layers, and its legs as upright and level lines.
//!
//! A leg runs upright through each layer and moves sideways only in the channels between layers, so
//! it passes behind no figure or caption. Each channel is as tall as its tracks need.

use super::channel::{self, Wire};
use super::geometry::{ARROW_SPACING, Area, Point, Size};
use super::layers::{self, Chain, Layers, Link, Spot};
use super::nesting::Leg;
use super::straighten::{Extent, straighten};
use std::collections::BTreeMap;
use std::vec;
use std::vec::Vec;

const TRACK_SPACING: f64 = 9.0;
/// The upright stretch of a leg next to an item, which has room for an arrow's heads.
const ITEM_MARGIN: f64 = 18.0;
const CAPTION_MARGIN: f64 = 7.0;
/// The widest step aside that a leg avoids by meeting a figure a little off its place.
const SMALL_STEP: f64 = 2.0;

/// An item, as its panel sees it.
pub(super) struct Block {
    pub(super) size: Size,
    /// Room on its right, for an arrow back to itself.
    pub(super) annex: Size,
    pub(super) ports: Ports,
}

/// Where legs may meet the top and bottom of a block.
pub(super) enum Ports {
    /// Anywhere that is at least this far from a corner.
    Free(f64),
    /// For each arrow, at this distance from the left.
    Fixed(BTreeMap<usize, f64>),
}

/// A panel's contents, from their own top left.
pub(super) struct Contents {
    pub(super) size: Size,
    pub(super) blocks: Vec<Area>,
    pub(super) paths: Vec<Path>,
}

pub(super) struct Path {
    /// From the top down.
    pub(super) points: Vec<Point>,
    pub(super) captions: Option<Area>,
}

/// `captions` has the size of each leg's captions.
pub(super) fn arrange(blocks: &[Block], legs: &[Leg], captions: &[Size]) -> Contents {
    let Layers { nodes, mut chains } = in_layers(blocks, legs, captions);
    chains.truncate(legs.len());
    let rooms: Vec<_> = blocks.iter().map(|block| block.size.beside(block.annex)).collect();
    let extents = nodes.iter().zip(&rooms).map(|(&Spot { layer, x }, &Size { width, .. })| {
        Extent { layer, left: x - width / 2.0, width }
    });
    let mut extents: Vec<_> = extents.collect();
    attach(&mut chains, legs, blocks, &extents);
    straighten(&mut chains, legs, &mut extents);

    let middles = extents.iter().map(|it| Spot { layer: it.layer, x: it.left + it.width / 2.0 });
    let rooms: Vec<_> = middles.zip(rooms).collect();
    let labels = chains.iter().zip(captions).map(|(chain, &size)| {
        let spot = chain.spots.iter().find(|spot| Some(spot.layer) == chain.label_layer);
        spot.map(|&spot| (spot, size))
    });
    let labels: Vec<_> = labels.collect();
    let crossings = chains.iter().flat_map(|chain| &chain.spots).map(|&at| (at, Size::default()));
    let everything = rooms.iter().chain(labels.iter().flatten()).copied().chain(crossings);
    let (mut left, mut right, mut bands) = (f64::MAX, f64::MIN, Vec::new());
    for (Spot { layer, x }, size) in everything {
        (left, right) = (left.min(x - size.width / 2.0), right.max(x + size.width / 2.0));
        bands.resize_with(bands.len().max(layer + 1), Band::default);
        bands[layer].height = size.height.max(bands[layer].height);
    }
    labels.iter().flatten().for_each(|(spot, _)| bands[spot.layer].margin = CAPTION_MARGIN);
    rooms.iter().for_each(|(spot, _)| bands[spot.layer].margin = ITEM_MARGIN);
    for (leg, chain) in chains.iter().enumerate() {
        for pair in chain.spots.windows(2) {
            bands[pair[0].layer].legs.push(leg);
            bands[pair[0].layer]
                .wires
                .push(Wire { top: pair[0].x - left, bottom: pair[1].x - left });
        }
    }
    let mut bends = vec![Vec::new(); legs.len()];
    let height = stack(&mut bands, &mut bends);

    let areas = blocks.iter().zip(&extents).enumerate().map(|(position, (block, extent))| {
        // Beside something taller, a block keeps to the side from which its legs come.
        let has_leg =
            |end: fn(&Leg) -> Option<usize>| legs.iter().any(|it| end(it) == Some(position));
        let pull = f64::from(has_leg(|leg| leg.upper)) - f64::from(has_leg(|leg| leg.lower));
        let band = &bands[extent.layer];
        let middle = band.middle + pull * (band.height - rooms[position].1.height) / 2.0;
        Area { x: extent.left - left, y: middle - block.size.height / 2.0, size: block.size }
    });
    let areas: Vec<_> = areas.collect();
    let paths = bends.into_iter().enumerate().map(|(leg, bends)| {
        let (spots, Leg { upper, lower, .. }) = (&chains[leg].spots, legs[leg]);
        let [first, last] = [0, spots.len() - 1].map(|end| spots[end].x - left);
        let start = Point { x: first, y: upper.map_or(0.0, |block| areas[block].end().y) };
        let end = Point { x: last, y: lower.map_or(height, |block| areas[block].y) };
        let captions = labels[leg].map(|(Spot { layer, x }, size)| {
            Area::around(Point { x: x - left, y: bands[layer].middle }, size)
        });
        Path { points: [start].into_iter().chain(bends).chain([end]).collect(), captions }
    });
    let paths = paths.collect();
    Contents { size: Size { width: (right - left).max(0.0), height }, blocks: areas, paths }
}

/// Gives the blocks as the first nodes, and the legs as the first chains.
fn in_layers(blocks: &[Block], legs: &[Leg], captions: &[Size]) -> Layers {
    let mut widths: Vec<_> = blocks.iter().map(|it| it.size.beside(it.annex).width).collect();
    // A border that legs cross is a node, which hidden links keep beyond all the others.
    let mut border = |is_crossed: bool| {
        is_crossed.then(|| {
            widths.push(1.0);
            widths.len() - 1
        })
    };
    let top = border(legs.iter().any(|leg| leg.upper.is_none()));
    let bottom = border(legs.iter().any(|leg| leg.lower.is_none()));
    let link = |upper: Option<usize>, lower: Option<usize>, label_width, is_drawn| {
        Some(Link { upper: upper.or(top)?, lower: lower.or(bottom)?, label_width, is_drawn })
    };
    let drawn = legs.iter().zip(captions);
    let mut links: Vec<_> =
        drawn.filter_map(|(leg, size)| link(leg.upper, leg.lower, size.width, true)).collect();
    for block in (0..blocks.len()).map(Some) {
        if legs.iter().all(|leg| leg.lower != block) {
            links.extend(link(None, block, 0.0, false));
        }
        if legs.iter().all(|leg| leg.upper != block) {
            links.extend(link(block, None, 0.0, false));
        }
    }
    layers::arrange(&widths, &links)
}

/// Extends each chain to the blocks at its ends.
fn attach(chains: &mut [Chain], legs: &[Leg], blocks: &[Block], extents: &[Extent]) {
    let mut sides: BTreeMap<(usize, bool), Vec<(usize, f64)>> = BTreeMap::new();
    for (position, (leg, Chain { spots, .. })) in legs.iter().zip(&*chains).enumerate() {
        let ends = [(leg.upper, true, spots[0]), (leg.lower, false, spots[spots.len() - 1])];
        for (block, is_bottom, nearest) in ends {
            if let Some(block) = block {
                sides.entry((block, is_bottom)).or_default().push((position, nearest.x));
            }
        }
    }
    for ((block, is_bottom), mut ends) in sides {
        ends.sort_by(|a, b| a.1.total_cmp(&b.1));
        let (Extent { layer, left, .. }, Block { size, ports, .. }) =
            (extents[block], &blocks[block]);
        let places = match ports {
            Ports::Free(corner) => spread(&ends, left + corner, left + size.width - corner),
            Ports::Fixed(at) => ends.iter().map(|&(leg, _)| left + at[&legs[leg].arrow]).collect(),
        };
        for ((leg, _), x) in ends.into_iter().zip(places) {
            let spots = &mut chains[leg].spots;
            spots.insert(if is_bottom { 0 } else { spots.len() }, Spot { layer, x });
        }
    }
}

/// Places ends along a side, in order and apart, and in line with their legs where they can be.
fn spread(ends: &[(usize, f64)], left: f64, right: f64) -> Vec<f64> {
    let share = (right - left) / ends.len() as f64;
    let mut least = left - SMALL_STEP;
    let place = |(index, &(_, x)): (usize, &(usize, f64))| {
        let is_in_line = (left - SMALL_STEP..=right + SMALL_STEP).contains(&x);
        let wanted = if is_in_line { x } else { left + share * (index as f64 + 0.5) };
        let most = right + SMALL_STEP - ARROW_SPACING * (ends.len() - 1 - index) as f64;
        let x = wanted.max(least).min(most);
        least = x + ARROW_SPACING;
        x
    };
    ends.iter().enumerate().map(place).collect()
}

/// A layer, and the channel beneath it.
#[derive(Default)]
struct Band {
    height: f64,
    /// How far from the layer the nearest track may be.
    margin: f64,
    middle: f64,
    wires: Vec<Wire>,
    /// The leg that each wire is part of.
    legs: Vec<usize>,
}

/// Sets the bands one beneath another, and adds each leg's bends. Gives the height of them all.
fn stack(bands: &mut [Band], bends: &mut [Vec<Point>]) -> f64 {
    let (mut y, last) = (0.0, bands.len().saturating_sub(1));
    for (layer, band) in bands.iter_mut().enumerate() {
        let margin = band.margin.max(TRACK_SPACING / 2.0);
        y += if layer == 0 { 0.0 } else { margin };
        band.middle = y + band.height / 2.0;
        y += band.height + if layer == last { 0.0 } else { margin };
        let first_track = y;
        for (&leg, runs) in band.legs.iter().zip(channel::route(&band.wires)) {
            for run in runs {
                let level = first_track + run.track as f64 * TRACK_SPACING;
                bends[leg].extend([run.from, run.to].map(|x| Point { x, y: level }));
                y = level.max(y);
            }
        }
    }
    y
}
