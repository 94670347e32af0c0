//! Does what the guards, hooks and actions of the printed chart do.

use super::{Interpreter, Outcome};
use crate::tally::Case;
use fsm_core::Reason;
use fsm_random_charts::chart::{Action, Id, Phase, ROOT, Risk, Row, Trigger};
use fsm_random_charts::probe::{Event, Probe};

impl Interpreter<'_> {
    /// Reaches a `?`, if there is one. `case` says where it stands.
    pub(super) fn risk(
        &mut self,
        is_there: bool,
        case: Case,
        probe: &Probe,
    ) -> Result<(), Outcome> {
        if is_there && let Err(fault) = probe.check() {
            self.tally.count(case);
            self.tally.count_if(self.error.is_some(), Case::SecondError);
            self.error = self.error.or(Some(fault));
            return Err(Outcome::Failed);
        }
        Ok(())
    }

    /// If the row is not to fire, gives what it comes to.
    pub(super) fn admit(&mut self, row: &Row, probe: &mut Probe) -> Result<(), Outcome> {
        // The reason for a rejection prefers the stack to a guard, so an event asks that first.
        if let Trigger::On(_) = row.trigger {
            self.check_stack(row)?;
        }
        self.guard(row, probe)?;
        self.check_stack(row)
    }

    pub(super) fn guard(&mut self, row: &Row, probe: &mut Probe) -> Result<(), Outcome> {
        let Some(odds) = row.odds else { return Ok(()) };
        self.risk(row.is_risky, Case::ErrorInGuard, probe)?;
        if probe.guard(row.number, odds) {
            return Ok(());
        }
        self.tally.count(Case::GuardFails);
        self.meet(Reason::Guard);
        Err(Outcome::Nothing)
    }

    pub(super) fn before(&mut self, event: Event, probe: &mut Probe) {
        if self.chart.is_watched {
            _ = self.risk(self.chart.can_fail, Case::ErrorInBefore, probe.before(&event));
        }
    }

    pub(super) fn observe(&mut self, probe: &mut Probe) {
        if self.chart.is_watched {
            _ = self.risk(self.chart.can_fail, Case::ErrorInObserve, probe.observe());
        }
    }

    pub(super) fn hook(
        &mut self,
        phase: Phase,
        node: Id,
        other_end: Option<Id>,
        probe: &mut Probe,
    ) {
        let chart = self.chart;
        let Some(hook) = chart.nodes[node].hooks.iter().find(|it| it.phase == phase) else {
            return;
        };
        probe.hook(phase, chart.label(node));
        if hook.sees_other_end {
            self.tally.count_if(other_end.is_some(), Case::OtherEndSeen);
            probe.see_variant(chart.states().iter().position(|&it| Some(it) == other_end));
        }
        self.use_stamp(node, matches!(phase, Phase::Exit | Phase::Suspend), probe);
        let case = match phase {
            Phase::Enter => Case::ErrorInEnter,
            Phase::Exit => Case::ErrorInExit,
            Phase::Suspend => Case::ErrorInSuspend,
            Phase::Wake => Case::ErrorInWake,
        };
        // A hook counts a restart from the clock, even during the timer's own transition.
        let firing = self.firing.take();
        _ = self.try_act(node, hook.action, case, probe);
        self.firing = firing;
    }

    pub(super) fn use_stamp(&mut self, node: Id, bumps: bool, probe: &mut Probe) {
        if self.chart.nodes[node].stamped {
            let stamp = &mut self.activation(node).stamp;
            *stamp += u32::from(bumps);
            probe.show(stamp);
        }
    }

    pub(super) fn try_act(
        &mut self,
        owner: Id,
        action: Action,
        case: Case,
        probe: &mut Probe,
    ) -> Result<(), Outcome> {
        self.risk(action.risk == Some(Risk::Early), case, probe)?;
        self.act(owner, action, probe);
        self.risk(action.risk == Some(Risk::Late), case, probe)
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
