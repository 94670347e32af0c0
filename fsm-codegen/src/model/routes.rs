//! Which rows a state has, where they lead, and what they leave.

use super::{Depth, Effect, Machine, Owner, Row, Target, Trigger};
use crate::parse::pattern::Alternative;
use fsm_graph::EdgeKind;

impl Machine {
    /// The top-level alternatives of every row's pattern.
    pub fn alternatives(&self) -> Vec<&Alternative> {
        let mut all = Vec::new();
        for row in &self.rows {
            for alternative in row.pattern().map_or(&[][..], |pattern| &pattern.alternatives) {
                all.push(alternative);
            }
        }
        all
    }

    /// The rows that `send` tries, in order.
    pub fn send_rows(&self, state: usize) -> Vec<usize> {
        self.rows_of(state, &self.chain(Owner::State(state)), |row| row.pattern().is_some())
    }

    /// The rows that `tick` runs, in order.
    pub fn tick_rows(&self, state: usize) -> Vec<usize> {
        let mut chain = self.chain(Owner::State(state));
        chain.reverse();
        self.rows_of(state, &chain, Row::is_for_tick)
    }

    /// The `done` rows, of which only the first can fire.
    pub fn done_rows(&self, state: usize) -> Vec<usize> {
        if !self.has_regions(state) {
            return Vec::new();
        }
        let is_done = |row: &Row| matches!(row.head.trigger, Trigger::Done);
        self.rows_of(state, &self.chain(Owner::State(state)), is_done)
    }

    fn rows_of(&self, state: usize, owners: &[Owner], keep: fn(&Row) -> bool) -> Vec<usize> {
        if self.states[state].variant.terminal {
            return Vec::new();
        }
        let mut rows = Vec::new();
        for &owner in owners {
            for row in self.node(owner).rows.clone() {
                if keep(&self.rows[row]) {
                    rows.push(row);
                }
            }
        }
        rows
    }

    /// The innermost owner that stays active when a row of `owner` goes to something in `container`.
    ///
    /// This is SCXML's transition domain, with a group's rows to its own members taken as internal.
    pub fn domain(&self, mut owner: Owner, container: Owner) -> Owner {
        while !self.encloses(owner, container) {
            owner = self.node(owner).parent;
        }
        owner
    }

    /// The domain of each way in which a row can leave.
    pub fn domains(&self, row: &Row) -> Vec<Owner> {
        let around = |place: Owner| self.domain(row.owner, self.node(place).parent);
        match &row.effect {
            Effect::Go { target: Target::Direct(entry), .. } => vec![around(entry.named)],
            Effect::Go { target: Target::History { group, .. }, .. } => {
                vec![self.domain(row.owner, Owner::Group(*group))]
            }
            Effect::Choose { choice, .. } => self.choices[*choice]
                .members
                .iter()
                .map(|member| around(Owner::State(member.0)))
                .collect::<Vec<_>>(),
            _ => Vec::new(),
        }
    }

    /// The innermost of a row's domains: whatever it chooses, it leaves all that is inside this.
    pub fn innermost_domain(&self, row: &Row) -> Owner {
        let mut innermost = Owner::Machine;
        for domain in self.domains(row) {
            if self.encloses(innermost, domain) {
                innermost = domain;
            }
        }
        innermost
    }

    /// The outermost of a row's domains: it may leave all that is inside this.
    pub fn outermost_domain(&self, row: &Row) -> Owner {
        let mut outermost = self.innermost_domain(row);
        for domain in self.domains(row) {
            if self.encloses(domain, outermost) {
                outermost = domain;
            }
        }
        outermost
    }

    /// Whether a transition in this domain restarts the clock that the row's timer reads.
    pub fn restarts_clock(row: &Row, domain: Owner) -> bool {
        row.owner == Owner::Machine || domain != row.owner
    }

    /// Whether a row, once its body runs, is sure to restart its own clock.
    pub fn always_leaves(&self, row: &Row) -> bool {
        row.always_moves()
            && self.domains(row).iter().all(|&domain| Self::restarts_clock(row, domain))
    }

    /// Whether this is a shared `when` whose target is already active.
    pub fn is_satisfied(&self, row: &Row, state: usize) -> bool {
        let target = match &row.effect {
            Effect::Go { target: Target::Direct(entry), .. } => entry.named,
            Effect::Go { target: Target::History { group, .. }, .. } => Owner::Group(*group),
            _ => return false,
        };
        row.is_shared()
            && matches!(row.head.trigger, Trigger::When(_))
            && self.contains(target, state)
    }

    /// Whether choosing the active state counts as `None` in this row.
    pub fn ignores_active_choice(row: &Row) -> bool {
        row.is_shared() && row.is_for_tick() && !row.always_moves()
    }

    /// The states that a row can enter from `source`.
    pub fn destinations(&self, row: &Row, source: usize) -> Vec<(usize, EdgeKind)> {
        let enters = |state: usize| (state, EdgeKind::Enters);
        let mut destinations = Vec::new();
        match &row.effect {
            _ if self.is_satisfied(row, source) => {}
            Effect::Go { target: Target::Direct(entry), .. } => {
                destinations.push(enters(entry.state))
            }
            Effect::Go { target: Target::Unknown { likely }, .. } => {
                destinations.extend(likely.map(enters))
            }
            Effect::Go { target: Target::History { group, depth, default }, .. } => {
                destinations.push(enters(default.state));
                for (left_in, back_in) in self.restorations(*group, *depth) {
                    let is_direct = *depth == Depth::Deep
                        || self.states[left_in].node.parent == Owner::Group(*group);
                    let kind = if is_direct { EdgeKind::Restores } else { EdgeKind::Enters };
                    destinations.push((back_in, kind));
                }
            }
            Effect::Choose { choice, .. } => {
                for &(state, _) in &self.choices[*choice].members {
                    if state != source || !Self::ignores_active_choice(row) {
                        destinations.push(enters(state));
                    }
                }
            }
            Effect::Work(_) | Effect::Stay(_) | Effect::Defer => {}
        }
        destinations
    }

    /// Each state that a group can be left in, and the state that history then comes back in.
    pub fn restorations(&self, group: usize, depth: Depth) -> Vec<(usize, usize)> {
        let group = Owner::Group(group);
        let back_in = |left_in: usize| match depth {
            Depth::Deep => Some(left_in),
            Depth::Shallow => {
                self.first_state(self.chain_within(Owner::State(left_in), group).pop()?)
            }
        };
        self.live_states(group)
            .into_iter()
            .filter_map(|left_in| Some((left_in, back_in(left_in)?)))
            .collect()
    }

    /// A row's targets as the user named them.
    pub fn target_names(&self, row: &Row) -> Vec<String> {
        match &row.effect {
            Effect::Go { target: Target::Direct(entry), .. } => vec![self.name(entry.named)],
            Effect::Go { target: Target::History { group, depth, .. }, .. } => {
                vec![format!("{}({})", depth.keyword(), self.groups[*group].name)]
            }
            Effect::Choose { choice, .. } => self.choices[*choice]
                .members
                .iter()
                .map(|member| self.name(Owner::State(member.0)))
                .collect::<Vec<_>>(),
            _ => Vec::new(),
        }
    }
}
