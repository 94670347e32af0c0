//! Makes the same chart from the same seed.

use crate::chart::{Action, Chart, Depth, Effect, Id, KINDS, Node, ROOT, Row, Target, Trigger};
use fastrand::Rng;

/// The seeds are the numbers below this.
pub const CHARTS: u64 = 240;

const MAX_DEPTH: usize = 3;

pub fn chart(seed: u64) -> Chart {
    let mut rng = Rng::with_seed(seed);
    let queue = rng.bool().then(|| if rng.bool() { 2 } else { 5 });
    let chart = Chart { nodes: vec![Node::default()], initial: ROOT, queue };
    let mut builder = Builder { timed: rng.u8(..3) == 0, rng, chart, rows: 0 };

    let is_large = seed % 16 == 0;
    let states = if is_large { 16 } else { builder.rng.usize(3..=6) };
    builder.add_members(ROOT, states, 0);
    builder.mark_states();
    for node in 0..builder.chart.nodes.len() {
        builder.add_behaviour(node);
    }
    if is_large {
        builder.add_many_shared_rows();
    }
    builder.chart
}

struct Builder {
    rng: Rng,
    chart: Chart,
    timed: bool,
    rows: usize,
}

impl Builder {
    fn one_in(&mut self, odds: u8) -> bool {
        self.rng.u8(..odds) == 0
    }

    fn any(&mut self, nodes: &[Id]) -> Id {
        nodes[self.rng.usize(..nodes.len())]
    }

    fn add_members(&mut self, parent: Id, mut states: usize, depth: usize) {
        while states > 0 {
            let member = self.chart.nodes.len();
            self.chart.nodes.push(Node { parent: Some(parent), ..Node::default() });
            self.chart.nodes[parent].children.push(member);
            if depth < MAX_DEPTH && self.one_in(2 + depth as u8) {
                let inside = self.rng.usize(states.min(2)..=states);
                self.add_members(member, inside, depth + 1);
                states -= inside;
            } else {
                states -= 1;
            }
        }
    }

    fn mark_states(&mut self) {
        let states = self.chart.states();
        self.chart.initial = self.any(&states);
        for state in states {
            // Nothing would give a value to the field of a state that is entered by default.
            let is_first =
                self.chart.nodes.iter().any(|node| node.children.first() == Some(&state));
            if state != self.chart.initial && !is_first {
                self.chart.nodes[state].stamped = self.one_in(2);
                self.chart.nodes[state].terminal = self.one_in(12);
            }
        }
    }

    fn add_behaviour(&mut self, node: Id) {
        let count = match &self.chart.nodes[node] {
            Node { terminal: true, .. } => 0,
            _ if self.chart.is_state(node) => self.rng.usize(1..=3),
            _ => self.rng.usize(0..=2),
        };
        self.chart.nodes[node].enter = self.action();
        self.chart.nodes[node].exit = self.action();
        self.chart.nodes[node].rows = (0..count).map(|_| self.row()).collect();
    }

    /// Enough rows on the enum that the derive writes them once, and not for each state.
    fn add_many_shared_rows(&mut self) {
        self.timed = true;
        for _ in 0..30 {
            let mut row = self.row();
            row.guarded = !matches!(row.effect, Effect::Defer);
            self.chart.nodes[ROOT].rows.push(row);
        }
    }

    fn action(&mut self) -> Action {
        let raises = self.chart.queue.is_some() && self.one_in(5);
        Action { raises: raises.then(|| self.rng.u8(..KINDS)) }
    }

    fn row(&mut self) -> Row {
        let trigger = if self.timed && self.one_in(3) {
            Trigger::After { millis: self.rng.u64(1..=12) }
        } else {
            Trigger::On(self.rng.u8(..KINDS))
        };
        let may_defer = self.chart.queue.is_some() && matches!(trigger, Trigger::On(_));
        let effect = match self.rng.u8(..12) {
            0 => Effect::Stay(self.action()),
            1 => Effect::Choose(self.options()),
            2 => Effect::MoveAndChoose(self.options()),
            3 | 4 if may_defer => Effect::Defer,
            _ => Effect::Go(self.action(), self.target()),
        };
        let guarded = !matches!(effect, Effect::Defer) && self.one_in(3);
        self.rows += 1;
        Row { number: self.rows, trigger, guarded, effect }
    }

    fn options(&mut self) -> Vec<Id> {
        let mut states = self.chart.states();
        self.rng.shuffle(&mut states);
        states.truncate(2);
        states
    }

    fn target(&mut self) -> Target {
        let groups = self.chart.groups();
        if groups.is_empty() || !self.one_in(3) {
            return Target::Node(self.rng.usize(1..self.chart.nodes.len()));
        }
        let group = self.any(&groups);
        let inside: Vec<Id> =
            (0..self.chart.nodes.len()).filter(|&n| self.chart.is_descendant(n, group)).collect();
        let depth = if self.rng.bool() { Depth::Deep } else { Depth::Shallow };
        Target::History { group, depth, default: self.rng.bool().then(|| self.any(&inside)) }
    }
}
