//! This module presents a derived table as a [`Chart`], so that `fsm-graph` can apply its rules.

use crate::Table;
use crate::table::{Node, NodeKind};
use fsm_graph::{Chart, Depth, Owner, Target};

impl Chart for Table {
    fn parent(&self, owner: Owner) -> Owner {
        let group = match owner {
            Owner::Machine => None,
            Owner::Group(group) => self.groups()[group].group(),
            Owner::State(state) => self.states()[state].group(),
        };
        group.map_or(Owner::Machine, Owner::Group)
    }

    fn first_member(&self, group: usize) -> Option<Owner> {
        self.groups()[group].members().first().and_then(|&member| target_of(member).named())
    }

    fn is_terminal(&self, state: usize) -> bool {
        self.states()[state].is_terminal()
    }
}

/// A node of a table in `fsm-graph`'s terms.
pub(super) fn target_of(node: Node) -> Target {
    let index = node.index();
    match node.kind() {
        NodeKind::Machine => Target::Enter(Owner::Machine),
        NodeKind::State => Target::Enter(Owner::State(index)),
        NodeKind::Group => Target::Enter(Owner::Group(index)),
        NodeKind::History => Target::History { group: index, depth: Depth::Shallow },
        NodeKind::DeepHistory => Target::History { group: index, depth: Depth::Deep },
    }
}
