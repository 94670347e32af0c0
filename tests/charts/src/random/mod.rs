//! Makes the same chart from the same seed. This file builds the tree, and the others fill it.

mod rows;
mod stack;

use crate::chart::{Chart, Id, KINDS, Mapping, Node, ROOT, Region, RowNumber};
use fastrand::Rng;
use std::rc::Rc;

/// The charts that are compiled have the seeds below this.
pub const CHARTS: u64 = 36;

const MAX_GROUP_DEPTH: usize = 3;
const MAX_REGION_DEPTH: usize = 2;

/// What a chart, and those of its regions, may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Every kind of row.
    Mixed,
    /// The only tick rows are timers with no guard or choice.
    PlainTimers,
    /// So many shared rows that the derive writes them once, and not for each state.
    Large,
    /// Few rows and much history, so that many rules hold, and some only just.
    Sparse,
}

impl Style {
    /// The style of a compiled chart.
    pub fn of(seed: u64) -> Self {
        match seed % 12 {
            0 => Self::Large,
            1 | 5 | 9 => Self::PlainTimers,
            _ => Self::Mixed,
        }
    }
}

pub fn chart(seed: u64, style: Style) -> Chart {
    let mut family = Family { rng: Rng::with_seed(seed), style, charts: 0, rows: 0 };
    // The divisors have no common factor, so that the features meet in every combination.
    let has_stack = matches!(seed % 11, 1 | 2 | 3 | 5 | 7 | 9);
    let features = Features {
        is_async: seed % 5 == 2,
        can_fail: matches!(seed % 7, 2 | 4 | 5 | 6),
        query: matches!(seed % 13, 0 | 2 | 4 | 6 | 8 | 10 | 12),
        has_stack,
        can_be_suspended: has_stack,
    };
    family.chart(0, features)
}

/// The options of a chart that limit those of its regions.
#[derive(Clone, Copy)]
struct Features {
    is_async: bool,
    can_fail: bool,
    query: bool,
    has_stack: bool,
    can_be_suspended: bool,
}

/// What a chart shares with the charts of its regions while they are made.
struct Family {
    rng: Rng,
    style: Style,
    charts: usize,
    rows: RowNumber,
}

impl Family {
    fn one_in(&mut self, odds: u8) -> bool {
        self.rng.u8(..odds) == 0
    }

    fn any<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())]
    }

    /// `depth` counts the machines around this one.
    fn chart(&mut self, depth: usize, features: Features) -> Chart {
        let Features { is_async, can_fail, query, has_stack, can_be_suspended } = features;
        let mut chart = Chart {
            number: self.charts,
            nodes: vec![Node::default()],
            queue: (!self.one_in(4)).then(|| self.any(&[1, 2, 3, 5])),
            is_async,
            clock: self.one_in(4),
            can_fail,
            query,
            stack: has_stack.then(|| self.any(&[1, 2, 2, 3])),
            can_be_suspended,
            is_watched: self.one_in(4),
            ..Chart::default()
        };
        self.charts += 1;
        let is_large = self.style == Style::Large && depth == 0;
        let children = match depth {
            _ if self.style == Style::Sparse => 0,
            0 => self.any(&[0, 1, 1, 2]),
            MAX_REGION_DEPTH => 0,
            _ => self.any(&[0, 0, 1]),
        };
        for _ in 0..children {
            let has_stack = self.one_in(3);
            let features = Features {
                is_async: is_async && self.rng.bool(),
                can_fail: can_fail && !self.one_in(5),
                query,
                has_stack,
                can_be_suspended: can_be_suspended || has_stack,
            };
            chart.children.push(Rc::new(self.chart(depth + 1, features)));
        }
        let states = match depth {
            _ if is_large => 14,
            0 => self.rng.usize(4..=6),
            _ => self.rng.usize(2..=3),
        };
        self.add_members(&mut chart, ROOT, states, 0);
        if depth > 0 && !self.one_in(5) {
            let terminal = add_node(&mut chart, ROOT);
            chart.nodes[terminal].terminal = true;
        }
        self.mark_states(&mut chart, depth == 0 && !is_large);
        self.add_behaviour(&mut chart);
        if has_stack {
            self.add_stack_rows(&mut chart);
        }
        if is_large {
            self.add_many_shared_rows(&mut chart);
        }
        chart
    }

    fn add_members(&mut self, chart: &mut Chart, parent: Id, mut states: usize, depth: usize) {
        while states > 0 {
            let member = add_node(chart, parent);
            if depth < MAX_GROUP_DEPTH && self.one_in(2 + depth as u8) {
                let inside = self.rng.usize(states.min(2)..=states);
                self.add_members(chart, member, inside, depth + 1);
                states -= inside;
            } else {
                states -= 1;
            }
        }
    }

    fn mark_states(&mut self, chart: &mut Chart, may_end: bool) {
        let mut states = chart.states();
        states.retain(|&state| !chart.nodes[state].terminal);
        chart.initial = self.any(&states);
        for state in states {
            // Nothing would give a value to the field of a state that is entered by default.
            let is_first = chart.nodes.iter().any(|node| node.children.first() == Some(&state));
            if state != chart.initial && !is_first {
                chart.nodes[state].stamped = self.one_in(2);
                chart.nodes[state].terminal = may_end && self.one_in(14);
            }
            for child in chart.children.clone() {
                if !chart.nodes[state].terminal && self.rng.bool() {
                    let region = self.region(chart, child);
                    chart.nodes[state].regions.push(region);
                }
            }
        }
    }

    fn region(&mut self, parent: &Chart, chart: Rc<Chart>) -> Region {
        let mapped = if self.one_in(3) { 1..KINDS } else { 0..0 };
        let mappings = mapped
            .map(|from| Mapping { from, to: self.rng.u8(..KINDS), even_only: self.one_in(3) })
            .collect();
        let bubbles = parent.queue.is_some() && chart.queue.is_some() && !self.one_in(3);
        Region { chart, mappings, bubbles }
    }
}

fn add_node(chart: &mut Chart, parent: Id) -> Id {
    let node = chart.nodes.len();
    chart.nodes.push(Node { parent: Some(parent), ..Node::default() });
    chart.nodes[parent].children.push(node);
    node
}
