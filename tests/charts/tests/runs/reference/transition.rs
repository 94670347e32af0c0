//! What a row does once it fires.
//!
//! Every transition is of SCXML's type `internal`, and a history target counts as a child of its
//! group in finding the domain.

use super::{Activation, Configuration, Interpreter, Mailbox, Outcome};
use crate::tally::{Case, Tally};
use fsm_random_charts::chart::{Action, Chart, Depth, Effect, Id, ROOT, Row, Target, Trigger};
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
type Arrival<'a> = (Id, Configuration<'a>);

impl<'a> Interpreter<'a> {
    /// A machine in a state, whose hooks have not run.
    pub(super) fn resume(chart: &'a Chart, state: Id, stamp: u32, tally: &'a Tally) -> Self {
        let mut this = Self {
            chart,
            configuration: chart.ancestors(state).map(|it| (it, Activation::default())).collect(),
            state,
            history: BTreeMap::new(),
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
        self.act(owner, action, probe);
        Outcome::Nothing
    }

    pub(super) fn fire(
        &mut self,
        source: Id,
        row: &Row,
        cause: Cause,
        probe: &mut Probe,
    ) -> Outcome {
        let arrival = match &row.effect {
            Effect::Defer => unreachable!("deferral has no body"),
            Effect::Stay(action) => {
                self.tally.count(Case::Stay);
                self.tally.fired(row.number);
                probe.act(row.number, cause.serial);
                self.act(source, *action, probe);
                return Outcome::Fired;
            }
            Effect::Go(action, target) => {
                self.exit_states(self.domain(source, *target), probe);
                self.body(source, row, *action, cause, probe);
                // The target may be the history of a group that this very row has left.
                self.record_history();
                self.effective_target(*target, probe)
            }
            Effect::Carry(action, state) => {
                self.exit_states(self.domain(source, Target::Node(*state)), probe);
                self.body(source, row, *action, cause, probe);
                self.carry(source, *state, probe)
            }
            Effect::Choose(options) => {
                let pick = probe.pick(row.number, options.len() + 1);
                let Some(&state) = options.get(pick) else { return Outcome::Nothing };
                let arrival = self.build(state, probe);
                let in_tick = !matches!(row.trigger, Trigger::On(_));
                if in_tick && source != self.state && state == self.state {
                    return Outcome::Nothing;
                }
                self.tally.count(Case::Choice);
                self.exit_states(self.domain(source, Target::Node(state)), probe);
                arrival
            }
            Effect::MoveAndChoose(options) => {
                let domains: Vec<Id> =
                    options.iter().map(|&state| self.domain(source, Target::Node(state))).collect();
                self.exit_states(domains.iter().copied().max().unwrap_or(ROOT), probe);
                let pick = probe.pick(row.number, options.len());
                let arrival = self.build(options[pick], probe);
                let left = self.leaving.len();
                self.exit_states(domains[pick], probe);
                self.tally.count_if(self.leaving.len() > left, Case::ExitAfterChoosing);
                arrival
            }
        };
        self.tally.fired(row.number);
        self.record_history();
        self.enter_states(arrival, cause.overshoot, probe);
        Outcome::Moved
    }

    fn body(&mut self, source: Id, row: &Row, action: Action, cause: Cause, probe: &mut Probe) {
        probe.act(row.number, cause.serial);
        if self.chart.nodes[source].stamped {
            probe.show(&self.activation(source).stamp);
        }
        self.act(source, action, probe);
    }

    /// SCXML's `getTransitionDomain`.
    fn domain(&self, source: Id, target: Target) -> Id {
        let chart = self.chart;
        let holds_target = |&outer: &Id| match target {
            Target::Node(node) => chart.is_descendant(node, outer),
            Target::History { group, .. } => chart.is_within(group, outer),
        };
        if holds_target(&source) {
            self.tally.count(Case::Internal);
            return source;
        }
        chart.ancestors(source).find(holds_target).expect("the root holds every target")
    }

    /// SCXML's `exitStates`, apart from history.
    fn exit_states(&mut self, domain: Id, probe: &mut Probe) {
        let chart = self.chart;
        for node in self.active().into_iter().rev().filter(|&it| chart.is_descendant(it, domain)) {
            self.exit(node, probe);
            self.leaving.extend(self.configuration.remove_entry(&node));
        }
    }

    /// Records each group that has been left, with what the hooks and the body did to its timers.
    /// A history value also holds the group itself, for the sake of its clock.
    fn record_history(&mut self) {
        let mut left = std::mem::take(&mut self.leaving);
        if let Some((row, _)) = self.firing {
            let countdowns = left.values_mut().filter_map(|it| it.timers.get_mut(&row));
            countdowns.for_each(|countdown| countdown.reopen());
        }
        for &group in left.keys().filter(|&&node| !self.chart.is_state(node)) {
            let inside = left.range(group..).map(|(&node, value)| (node, value.clone()));
            self.history.insert((group, Depth::Shallow), inside.clone().take(2).collect());
            self.history.insert((group, Depth::Deep), inside.collect());
        }
    }

    fn exit(&mut self, node: Id, probe: &mut Probe) {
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
        self.exit_hook(node, probe);
    }

    /// Runs the exit hooks and keeps the configuration, since a region may be entered again.
    pub(super) fn exit_all(&mut self, probe: &mut Probe) {
        for node in self.active().into_iter().rev() {
            self.exit(node, probe);
        }
    }

    /// SCXML's `getEffectiveTargetStates`.
    fn effective_target(&mut self, target: Target, probe: &mut Probe) -> Arrival<'a> {
        let (group, depth, default) = match target {
            Target::Node(node) => return self.build(node, probe),
            Target::History { group, depth, default } => (group, depth, default),
        };
        let Some(value) = self.history.get(&(group, depth)) else {
            self.tally.count(Case::HistoryDefault);
            return self.build(default.unwrap_or(group), probe);
        };
        self.tally.count(match depth {
            Depth::Deep => Case::DeepHistory,
            Depth::Shallow => Case::ShallowHistory,
        });
        let (&innermost, activation) = value.last_key_value().expect("a group has a member");
        self.tally.count_if(!activation.regions.is_empty(), Case::RegionRestored);
        (innermost, value.clone())
    }

    fn build(&self, node: Id, probe: &mut Probe) -> Arrival<'a> {
        let stamp = if self.chart.nodes[node].stamped { probe.serial() } else { 0 };
        (node, Configuration::from([(node, Activation { stamp, ..self.afresh(node) })]))
    }

    fn carry(&self, source: Id, state: Id, probe: &mut Probe) -> Arrival<'a> {
        let (state, mut brought) = self.build(state, probe);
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
    fn enter_states(&mut self, arrival: Arrival<'a>, overshoot: Duration, probe: &mut Probe) {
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
        self.enter(entry_set, probe);
        self.mailbox.release();
    }

    /// Runs the hooks of nodes that have become active, and then enters the state's regions.
    pub(super) fn enter(&mut self, nodes: impl IntoIterator<Item = Id>, probe: &mut Probe) {
        self.activation(self.state).done = None;
        for node in nodes {
            self.enter_hook(node, probe);
        }
        for index in 0..self.regions().len() {
            self.in_region(index, probe, |region, outside| {
                region.enter_all(outside);
                Outcome::Nothing
            });
        }
    }
}
