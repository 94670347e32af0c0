//! The SCXML algorithm without parallel states: a configuration, exit and entry sets, and history
//! values, all worked out at run time. It shares nothing with the derive.
//!
//! Every transition is of SCXML's type `internal`, and a history target counts as a child of its
//! group in finding the domain. Fields, choices, deferral and timers are the library's additions.

use crate::mailbox::Mailbox;
use crate::{Case, Tally};
use fsm_random_charts::Running;
use fsm_random_charts::chart::{Action, Chart, Depth, Effect, Id, ROOT, Row, Target, Trigger};
use fsm_random_charts::probe::{Event, Probe};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// Active nodes in document order, each with what it has gathered since it was entered.
type Configuration = BTreeMap<Id, Activation>;

#[derive(Clone, Default)]
struct Activation {
    stamp: u32,
    elapsed: Duration,
    /// The numbers of the `after` rows that have opened, and of those that have fired.
    opened: BTreeSet<usize>,
    fired: BTreeSet<usize>,
}

#[derive(PartialEq)]
enum Outcome {
    Declined,
    Stayed,
    Moved,
}

/// What set a row off.
#[derive(Clone, Copy, Default)]
struct Cause {
    serial: u32,
    overshoot: Duration,
}

pub struct Interpreter<'a> {
    chart: &'a Chart,
    configuration: Configuration,
    history: BTreeMap<(Id, Depth), Configuration>,
    /// What the current transition has left so far.
    leaving: Configuration,
    /// The number of the `after` row that is running.
    firing: Option<usize>,
    mailbox: Mailbox,
    /// Stays valid during a transition, when the configuration has no state.
    state: Id,
    tally: &'a Tally,
}

impl<'a> Interpreter<'a> {
    pub fn start(chart: &'a Chart, state: Id, tally: &'a Tally, probe: &mut Probe) -> Self {
        let mut this = Self {
            chart,
            configuration: Configuration::new(),
            history: BTreeMap::new(),
            leaving: Configuration::new(),
            firing: None,
            mailbox: Mailbox::new(chart.queue.unwrap_or(0)),
            state,
            tally,
        };
        let (state, brought) = this.build(state, probe);
        this.enter_states(state, brought, Cause::default(), probe);
        this.run_queue(probe);
        this
    }

    /// The rows of an active node. A terminal state has none, and nor do its ancestors.
    fn rows(&self, node: Id) -> &'a [Row] {
        if self.chart.nodes[self.state].terminal { &[] } else { &self.chart.nodes[node].rows }
    }

    fn active(&self) -> Vec<Id> {
        self.configuration.keys().copied().collect()
    }

    fn activation(&mut self, node: Id) -> &mut Activation {
        self.configuration.get_mut(&node).expect("the node is active")
    }

    /// Selects the first enabled transition, from the state outwards, and takes it.
    fn microstep(&mut self, event: Event, probe: &mut Probe) -> Result<bool, Event> {
        for source in self.active().into_iter().rev() {
            for row in self.rows(source).iter().filter(|row| row.trigger == Trigger::On(event.0)) {
                if row.guarded && !probe.guard(row.number) {
                    self.tally.count(Case::GuardFails);
                } else if let Effect::Defer = row.effect {
                    let deferred = self.mailbox.defer(event).map(|()| false);
                    return deferred.inspect_err(|_| self.tally.count(Case::NoRoomToDefer));
                } else {
                    let cause = Cause { serial: event.1, ..Cause::default() };
                    return Ok(self.fire(source, row, cause, probe) == Outcome::Moved);
                }
            }
        }
        Err(event)
    }

    fn run_queue(&mut self, probe: &mut Probe) -> bool {
        let mut moved = false;
        loop {
            let case = if self.mailbox.has_released() { Case::Released } else { Case::Raised };
            let Some(event) = self.mailbox.pop() else { return moved };
            self.tally.count(case);
            moved |= self.microstep(event, probe) == Ok(true);
        }
    }

    /// Whose clock the timers of a node read.
    fn clock(&self, node: Id) -> Id {
        if node == ROOT { self.state } else { node }
    }

    /// The `after` rows of the active nodes, from the outside in.
    fn timers(&self) -> Vec<(Id, &'a Row, Duration)> {
        let rows = self.active().into_iter().flat_map(|n| self.rows(n).iter().map(move |r| (n, r)));
        rows.filter_map(|(node, row)| match row.trigger {
            Trigger::After { millis } => Some((node, row, Duration::from_millis(millis))),
            Trigger::On(_) => None,
        })
        .collect()
    }

    fn run_timers(&mut self, dt: Duration, probe: &mut Probe) -> bool {
        for (source, row, deadline) in self.timers() {
            let clock = self.activation(self.clock(source));
            let Some(late) = clock.elapsed.checked_sub(deadline) else { continue };
            let just_opened = clock.opened.insert(row.number) && late <= dt;
            if clock.fired.contains(&row.number) || (row.guarded && !probe.guard(row.number)) {
                continue;
            }
            self.activation(self.clock(source)).fired.insert(row.number);
            let overshoot = if just_opened { late } else { Duration::ZERO };
            self.firing = Some(row.number);
            let outcome = self.fire(source, row, Cause { serial: 0, overshoot }, probe);
            self.firing = None;
            if outcome != Outcome::Declined {
                self.tally.count(Case::Timer);
                return outcome == Outcome::Moved;
            }
            self.activation(self.clock(source)).fired.remove(&row.number);
        }
        false
    }

    fn fire(&mut self, source: Id, row: &Row, cause: Cause, probe: &mut Probe) -> Outcome {
        let (target, remembered) = match &row.effect {
            Effect::Defer => unreachable!("deferral is not a transition"),
            Effect::Stay(action) => {
                self.tally.count(Case::Stay);
                probe.act(row.number, cause.serial);
                self.raise(*action, probe);
                return Outcome::Stayed;
            }
            Effect::Go(action, target) => {
                let left = self.exit_states(self.domain(source, *target), probe);
                probe.act(row.number, cause.serial);
                if self.chart.nodes[source].stamped {
                    probe.show(&left[&source].stamp);
                }
                self.raise(*action, probe);
                self.effective_target(*target, probe)
            }
            Effect::Choose(options) => {
                let pick = probe.pick(row.number, options.len() + 1);
                let Some(&state) = options.get(pick) else { return Outcome::Declined };
                let built = self.build(state, probe);
                let in_tick = matches!(row.trigger, Trigger::After { .. });
                if in_tick && source != self.state && state == self.state {
                    return Outcome::Declined;
                }
                self.tally.count(Case::Choice);
                self.exit_states(self.domain(source, Target::Node(state)), probe);
                built
            }
            Effect::MoveAndChoose(options) => {
                let domains: Vec<Id> =
                    options.iter().map(|&state| self.domain(source, Target::Node(state))).collect();
                self.exit_states(domains.iter().copied().max().unwrap_or(ROOT), probe);
                let pick = probe.pick(row.number, options.len());
                let built = self.build(options[pick], probe);
                if !self.exit_states(domains[pick], probe).is_empty() {
                    self.tally.count(Case::ExitAfterChoosing);
                }
                built
            }
        };
        self.enter_states(target, remembered, cause, probe);
        Outcome::Moved
    }

    /// SCXML's `getTransitionDomain`.
    fn domain(&self, source: Id, target: Target) -> Id {
        let chart = self.chart;
        let holds_target = |&outer: &Id| match target {
            Target::Node(node) => chart.is_descendant(node, outer),
            Target::History { group, .. } => group == outer || chart.is_descendant(group, outer),
        };
        if holds_target(&source) {
            self.tally.count(Case::Internal);
            return source;
        }
        chart.ancestors(source).find(holds_target).expect("the root holds every target")
    }

    /// SCXML's `exitStates`. History is recorded last, as fields are kept after the exit hooks.
    fn exit_states(&mut self, domain: Id, probe: &mut Probe) -> Configuration {
        let chart = self.chart;
        let mut left = Configuration::new();
        for node in self.active().into_iter().rev().filter(|&n| chart.is_descendant(n, domain)) {
            self.exit(node, probe);
            // A timer that ends its owner's stay is due again if history brings the owner back.
            if let Some(row) = self.firing {
                self.activation(node).opened.remove(&row);
                self.activation(node).fired.remove(&row);
            }
            left.extend(self.configuration.remove_entry(&node));
        }
        self.record_history(&left);
        left
    }

    fn exit(&mut self, node: Id, probe: &mut Probe) {
        probe.exit(node);
        if self.chart.nodes[node].stamped {
            probe.bump(&mut self.activation(node).stamp);
        }
        self.raise(self.chart.nodes[node].exit, probe);
    }

    /// A history value also holds the group itself, for the sake of its clock.
    fn record_history(&mut self, left: &Configuration) {
        // A `move` choice leaves in two parts, and the second is recorded with the first.
        self.leaving.extend(left.clone());
        for &group in left.keys().filter(|&&node| !self.chart.is_state(node)) {
            let inside = self.leaving.range(group..).map(|(&node, value)| (node, value.clone()));
            self.history.insert((group, Depth::Shallow), inside.clone().take(2).collect());
            self.history.insert((group, Depth::Deep), inside.collect());
        }
    }

    /// SCXML's `getEffectiveTargetStates`, with what the nodes to be entered bring along.
    fn effective_target(&mut self, target: Target, probe: &mut Probe) -> (Id, Configuration) {
        let (group, depth, default) = match target {
            Target::Node(node) => return self.build(node, probe),
            Target::History { group, depth, default } => (group, depth, default),
        };
        let Some(value) = self.history.get(&(group, depth)) else {
            self.tally.count(Case::HistoryDefault);
            return self.build(default.unwrap_or(group), probe);
        };
        self.tally.count(if depth == Depth::Deep {
            Case::DeepHistory
        } else {
            Case::ShallowHistory
        });
        (*value.keys().last().expect("a group is left with a member"), value.clone())
    }

    fn build(&self, node: Id, probe: &mut Probe) -> (Id, Configuration) {
        let stamp = if self.chart.nodes[node].stamped { probe.serial() } else { 0 };
        (node, Configuration::from([(node, Activation { stamp, ..Activation::default() })]))
    }

    /// SCXML's `enterStates`: the target, its default descendants and its inactive ancestors.
    fn enter_states(
        &mut self,
        target: Id,
        mut brought: Configuration,
        cause: Cause,
        probe: &mut Probe,
    ) {
        let chart = self.chart;
        let descendants = std::iter::successors(Some(target), |&node| {
            chart.nodes[node].children.first().copied()
        });
        let mut entry_set: BTreeSet<Id> = descendants.chain(chart.ancestors(target)).collect();
        entry_set.retain(|node| !self.configuration.contains_key(node));
        if !chart.is_state(target) {
            self.tally.count(Case::GroupTarget);
        }
        for node in entry_set {
            let mut activation = brought.remove(&node).unwrap_or_default();
            activation.elapsed += cause.overshoot;
            probe.enter(node);
            if chart.nodes[node].stamped {
                probe.show(&activation.stamp);
            }
            self.raise(chart.nodes[node].enter, probe);
            self.configuration.insert(node, activation);
            self.state = node;
        }
        self.leaving.clear();
        self.mailbox.state_changed();
    }

    fn raise(&mut self, action: Action, probe: &mut Probe) {
        if let Some(kind) = action.raises {
            probe.raise(&mut self.mailbox, kind);
        }
    }
}

impl Running for Interpreter<'_> {
    fn send(&mut self, event: Event, probe: &mut Probe) -> Result<bool, Event> {
        Ok(self.microstep(event, probe)? | self.run_queue(probe))
    }

    fn tick(&mut self, dt: Duration, probe: &mut Probe) -> bool {
        self.configuration.values_mut().for_each(|activation| activation.elapsed += dt);
        self.run_timers(dt, probe) | self.run_queue(probe)
    }

    fn state(&self) -> Id {
        self.state
    }

    fn next_deadline(&self) -> Option<Duration> {
        let waits = self.timers().into_iter().filter_map(|(node, row, deadline)| {
            let clock = &self.configuration[&self.clock(node)];
            (!clock.opened.contains(&row.number)).then(|| deadline.saturating_sub(clock.elapsed))
        });
        waits.min()
    }

    fn stop(mut self: Box<Self>, probe: &mut Probe) {
        for node in self.active().into_iter().rev() {
            self.exit(node, probe);
        }
    }
}
