//! Questions about the tree: which rows a state has, where they lead, and what they leave.

use super::{Depth, Effect, Machine, Node, Owner, Row, Target, Trigger};
use crate::tokens::unraw;
use fsm_graph::EdgeKind;
use std::iter::successors;

impl Machine {
    pub fn node(&self, owner: Owner) -> &Node {
        match owner {
            Owner::Machine => &self.root,
            Owner::Group(group) => &self.groups[group].node,
            Owner::State(state) => &self.states[state].node,
        }
    }

    pub(super) fn node_mut(&mut self, owner: Owner) -> &mut Node {
        match owner {
            Owner::Machine => &mut self.root,
            Owner::Group(group) => &mut self.groups[group].node,
            Owner::State(state) => &mut self.states[state].node,
        }
    }

    pub fn name(&self, owner: Owner) -> String {
        match owner {
            Owner::Machine => unraw(&self.ident),
            Owner::Group(group) => self.groups[group].name.clone(),
            Owner::State(state) => self.states[state].variant.name.clone(),
        }
    }

    pub fn owners(&self) -> impl Iterator<Item = Owner> + use<> {
        let (groups, states) = (0..self.groups.len(), 0..self.states.len());
        [Owner::Machine].into_iter().chain(groups.map(Owner::Group)).chain(states.map(Owner::State))
    }

    /// An owner and those around it, from the inside out, ending with the enum.
    pub fn chain(&self, owner: Owner) -> impl Iterator<Item = Owner> {
        successors(Some(owner), |&inner| (inner != Owner::Machine).then(|| self.node(inner).parent))
    }

    /// An owner and those around it that are inside `domain`, from the inside out.
    pub fn chain_within(&self, owner: Owner, domain: Owner) -> Vec<Owner> {
        self.chain(owner).take_while(|&outer| outer != domain).collect()
    }

    pub fn contains(&self, owner: Owner, state: usize) -> bool {
        self.chain(Owner::State(state)).any(|outer| outer == owner)
    }

    /// The states that an owner's rows apply to.
    pub fn live_states(&self, owner: Owner) -> impl Iterator<Item = usize> {
        self.node(owner)
            .states
            .iter()
            .copied()
            .filter(|&state| !self.states[state].variant.terminal)
    }

    /// The state that a target enters. An empty group has none.
    pub fn first_state(&self, mut place: Owner) -> Option<usize> {
        loop {
            place = match place {
                Owner::Machine => return None,
                Owner::Group(group) => *self.groups[group].members.first()?,
                Owner::State(state) => return Some(state),
            };
        }
    }

    /// The positions of a state's `#[region]` fields.
    pub fn regions(&self, state: usize) -> impl DoubleEndedIterator<Item = usize> {
        let fields = self.states[state].variant.fields.iter().enumerate();
        fields.filter(|(_, field)| field.region.is_some()).map(|(index, _)| index)
    }

    pub fn has_regions(&self, state: usize) -> bool {
        self.regions(state).next().is_some()
    }

    /// Whether an error has left it unknown where a state leads.
    pub fn is_incomplete(&self, state: usize) -> bool {
        self.chain(Owner::State(state)).any(|owner| self.node(owner).incomplete)
    }

    pub fn is_complete(&self) -> bool {
        !self.owners().any(|owner| self.node(owner).incomplete)
    }

    /// The rows that `send` tries, in order.
    pub fn send_rows(&self, state: usize) -> Vec<usize> {
        self.rows_of(state, self.chain(Owner::State(state)), |row| row.pattern().is_some())
    }

    /// The rows that `tick` runs, in order.
    pub fn tick_rows(&self, state: usize) -> Vec<usize> {
        let chain: Vec<Owner> = self.chain(Owner::State(state)).collect();
        self.rows_of(state, chain.into_iter().rev(), Row::is_for_tick)
    }

    /// The `done` rows, of which only the first can fire.
    pub fn done_rows(&self, state: usize) -> Vec<usize> {
        let is_done =
            |row: &Row| matches!(row.head.trigger, Trigger::Done) && self.has_regions(state);
        self.rows_of(state, self.chain(Owner::State(state)), is_done)
    }

    fn rows_of(
        &self,
        state: usize,
        owners: impl Iterator<Item = Owner>,
        keep: impl Fn(&Row) -> bool,
    ) -> Vec<usize> {
        if self.states[state].variant.terminal {
            return Vec::new();
        }
        owners
            .flat_map(|owner| self.node(owner).rows.clone())
            .filter(|&row| keep(&self.rows[row]))
            .collect()
    }

    /// The innermost owner that stays active when a row of `owner` goes to something in `container`.
    ///
    /// This is SCXML's transition domain, with a group's rows to its own members taken as internal.
    pub fn domain(&self, owner: Owner, container: Owner) -> Owner {
        let holds_target =
            |candidate: &Owner| self.chain(container).any(|outer| outer == *candidate);
        self.chain(owner).find(holds_target).unwrap_or_default()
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
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The innermost of a row's domains: whatever it chooses, it leaves all that is inside this.
    pub fn innermost_domain(&self, row: &Row) -> Owner {
        self.domains(row)
            .into_iter()
            .max_by_key(|&domain| self.chain(domain).count())
            .unwrap_or_default()
    }

    /// Whether a transition in this domain restarts the clock that the row's timer reads.
    pub fn restarts_clock(row: &Row, domain: Owner) -> bool {
        row.owner == Owner::Machine || domain != row.owner
    }

    /// Whether a row, once its body runs, is sure to restart its own clock.
    pub fn always_leaves(&self, row: &Row) -> bool {
        row.always_moves()
            && self.domains(row).into_iter().all(|domain| Self::restarts_clock(row, domain))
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
        match &row.effect {
            _ if self.is_satisfied(row, source) => Vec::new(),
            Effect::Go { target: Target::Direct(entry), .. } => vec![enters(entry.state)],
            Effect::Go { target: Target::Unknown { likely }, .. } => {
                likely.map(enters).into_iter().collect()
            }
            Effect::Go { target: Target::History { group, depth, default }, .. } => {
                let restored =
                    self.restorations(*group, *depth).into_iter().map(|(left_in, back_in)| {
                        let is_direct = *depth == Depth::Deep
                            || self.states[left_in].node.parent == Owner::Group(*group);
                        if is_direct { (back_in, EdgeKind::Restores) } else { enters(back_in) }
                    });
                [enters(default.state)].into_iter().chain(restored).collect()
            }
            Effect::Choose { choice, .. } => {
                let members = self.choices[*choice].members.iter().map(|member| member.0);
                members
                    .filter(|&state| state != source || !Self::ignores_active_choice(row))
                    .map(enters)
                    .collect()
            }
            Effect::Work(_) | Effect::Stay(_) | Effect::Defer => Vec::new(),
        }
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
        self.live_states(group).filter_map(|left_in| Some((left_in, back_in(left_in)?))).collect()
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
                .collect(),
            _ => Vec::new(),
        }
    }
}
