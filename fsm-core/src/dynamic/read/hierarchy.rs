//! This module arranges the groups into a tree over the states. It leaves out each member that would
//! spoil the tree, so that the rules of `fsm-graph` can be asked about what remains.

use super::reader::Reader;
use crate::dynamic::prelude::*;
use crate::dynamic::report::Offset;
use crate::dynamic::syntax::Value;
use crate::dynamic::wording::Quoted;
use fsm_graph::{Chart, Owner};

/// Each rule walks from a state to the top, so this bounds the work for each state and row.
const MAX_GROUP_DEPTH: usize = 16;

impl Reader<'_, '_> {
    /// Gives nothing if the groups are nested too deeply to check.
    pub(super) fn link_groups(&mut self, member_lists: &[&[Value]]) -> Option<()> {
        // For each group, where another lists it.
        let mut listed_at = std::vec![None; member_lists.len()];
        for (group, members) in member_lists.iter().enumerate() {
            self.begin(Owner::Group(group));
            for value in *members {
                match self.owner_named(value).filter(|&member| self.link(member, value.at)) {
                    Some(Owner::Group(member)) => listed_at[member] = value.at,
                    Some(Owner::State(_) | Owner::Machine) => {}
                    None => self.model.machine.is_incomplete = true,
                }
            }
        }
        self.begin(Owner::Machine);
        self.cut_loops(&listed_at);

        let model = &self.model;
        let is_too_deep =
            |&group: &usize| model.outwards(Owner::Group(group)).nth(MAX_GROUP_DEPTH + 1).is_some();
        let Some(group) = (0..model.groups.len()).find(is_too_deep) else { return Some(()) };
        let name = Quoted(&model.groups[group].name);
        let problem = format!("{name} is nested over the limit of {MAX_GROUP_DEPTH} groups deep");
        self.report.add(listed_at[group], format_args!("{problem}; merge some of them"));
        None
    }

    /// Makes a member of the group being read, unless it is in a group already.
    fn link(&mut self, member: Owner, at: Offset) -> bool {
        let (model, group) = (&mut self.model, self.owner);
        let (name, parent) = (Quoted(&model.node(member).name), model.parent(member));
        let problem = if member == group {
            format!("the group {name} contains itself; remove it from its own `members`")
        } else if parent == group {
            format!("{name} is listed twice; remove one")
        } else if parent != Owner::Machine {
            let [first, second] = [parent, group].map(|it| Quoted(&model.node(it).name));
            format!(
                "{name} is already in the group {first}, and cannot also be in {second}; \
                 list it once, or nest one group in the other"
            )
        } else {
            model.node_mut(member).parent = group;
            model.node_mut(group).members.push(member);
            return true;
        };
        self.report.add(at, problem);
        false
    }

    /// Each group has one parent, so a walk upwards ends, or meets its own or an earlier walk's path.
    fn cut_loops(&mut self, listed_at: &[Offset]) {
        let mut walked_from = std::vec![None; listed_at.len()];
        for start in 0..listed_at.len() {
            let mut group = start;
            while walked_from[group].is_none() {
                walked_from[group] = Some(start);
                let Owner::Group(parent) = self.model.groups[group].parent else { break };
                if walked_from[parent] == Some(start) {
                    self.cut(parent, listed_at[parent]);
                }
                group = parent;
            }
        }
    }

    /// Takes a group that is inside itself out of the one that lists it.
    fn cut(&mut self, group: usize, at: Offset) {
        let model = &mut self.model;
        let parent = core::mem::take(&mut model.groups[group].parent);
        model.node_mut(parent).members.retain(|&member| member != Owner::Group(group));
        model.machine.is_incomplete = true;
        let (name, parent) = (Quoted(&model.groups[group].name), Quoted(&model.node(parent).name));
        let advice = format!("remove it from the `members` of {parent}");
        self.report
            .add(at, format_args!("the group {name} contains itself, through {parent}; {advice}"));
    }
}
