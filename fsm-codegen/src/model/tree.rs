//! Questions about the tree of states and groups.

use super::{Machine, Node, Owner};
use crate::tokens::unraw;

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

    pub fn member_names(&self, group: usize) -> Vec<String> {
        self.groups[group].members.iter().map(|&member| self.name(member)).collect()
    }

    pub fn owners(&self) -> Vec<Owner> {
        let mut owners = vec![Owner::Machine];
        for group in 0..self.groups.len() {
            owners.push(Owner::Group(group));
        }
        for state in 0..self.states.len() {
            owners.push(Owner::State(state));
        }
        owners
    }

    /// An owner and those around it, from the inside out, ending with the enum.
    pub fn chain(&self, owner: Owner) -> Vec<Owner> {
        let mut chain = self.chain_within(owner, Owner::Machine);
        chain.push(Owner::Machine);
        chain
    }

    /// An owner and those around it that are inside `domain`, from the inside out.
    pub fn chain_within(&self, mut owner: Owner, domain: Owner) -> Vec<Owner> {
        let mut chain = Vec::new();
        while owner != domain && owner != Owner::Machine {
            chain.push(owner);
            owner = self.node(owner).parent;
        }
        chain
    }

    /// How many owners are around this one.
    pub fn depth(&self, owner: Owner) -> usize {
        self.chain_within(owner, Owner::Machine).len()
    }

    /// Whether `inner` is `outer`, or is inside it.
    pub fn encloses(&self, outer: Owner, mut inner: Owner) -> bool {
        while inner != outer && inner != Owner::Machine {
            inner = self.node(inner).parent;
        }
        inner == outer
    }

    pub fn contains(&self, owner: Owner, state: usize) -> bool {
        self.encloses(owner, Owner::State(state))
    }

    /// The states that an owner's rows apply to.
    pub fn live_states(&self, owner: Owner) -> Vec<usize> {
        let mut states = self.node(owner).states.clone();
        states.retain(|&state| !self.states[state].variant.terminal);
        states
    }

    /// Whether an owner is known to have states, and no row could apply to any.
    pub fn is_all_terminal(&self, owner: Owner) -> bool {
        let states = &self.node(owner).states;
        let is_known = !states.is_empty() && !self.root.incomplete;
        is_known && states.iter().all(|&state| self.states[state].variant.terminal)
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
    pub fn regions(&self, state: usize) -> Vec<usize> {
        let fields = &self.states[state].variant.fields;
        (0..fields.len()).filter(|&field| fields[field].region.is_some()).collect()
    }

    pub fn has_regions(&self, state: usize) -> bool {
        !self.regions(state).is_empty()
    }

    /// Whether an error has left it unknown where a state leads.
    pub fn is_incomplete(&self, state: usize) -> bool {
        self.chain(Owner::State(state)).iter().any(|&owner| self.node(owner).incomplete)
    }

    pub fn is_complete(&self) -> bool {
        !self.owners().iter().any(|&owner| self.node(owner).incomplete)
    }

    /// Whether an error has cost the table a row.
    pub fn has_lost_rows(&self) -> bool {
        self.owners().iter().any(|&owner| self.node(owner).lost_rows)
    }
}
