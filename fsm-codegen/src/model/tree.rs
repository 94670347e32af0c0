//! Questions about the tree of states and groups.

use super::{Chart, Machine, Node, Owner};
use crate::tokens::unraw;

impl Chart for Machine {
    fn parent(&self, owner: Owner) -> Owner {
        self.node(owner).parent
    }

    fn first_member(&self, group: usize) -> Option<Owner> {
        self.groups[group].members.first().copied()
    }

    fn is_terminal(&self, state: usize) -> bool {
        self.states[state].variant.terminal
    }
}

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
        let groups = (0..self.groups.len()).map(Owner::Group);
        let states = (0..self.states.len()).map(Owner::State);
        [Owner::Machine].into_iter().chain(groups).chain(states).collect()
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

    /// The positions of a state's `#[region]` fields.
    pub fn regions(&self, state: usize) -> Vec<usize> {
        let fields = &self.states[state].variant.fields;
        (0..fields.len()).filter(|&field| fields[field].region.is_some()).collect()
    }

    pub fn has_regions(&self, state: usize) -> bool {
        self.states[state].variant.fields.iter().any(|field| field.region.is_some())
    }

    /// Whether an error has left it unknown where a state leads.
    pub fn is_incomplete(&self, state: usize) -> bool {
        self.outwards(Owner::State(state)).any(|owner| self.node(owner).incomplete)
    }

    pub fn is_complete(&self) -> bool {
        !self.owners().iter().any(|&owner| self.node(owner).incomplete)
    }

    /// Whether an error has cost the table a row.
    pub fn has_lost_rows(&self) -> bool {
        self.owners().iter().any(|&owner| self.node(owner).lost_rows)
    }
}
