//! Does what the guards, hooks and actions of the printed chart do.

use super::Interpreter;
use crate::tally::Case;
use fsm_random_charts::chart::{Action, Id, ROOT, Row};
use fsm_random_charts::probe::Probe;

impl Interpreter<'_> {
    pub(super) fn guard(&self, row: &Row, probe: &mut Probe) -> bool {
        let holds = row.odds.is_none_or(|odds| probe.guard(row.number, odds));
        self.tally.count_if(!holds, Case::GuardFails);
        holds
    }

    pub(super) fn enter_hook(&mut self, node: Id, probe: &mut Probe) {
        probe.enter(self.chart.label(node));
        if self.chart.nodes[node].stamped {
            probe.show(&self.activation(node).stamp);
        }
        self.hook(node, self.chart.nodes[node].enter, probe);
    }

    pub(super) fn exit_hook(&mut self, node: Id, probe: &mut Probe) {
        probe.exit(self.chart.label(node));
        if self.chart.nodes[node].stamped {
            probe.bump(&mut self.activation(node).stamp);
        }
        self.hook(node, self.chart.nodes[node].exit, probe);
    }

    /// A hook counts a restart from the clock, even during the timer's own transition.
    fn hook(&mut self, node: Id, action: Action, probe: &mut Probe) {
        let firing = self.firing.take();
        self.act(node, action, probe);
        self.firing = firing;
    }

    pub(super) fn act(&mut self, owner: Id, action: Action, probe: &mut Probe) {
        if action.reads_elapsed {
            probe.time(self.activation(if owner == ROOT { self.state } else { owner }).elapsed);
        }
        if let Some((timer, touch)) = action.touches {
            self.touch(timer, touch, probe);
        }
        if let Some(kind) = action.raises {
            probe.raise(&mut self.mailbox, kind);
        }
    }
}
