//! Gives a chart its `push`, `pop` and `pop_all` rows, only where the derive allows them.

use super::Family;
use crate::chart::{Chart, Effect, Id, ROOT, Target, Trigger};

impl Family {
    pub(super) fn add_stack_rows(&mut self, chart: &mut Chart) {
        let mut owners: Vec<Id> = (0..chart.nodes.len()).collect();
        owners.retain(|&node| !live_states(chart, node).is_empty());
        for _ in 0..if chart.number == 0 { 3 } else { 2 } {
            let (source, target) = (self.any(&owners), self.any(&owners[1..]));
            if enters_a_group_twice(chart, source, target) {
                continue;
            }
            let trigger = self.insert_row(chart, source, Target::Push(target));
            // A shared condition whose target is always active pushes nothing.
            if matches!(trigger, Trigger::When | Trigger::Always)
                && !chart.is_state(source)
                && live_states(chart, source).iter().all(|&state| chart.is_within(state, target))
            {
                continue;
            }
            let top = self.successor(chart, chart.first_state(target));
            let around: Vec<Id> = chart.ancestors(top).chain([top, top]).collect();
            let owner = self.any(&around);
            self.insert_row(chart, owner, Target::Pop);
        }
        let (source, target) = (self.any(&owners), self.any(&owners[1..]));
        self.insert_row(chart, source, Target::PopAll(target));
    }

    /// A pushed state, or one that takes its place on top of the stack.
    fn successor(&mut self, chart: &Chart, pushed: Id) -> Id {
        let mut states = vec![pushed];
        for row in &chart.nodes[pushed].rows {
            if let Effect::Go(_, Target::Node(target)) = row.effect {
                states.extend(live_states(chart, chart.first_state(target)));
            }
        }
        self.any(&states)
    }
}

/// The states in which a node's rows are tried.
fn live_states(chart: &Chart, node: Id) -> Vec<Id> {
    let mut states = chart.states();
    states.retain(|&state| chart.is_within(state, node) && !chart.nodes[state].terminal);
    states
}

fn enters_a_group_twice(chart: &Chart, source: Id, target: Id) -> bool {
    let sources = live_states(chart, source);
    chart.ancestors(chart.first_state(target)).any(|group| {
        let has_hooks = group != ROOT && !chart.nodes[group].hooks.is_empty();
        has_hooks && sources.iter().any(|&state| chart.is_within(state, group))
    })
}
