//! A random chart, made of everything that a file can say.

use fastrand::Rng;

/// A position in [`Chart::nodes`].
pub type Id = usize;

/// The machine itself.
pub const ROOT: Id = 0;

/// Names an action or a decision in the trace.
pub type Label = u32;

pub struct Chart {
    /// A parent comes before its children.
    pub nodes: Vec<Node>,
    pub initial: Id,
}

/// The machine, a group or a state.
#[derive(Default)]
pub struct Node {
    pub children: Vec<Id>,
    pub terminal: bool,
    pub enter: Vec<Label>,
    pub actions: Vec<Label>,
    pub exit: Vec<Label>,
    pub transitions: Vec<Transition>,
}

pub struct Transition {
    pub trigger: Trigger,
    pub condition: Option<Condition>,
    pub work: Vec<Label>,
    pub then: Option<Id>,
    pub otherwise: Option<Id>,
}

#[derive(Clone, Copy)]
pub enum Trigger {
    On(u8),
    When,
    /// In milliseconds.
    After(u8),
}

pub enum Condition {
    Decision(Label),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Chart {
    pub fn random(seed: u64) -> Self {
        let mut maker = Maker { rng: Rng::with_seed(seed), nodes: Vec::new(), labels: 0 };
        maker.tree(0);
        (0..maker.nodes.len()).for_each(|node| maker.behaviour(node));
        let mut chart = Self { nodes: maker.nodes, initial: ROOT };
        let live: Vec<Id> = chart.states().filter(|&state| !chart.nodes[state].terminal).collect();
        chart.initial = live[maker.rng.usize(..live.len())];
        chart
    }

    pub fn states(&self) -> impl Iterator<Item = Id> {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].children.is_empty())
    }

    pub fn groups(&self) -> impl Iterator<Item = Id> {
        (1..self.nodes.len()).filter(|&node| !self.nodes[node].children.is_empty())
    }

    pub fn name(&self, node: Id) -> String {
        format!("{}{node}", if self.nodes[node].children.is_empty() { 'S' } else { 'G' })
    }
}

struct Maker {
    rng: Rng,
    nodes: Vec<Node>,
    labels: Label,
}

impl Maker {
    fn one_in(&mut self, odds: u8) -> bool {
        self.rng.u8(..odds) == 0
    }

    fn tree(&mut self, depth: usize) -> Id {
        let node = self.nodes.len();
        self.nodes.push(Node::default());
        if depth == 0 || depth < 4 && self.one_in(3) {
            let count = if depth == 0 { self.rng.usize(2..=4) } else { self.rng.usize(1..=2) };
            let mut children: Vec<Id> = (0..count).map(|_| self.tree(depth + 1)).collect();
            self.rng.shuffle(&mut children);
            // One child stays live, since rows that only terminal states share are an error.
            for &child in children.iter().filter(|&&child| child != node + 1) {
                self.nodes[child].terminal =
                    self.nodes[child].children.is_empty() && self.one_in(8);
            }
            self.nodes[node].children = children;
        }
        node
    }

    fn behaviour(&mut self, node: Id) {
        let is_state = self.nodes[node].children.is_empty();
        if node != ROOT {
            (self.nodes[node].enter, self.nodes[node].exit) = (self.labels(), self.labels());
        }
        if self.nodes[node].terminal {
            return;
        }
        if node != ROOT && self.one_in(2) {
            self.nodes[node].actions = self.labels();
        }
        let count = if is_state { self.rng.usize(1..=4) } else { self.rng.usize(..=3) };
        self.nodes[node].transitions = (0..count).map(|_| self.transition(node)).collect();
    }

    fn label(&mut self) -> Label {
        self.labels += 1;
        self.labels
    }

    fn labels(&mut self) -> Vec<Label> {
        (0..self.rng.usize(..=2)).map(|_| self.label()).collect()
    }

    fn target(&mut self) -> Id {
        self.rng.usize(1..self.nodes.len())
    }

    fn transition(&mut self, owner: Id) -> Transition {
        let is_shared = !self.nodes[owner].children.is_empty();
        let has_clock = !is_shared || owner == ROOT;
        let trigger = match self.rng.u8(..if has_clock { 5 } else { 3 }) {
            0 => Trigger::When,
            1 | 2 => Trigger::On(self.rng.u8(..3)),
            _ => Trigger::After(self.rng.u8(..7)),
        };
        // A `when` with no condition hides every later row, so it is rare.
        let is_bare = self.one_in(if matches!(trigger, Trigger::When) { 8 } else { 2 });
        let condition = (!is_bare).then(|| self.condition(0));
        let otherwise = (!is_bare && self.one_in(5)).then(|| self.target());
        // A shared `when` may not stay.
        let must_leave = is_shared && matches!(trigger, Trigger::When) && otherwise.is_none();
        let then = (must_leave || !self.one_in(3)).then(|| self.target());
        let mut work = self.labels();
        if then.or(otherwise).is_none() {
            work.push(self.label());
        }
        Transition { trigger, condition, work, then, otherwise }
    }

    fn condition(&mut self, depth: usize) -> Condition {
        let parts = |maker: &mut Self| {
            (0..maker.rng.usize(1..=3)).map(|_| maker.condition(depth + 1)).collect()
        };
        match self.rng.u8(..if depth < 2 { 7 } else { 4 }) {
            4 => Condition::Not(self.condition(depth + 1).into()),
            5 => Condition::All(parts(self)),
            6 => Condition::Any(parts(self)),
            _ => Condition::Decision(self.label()),
        }
    }
}
