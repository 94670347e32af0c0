//! This module turns a chart with groups into a tree of panels, each of which is a flat graph.
//!
//! A group's panel is one item of the panel around it. So no state can land in the wrong frame, and
//! a level of nesting adds only its own cost. An arrow is cut into legs: out through the bottom of
//! each panel around its upper end, across the panel that holds both ends, and in through the top
//! of each panel around its lower end.

use super::diagram_graph::{DiagramGraph, Shape};
use super::order::Order;
use std::iter::successors;
use std::vec;
use std::vec::Vec;

/// The cost of a flat graph grows faster than its size, so a larger panel is split into parts.
const MAX_ITEMS: usize = 100;
/// How many layers the arrows may cross in all, besides two for each figure. A chart with more is
/// too tangled to follow, and would be slow to lay out.
const MAX_CROSSED_LAYERS: usize = 1500;

#[derive(Clone, Copy)]
pub(super) enum Item {
    Figure(usize),
    Panel(usize),
}

#[derive(Default)]
pub(super) struct Panel {
    /// The whole chart has no group, and nor has a part of a panel that was split.
    pub(super) group: Option<usize>,
    /// Every leg runs from an earlier item to a later one.
    pub(super) items: Vec<Item>,
    pub(super) legs: Vec<Leg>,
}

/// The part of an arrow in one panel. Its ends are items, or `None` for the panel's border.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub(super) arrow: usize,
    pub(super) upper: Option<usize>,
    pub(super) lower: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Down,
    Up,
    Loop,
    /// Left out of the layout, and drawn straight.
    Direct,
}

pub(super) struct Nesting {
    /// Each panel comes after those inside it, so the last is the whole chart.
    pub(super) panels: Vec<Panel>,
    pub(super) directions: Vec<Direction>,
}

/// Where an item is.
#[derive(Clone, Copy)]
struct Slot {
    panel: usize,
    position: usize,
}

impl Nesting {
    pub(super) fn of(graph: &DiagramGraph) -> Self {
        let order = Order::of(graph);
        let mut nesting = Self { panels: Vec::new(), directions: Vec::new() };
        nesting.add_panels(graph, &order.figures);

        // In a tangle, only the arrows that first reach a figure are routed. If those are still too
        // many, the ones between groups are left out too.
        let limit = MAX_CROSSED_LAYERS + 2 * graph.figures.len();
        let is_first = |arrow: usize| order.found_by[graph.arrows[arrow].to] == Some(arrow);
        let is_local = |arrow: usize| {
            let arrow = &graph.arrows[arrow];
            graph.figures[arrow.from].group == graph.figures[arrow.to].group
        };
        let choices: [&dyn Fn(usize) -> bool; 3] =
            [&|_| true, &is_first, &|arrow| is_first(arrow) && is_local(arrow)];
        for is_routed in choices {
            nesting.cut_arrows(graph, is_routed);
            if nesting.panels.iter().map(Panel::crossed_layers).sum::<usize>() <= limit {
                break;
            }
        }
        nesting
    }

    fn add_panels(&mut self, graph: &DiagramGraph, order: &[usize]) {
        // The items of each group and then of the chart, each with its first figure's place.
        let whole = graph.groups.len();
        let mut members = vec![Vec::new(); whole + 1];
        for (place, &figure) in order.iter().enumerate() {
            let group = graph.figures[figure].group;
            members[group.unwrap_or(whole)].push((place, Item::Figure(figure)));
        }
        let mut groups: Vec<_> = (0..whole).map(Some).chain([None]).collect();
        groups.sort_by_cached_key(|&group| graph.groups_outwards(group).count());

        let is_dot =
            |item| matches!(item, Item::Figure(at) if graph.figures[at].shape == Shape::Start);
        for group in groups.into_iter().rev() {
            let mut placed = core::mem::take(&mut members[group.unwrap_or(whole)]);
            placed.sort_by_key(|&(place, item)| (!is_dot(item), place));
            let mut items: Vec<_> = placed.iter().map(|&(_, item)| item).collect();
            while items.len() > MAX_ITEMS {
                items = items.chunks(MAX_ITEMS).map(|part| self.add(None, part.into())).collect();
            }
            let panel = self.add(group, items);
            if let Some(group) = group {
                let first = placed.iter().map(|&(place, _)| place).min().unwrap_or(usize::MAX);
                members[graph.groups[group].parent.unwrap_or(whole)].push((first, panel));
            }
        }
    }

    fn add(&mut self, group: Option<usize>, items: Vec<Item>) -> Item {
        self.panels.push(Panel { group, items, legs: Vec::new() });
        Item::Panel(self.panels.len() - 1)
    }

    fn cut_arrows(&mut self, graph: &DiagramGraph, is_routed: &dyn Fn(usize) -> bool) {
        let mut figure_slots = vec![None; graph.figures.len()];
        let mut panel_slots = vec![None; self.panels.len()];
        for (panel, Panel { items, legs, .. }) in self.panels.iter_mut().enumerate() {
            legs.clear();
            for (position, &item) in items.iter().enumerate() {
                match item {
                    Item::Figure(figure) => figure_slots[figure] = Some(Slot { panel, position }),
                    Item::Panel(inner) => panel_slots[inner] = Some(Slot { panel, position }),
                }
            }
        }
        let outwards = |figure: usize| -> Vec<Slot> {
            successors(figure_slots[figure], |slot| panel_slots[slot.panel]).collect()
        };
        let directions = graph.arrows.iter().enumerate().map(|(position, arrow)| {
            if arrow.from == arrow.to {
                Direction::Loop
            } else if is_routed(position) {
                self.cut(position, &outwards(arrow.from), &outwards(arrow.to))
            } else {
                Direction::Direct
            }
        });
        self.directions = directions.collect();
    }

    /// Adds an arrow's legs. Each end is the slot of its figure, and of each panel around that.
    fn cut(&mut self, arrow: usize, from: &[Slot], to: &[Slot]) -> Direction {
        let inwards = from.iter().rev().zip(to.iter().rev());
        let shared = inwards.take_while(|(from, to)| from.panel == to.panel).count();
        let [from, to] = [from, to].map(|slots| slots.split_at(slots.len() - shared));
        let (direction, (left, upper), (entered, lower)) = if from.1[0].position < to.1[0].position
        {
            (Direction::Down, from, to)
        } else {
            (Direction::Up, to, from)
        };
        let mut add = |panel: usize, upper, lower| {
            self.panels[panel].legs.push(Leg { arrow, upper, lower });
        };
        left.iter().for_each(|slot| add(slot.panel, Some(slot.position), None));
        add(upper[0].panel, Some(upper[0].position), Some(lower[0].position));
        entered.iter().for_each(|slot| add(slot.panel, None, Some(slot.position)));
        direction
    }
}

impl Panel {
    /// Estimates how many layers the legs cross, taking each item to be one layer below the lowest
    /// that leads to it.
    fn crossed_layers(&self) -> usize {
        let mut inner: Vec<_> =
            self.legs.iter().filter_map(|leg| leg.upper.zip(leg.lower)).collect();
        inner.sort_unstable();
        let mut layers = vec![1; self.items.len()];
        for (upper, lower) in inner {
            layers[lower] = layers[lower].max(layers[upper] + 1);
        }
        let bottom = layers.iter().max().map_or(0, |lowest| lowest + 1);
        let span = |leg: &Leg| {
            leg.lower.map_or(bottom, |item| layers[item]) - leg.upper.map_or(0, |item| layers[item])
        };
        self.legs.iter().map(span).sum()
    }
}
