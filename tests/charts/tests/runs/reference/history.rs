//! Records the groups that are left, and brings them back.

use super::stack::innermost;
use super::transition::Arrival;
use super::{Configuration, Interpreter};
use crate::tally::Case;
use fsm_random_charts::chart::{Depth, Id};
use fsm_random_charts::probe::Probe;

/// A group, how much of it to restore, and the default.
type HistoryTarget = (Id, Depth, Option<Id>);

impl<'a> Interpreter<'a> {
    /// Records each group that has been left, with what the hooks and the body did to its timers.
    pub(super) fn record_history(&mut self) {
        let mut left = std::mem::take(&mut self.leaving);
        if let Some((row, _)) = self.firing {
            let countdowns = left.values_mut().filter_map(|it| it.timers.get_mut(&row));
            countdowns.for_each(|countdown| countdown.reopen());
        }
        self.remember(&left);
    }

    /// A history value also holds the group itself, for the sake of its clock.
    pub(super) fn remember(&mut self, left: &Configuration<'a>) {
        for &group in left.keys().filter(|&&node| !self.chart.is_state(node)) {
            let inside = left.range(group..).map(|(&node, value)| (node, value.clone()));
            self.history.insert((group, Depth::Shallow), inside.clone().take(2).collect());
            self.history.insert((group, Depth::Deep), inside.collect());
        }
    }

    /// The state that a history target will restore, once all within `domain` has been left.
    pub(super) fn foresee(&self, domain: Id, (group, depth, default): HistoryTarget) -> Id {
        let is_left = self.configuration.contains_key(&group) && group != domain;
        let node = match depth {
            Depth::Deep if is_left => Some(self.state),
            Depth::Shallow if is_left => self.active().into_iter().find(|&node| node > group),
            _ => self.history.get(&(group, depth)).map(innermost),
        };
        self.chart.first_state(node.or(default).unwrap_or(group))
    }

    /// SCXML's `getEffectiveTargetStates`.
    pub(super) fn restore(
        &mut self,
        (group, depth, default): HistoryTarget,
        made: Option<u32>,
        probe: &mut Probe,
    ) -> Arrival<'a> {
        let Some(value) = self.history.get(&(group, depth)) else {
            self.tally.count(Case::HistoryDefault);
            return self.build(default.unwrap_or(group), made, probe);
        };
        self.tally.count(match depth {
            Depth::Deep => Case::DeepHistory,
            Depth::Shallow => Case::ShallowHistory,
        });
        let (&innermost, activation) = value.last_key_value().expect("a group has a member");
        self.tally.count_if(!activation.regions.is_empty(), Case::RegionRestored);
        (innermost, value.clone())
    }
}
