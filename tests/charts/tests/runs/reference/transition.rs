//! What a row does once it fires.
//!
//! Every transition is of SCXML's type `internal`, and a history target counts as a child of its
//! group in finding the domain.

use super::stack::innermost;
use super::{Activation, Configuration, Interpreter, Mailbox, Outcome};
use crate::tally::{Case, Tally};
use fsm_core::Reason;
use fsm_random_charts::chart::{Action, Chart, Effect, Id, Phase, ROOT, Row, Target, Trigger};
use fsm_random_charts::probe::Probe;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// What set a row off.
#[derive(Clone, Copy, Default)]
pub struct Cause {
    pub serial: u32,
    pub overshoot: Duration,
}

/// A node to enter, with what it and the nodes around it bring along.
pub type Arrival<'a> = (Id, Configuration<'a>);

impl<'a> Interpreter<'a> {
    /// A machine in a state, whose hooks have not run.
    pub(super) fn resume(chart: &'a Chart, state: Id, stamp: u32, tally: &'a Tally) -> Self {
        let mut this = Self {
            chart,
            configuration: chart.ancestors(state).map(|it| (it, Activation::default())).collect(),
            state,
            history: BTreeMap::new(),
            stack: Vec::new(),
            error: None,
            reason: Reason::NoRow,
            always_waits: false,
            leaving: Configuration::new(),
            firing: None,
            mailbox: Mailbox::new(chart.queue.unwrap_or(0)),
            overflows: false,
            overflowed: false,
            region_overran: false,
            tally,
        };
        this.configuration.insert(state, Activation { stamp, ..this.afresh(state) });
        this
    }

    fn afresh(&self, node: Id) -> Activation<'a> {
        let charts = self.chart.nodes[node].regions.iter().map(|region| &region.chart);
        let regions = charts.map(|chart| Self::resume(chart, chart.initial, 0, self.tally));
        Activation { regions: regions.collect(), ..Activation::default() }
    }

    /// Runs the work of an `update` or `every`. Only a choice can count as a row that fires.
    pub(super) fn work(&mut self, owner: Id, row: &Row, probe: &mut Probe) -> Outcome {
        let Effect::Stay(action) = row.effect else {
            return self.fire(owner, row, Cause::default(), probe);
        };
        self.tally.fired(row.number);
        probe.act(row.number, 0);
        self.try_act(owner, action, Case::ErrorInWork, probe).err().unwrap_or(Outcome::Nothing)
    }

    pub(super) fn fire(
        &mut self,
        source: Id,
        row: &Row,
        cause: Cause,
        probe: &mut Probe,
    ) -> Outcome {
        let outcome = self.try_fire(source, row, cause, probe).unwrap_or_else(|failed| failed);
        if outcome >= Outcome::Fired {
            self.tally.fired(row.number);
        }
        if outcome == Outcome::Moved {
            self.mailbox.release();
            self.observe(probe);
        }
        outcome
    }

    fn try_fire(
        &mut self,
        source: Id,
        row: &Row,
        cause: Cause,
        probe: &mut Probe,
    ) -> Result<Outcome, Outcome> {
        let from = self.state;
        let mut made = None;
        if let Effect::Go(action, _) | Effect::Carry(action, _) = row.effect
            && action.risk.is_some()
        {
            probe.act(row.number, cause.serial);
            self.use_stamp(source, true, probe);
            self.try_act(source, action, Case::ErrorInTry, probe)?;
            self.tally.count(Case::TryBody);
            made = Some(row.number as u32);
        }
        let arrival = match row.effect {
            Effect::Defer => unreachable!("deferral has no body"),
            Effect::Stay(action) => {
                self.tally.count(Case::Stay);
                probe.act(row.number, cause.serial);
                self.try_act(source, action, Case::ErrorInStay, probe)?;
                return Ok(Outcome::Fired);
            }
            Effect::Go(action, Target::Push(node)) => {
                self.suspend(Some(self.chart.first_state(node)), probe);
                self.body(source, row, action, cause, probe);
                self.push(row.trigger);
                self.build(node, made, probe)
            }
            Effect::Go(action, Target::Pop) => {
                self.exit_states(ROOT, self.stack.last().map(innermost), probe);
                self.body(source, row, action, cause, probe);
                self.record_history();
                self.pop(cause.overshoot, probe);
                return Ok(Outcome::Moved);
            }
            Effect::Go(action, Target::PopAll(node)) => {
                let to = Some(self.chart.first_state(node));
                self.exit_states(ROOT, to, probe);
                let unwound = self.unwind(to, probe);
                self.body(source, row, action, cause, probe);
                self.record_history();
                unwound.into_iter().for_each(|left| self.remember(&left));
                self.build(node, made, probe)
            }
            Effect::Go(action, Target::Node(node)) => {
                self.leave_for(source, node, probe);
                self.body(source, row, action, cause, probe);
                self.build(node, made, probe)
            }
            Effect::Go(action, Target::History { group, depth, default }) => {
                let domain = self.domain(source, |outer| self.chart.is_within(group, outer));
                let to = self.foresee(domain, (group, depth, default));
                self.exit_states(domain, Some(to), probe);
                self.body(source, row, action, cause, probe);
                // The target may be the history of a group that this very row has left.
                self.record_history();
                self.restore((group, depth, default), made, probe)
            }
            Effect::Carry(action, state) => {
                self.leave_for(source, state, probe);
                self.body(source, row, action, cause, probe);
                self.carry(source, self.build(state, made, probe))
            }
            Effect::Choose(ref options) => {
                self.risk(row.is_risky, Case::ErrorInChoice, probe)?;
                let pick = probe.pick(row.number, options.len() + 1);
                let Some(&state) = options.get(pick) else { return Ok(Outcome::Nothing) };
                let arrival = self.build(state, None, probe);
                let in_tick = !matches!(row.trigger, Trigger::On(_));
                if in_tick && source != self.state && state == self.state {
                    return Ok(Outcome::Nothing);
                }
                self.tally.count(Case::Choice);
                self.leave_for(source, state, probe);
                arrival
            }
            Effect::MoveAndChoose(ref options) => {
                let domains = options.iter().map(|&state| self.domain_for(source, state));
                self.exit_states(domains.max().unwrap_or(ROOT), None, probe);
                let state = options[probe.pick(row.number, options.len())];
                let arrival = self.build(state, None, probe);
                let left = self.leaving.len();
                self.leave_for(source, state, probe);
                self.tally.count_if(self.leaving.len() > left, Case::ExitAfterChoosing);
                arrival
            }
        };
        self.record_history();
        self.enter_states(arrival, from, cause.overshoot, probe);
        Ok(Outcome::Moved)
    }

    /// What runs between the exits and the entries. The statements of a `try` have run already.
    fn body(&mut self, source: Id, row: &Row, action: Action, cause: Cause, probe: &mut Probe) {
        if action.risk.is_none() {
            probe.act(row.number, cause.serial);
            self.use_stamp(source, matches!(row.effect, Effect::Go(_, Target::Push(_))), probe);
            self.act(source, action, probe);
        }
    }

    fn leave_for(&mut self, source: Id, target: Id, probe: &mut Probe) {
        let to = self.chart.first_state(target);
        self.exit_states(self.domain_for(source, target), Some(to), probe);
    }

    fn domain_for(&self, source: Id, target: Id) -> Id {
        self.domain(source, |outer| self.chart.is_descendant(target, outer))
    }

    /// SCXML's `getTransitionDomain`.
    fn domain(&self, source: Id, holds_target: impl Fn(Id) -> bool) -> Id {
        if holds_target(source) {
            self.tally.count(Case::Internal);
            return source;
        }
        self.chart
            .ancestors(source)
            .find(|&it| holds_target(it))
            .expect("the root holds every target")
    }

    /// SCXML's `exitStates`, apart from history.
    pub(super) fn exit_states(&mut self, domain: Id, to: Option<Id>, probe: &mut Probe) {
        let chart = self.chart;
        for node in self.active().into_iter().rev().filter(|&it| chart.is_descendant(it, domain)) {
            self.exit(node, to, probe);
            self.leaving.extend(self.configuration.remove_entry(&node));
        }
    }

    fn exit(&mut self, node: Id, to: Option<Id>, probe: &mut Probe) {
        for index in (0..self.chart.nodes[node].regions.len()).rev() {
            let mut overflows = false;
            self.in_region(index, probe, |region, outside| {
                region.exit_all(outside.probe);
                if let Some(parent) = &mut outside.parent {
                    let count = region.mailbox.hand_over(parent);
                    region.tally.count_if(count > 0, Case::HandedOver);
                    overflows = !region.mailbox.is_empty();
                }
                Outcome::Nothing
            });
            self.tally.count_if(overflows, Case::NoRoomToHandOver);
            self.overflows |= overflows;
        }
        self.hook(Phase::Exit, node, to, probe);
    }

    /// Runs the exit hooks and keeps the configuration, since a region may be entered again.
    pub(super) fn exit_all(&mut self, probe: &mut Probe) {
        self.exit_states(ROOT, None, probe);
        let unwound = self.unwind(None, probe);
        unwound.into_iter().for_each(|left| self.remember(&left));
        self.configuration.append(&mut self.leaving);
        self.exit(ROOT, None, probe);
    }

    /// `made` is the stamp that a `try` body has made for its target.
    pub(super) fn build(&self, node: Id, made: Option<u32>, probe: &mut Probe) -> Arrival<'a> {
        let stamped = self.chart.nodes[node].stamped;
        let stamp = if stamped { made.unwrap_or_else(|| probe.serial()) } else { 0 };
        (node, Configuration::from([(node, Activation { stamp, ..self.afresh(node) })]))
    }

    fn carry(&self, source: Id, (state, mut brought): Arrival<'a>) -> Arrival<'a> {
        for region in brought.values_mut().flat_map(|activation| &mut activation.regions) {
            let mut old = self.leaving[&source].regions.iter();
            if let Some(old) = old.find(|old| old.chart.number == region.chart.number) {
                self.tally.count(Case::RegionCarried);
                *region = old.clone();
            }
        }
        (state, brought)
    }

    /// SCXML's `enterStates`: the target, its default descendants and its inactive ancestors.
    fn enter_states(
        &mut self,
        arrival: Arrival<'a>,
        from: Id,
        overshoot: Duration,
        probe: &mut Probe,
    ) {
        let (chart, (target, mut brought)) = (self.chart, arrival);
        let first_member = |&node: &Id| chart.nodes[node].children.first().copied();
        let descendants = std::iter::successors(Some(target), first_member);
        let mut entry_set: BTreeSet<Id> = descendants.chain(chart.ancestors(target)).collect();
        entry_set.retain(|node| !self.configuration.contains_key(node));
        self.tally.count_if(!chart.is_state(target), Case::GroupTarget);
        for &node in &entry_set {
            let mut activation = brought.remove(&node).unwrap_or_else(|| self.afresh(node));
            activation.elapsed += overshoot;
            self.configuration.insert(node, activation);
            self.state = node;
        }
        self.enter(entry_set, Some(from), probe);
    }

    /// Runs the hooks of nodes that have become active, and then enters the state's regions.
    pub(super) fn enter(
        &mut self,
        nodes: impl IntoIterator<Item = Id>,
        from: Option<Id>,
        probe: &mut Probe,
    ) {
        let activation = self.activation(self.state);
        (activation.done, activation.declined) = (None, BTreeSet::new());
        for node in nodes {
            self.hook(Phase::Enter, node, from, probe);
        }
        for index in 0..self.regions().len() {
            self.in_region(index, probe, |region, outside| {
                region.enter_all(outside);
                Outcome::Nothing
            });
        }
    }
}
