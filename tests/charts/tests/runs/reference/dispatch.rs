//! Finds the row that fires, and runs all that follows it within the same call.

use super::mailbox::Origin;
use super::transition::Cause;
use super::{Interpreter, Outcome, Outside};
use crate::tally::Case;
use fsm_random_charts::chart::{Effect, Id, Mapping, Region, Row, Target, Trigger};
use fsm_random_charts::probe::{Event, Probe, Raise};
use std::time::Duration;

impl Interpreter<'_> {
    /// Starts a machine that has been resumed, or a region that comes back as it was left.
    pub(super) fn enter_all(&mut self, outside: &mut Outside) {
        self.enter(self.active(), outside.probe);
        self.run_to_completion(Outcome::Fired, Duration::ZERO, outside);
    }

    /// Gives `Nothing` if the event is rejected.
    pub(super) fn send(&mut self, event: Event, outside: &mut Outside) -> Outcome {
        match self.dispatch(event, Origin::Fresh, outside.probe) {
            Outcome::Nothing => Outcome::Nothing,
            first => self.run_to_completion(first, Duration::ZERO, outside),
        }
    }

    /// Runs a tick whose time is already on the clocks.
    pub(super) fn tick(&mut self, dt: Duration, outside: &mut Outside) -> Outcome {
        let (mut outcome, overshoot) = self.try_tick_rows(dt, outside.probe);
        if outcome != Outcome::Moved {
            for index in 0..self.regions().len() {
                let inside = self.in_region(index, outside.probe, |it, out| it.tick(dt, out));
                self.region_overran |= self.regions()[index].has_backlog();
                outcome = outcome.max(inside);
            }
        }
        self.run_to_completion(outcome, overshoot, outside)
    }

    /// Offers an event to the regions, and then to the rows from the state outwards.
    fn dispatch(&mut self, event: Event, origin: Origin, probe: &mut Probe) -> Outcome {
        let mut outcome = Outcome::Nothing;
        for (index, region) in self.chart.nodes[self.state].regions.iter().enumerate() {
            let Some(event) = translate(region, event) else { continue };
            let inside = self.in_region(index, probe, |child, outside| child.send(event, outside));
            if inside != Outcome::Nothing {
                self.tally.count_if(!region.mappings.is_empty(), Case::MappedEvent);
                self.tally.count_if(self.chart.number > 0, Case::NestedRegion);
            }
            outcome = outcome.max(inside);
        }
        if outcome != Outcome::Nothing {
            return outcome;
        }
        for owner in self.active().into_iter().rev() {
            for row in self.rows(owner).iter().filter(|row| row.trigger == Trigger::On(event.0)) {
                if let Effect::Defer = row.effect {
                    self.tally.fired(row.number);
                    let is_full = self.mailbox.defer(event, origin).is_err();
                    self.tally.count_if(is_full, Case::NoRoomToDefer);
                    return if is_full { Outcome::Nothing } else { Outcome::Fired };
                }
                if self.guard(row, probe) {
                    let cause = Cause { serial: event.1, ..Cause::default() };
                    // A choice that declines an event counts as a stay.
                    return self.fire(owner, row, cause, probe).max(Outcome::Fired);
                }
            }
        }
        Outcome::Nothing
    }

    /// Gives the outcome, and the overshoot of an `after` that fired.
    fn try_tick_rows(&mut self, dt: Duration, probe: &mut Probe) -> (Outcome, Duration) {
        let mut satisfied = None;
        for (owner, row) in self.active_rows() {
            let mut overshoot = Duration::ZERO;
            let outcome = match row.trigger {
                Trigger::On(_) | Trigger::Done => continue,
                Trigger::When | Trigger::Always => {
                    self.try_condition((owner, row), &mut satisfied, Duration::ZERO, probe)
                }
                Trigger::Update => {
                    self.tally.count(Case::Update);
                    self.work(owner, row, probe)
                }
                Trigger::Every(timer) => self.try_every((owner, row, timer), dt, probe),
                Trigger::After(timer) => {
                    let outcome;
                    (outcome, overshoot) = self.try_after((owner, row, timer), dt, probe);
                    outcome
                }
            };
            if outcome != Outcome::Nothing {
                return (outcome, overshoot);
            }
        }
        (Outcome::Nothing, Duration::ZERO)
    }

    /// Tries a `when` or `always`. Shared ones are a priority list, and `satisfied` is the owner
    /// whose list has ended at a row with its target already active.
    fn try_condition(
        &mut self,
        (owner, row): (Id, &Row),
        satisfied: &mut Option<Id>,
        overshoot: Duration,
        probe: &mut Probe,
    ) -> Outcome {
        if *satisfied == Some(owner) || !self.guard(row, probe) {
            return Outcome::Nothing;
        }
        if let Effect::Go(_, Target::Node(target) | Target::History { group: target, .. }) =
            row.effect
            && owner != self.state
            && self.configuration.contains_key(&target)
        {
            self.tally.count(Case::TargetAlreadyActive);
            *satisfied = Some(owner);
            return Outcome::Nothing;
        }
        self.tally.count(if row.trigger == Trigger::When { Case::When } else { Case::Always });
        self.fire(owner, row, Cause { serial: 0, overshoot }, probe)
    }

    fn try_always(&mut self, overshoot: Duration, probe: &mut Probe) -> Outcome {
        let mut satisfied = None;
        for (owner, row) in self.active_rows() {
            if row.trigger == Trigger::Always
                && self.try_condition((owner, row), &mut satisfied, overshoot, probe)
                    == Outcome::Moved
            {
                self.tally.count_if(!overshoot.is_zero(), Case::OvershootThroughAlways);
                return Outcome::Moved;
            }
        }
        Outcome::Nothing
    }

    fn try_done(&mut self, probe: &mut Probe) -> Outcome {
        if !self.regions().iter().all(Self::is_terminal) {
            return Outcome::Nothing;
        }
        let (state, stayed) = (self.state, self.activation(self.state).done);
        let rows = self.rows(state).iter().filter(|row| row.trigger == Trigger::Done);
        for row in rows.take_while(|row| Some(row.number) != stayed) {
            if !self.guard(row, probe) {
                continue;
            }
            self.tally.count(if row.odds.is_some() { Case::GuardedDone } else { Case::Done });
            self.tally.count_if(stayed.is_some(), Case::DoneAboveOneThatStayed);
            let outcome = self.fire(state, row, Cause::default(), probe);
            if outcome != Outcome::Moved {
                self.activation(state).done = Some(row.number);
            }
            return outcome.max(Outcome::Fired);
        }
        Outcome::Nothing
    }

    /// After each row that fires: `always`, then `done`, then one queued event, and round again.
    fn run_to_completion(
        &mut self,
        first: Outcome,
        mut overshoot: Duration,
        outside: &mut Outside,
    ) -> Outcome {
        let mut last = if first == Outcome::Nothing { self.try_done(outside.probe) } else { first };
        let mut whole = last;
        loop {
            if last != Outcome::Nothing {
                last = self.try_always(overshoot, outside.probe);
                if last == Outcome::Nothing {
                    overshoot = Duration::ZERO;
                    last = self.try_done(outside.probe);
                }
            } else if let Some(outcome) = self.run_queued_event(outside) {
                last = outcome;
            } else {
                self.overflowed = std::mem::take(&mut self.overflows);
                return whole;
            }
            whole = whole.max(last);
        }
    }

    /// Gives `None` if the queue can go no further.
    fn run_queued_event(&mut self, outside: &mut Outside) -> Option<Outcome> {
        let (event, origin) = self.mailbox.pop()?;
        self.tally.count(if origin == Origin::Released { Case::Released } else { Case::Raised });
        let outcome = self.dispatch(event, origin, outside.probe);
        if let (Outcome::Nothing, Some(parent)) = (outcome, &mut outside.parent) {
            if parent.raise(event).is_err() {
                self.tally.count(Case::NoRoomToBubble);
                self.mailbox.put_back(event, origin);
                return None;
            }
            self.tally.count(Case::Bubbled);
        }
        Some(outcome)
    }

    pub(super) fn has_backlog(&self) -> bool {
        self.overflowed || self.mailbox.has_ready() || self.regions().iter().any(Self::has_backlog)
    }
}

/// The event as a region gets it, unless it passes the region by.
fn translate(region: &Region, (kind, serial): Event) -> Option<Event> {
    if region.mappings.is_empty() {
        return Some((kind, serial));
    }
    let matches = |it: &&Mapping| it.from == kind && (!it.even_only || serial % 2 == 0);
    region.mappings.iter().find(matches).map(|mapping| (mapping.to, serial))
}
