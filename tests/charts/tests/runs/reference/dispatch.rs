//! Finds the row that fires, and runs all that follows it within the same call.

use super::mailbox::Origin;
use super::transition::Cause;
use super::{Interpreter, Outcome, Outside};
use crate::tally::Case;
use fsm_core::Reason;
use fsm_random_charts::chart::{Effect, Id, Mapping, Region, Row, Target, Trigger};
use fsm_random_charts::probe::{Event, Probe, Raise};
use std::time::Duration;

impl<'a> Interpreter<'a> {
    /// Starts a machine that has been resumed, or a region that comes back as it was left.
    pub(super) fn enter_all(&mut self, outside: &mut Outside) {
        self.enter(self.active(), None, outside.probe);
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
        if !matches!(outcome, Outcome::Moved | Outcome::Failed) {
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
        self.before(event, probe);
        self.reason = Reason::NoRow;
        let mut outcome = Outcome::Nothing;
        for (index, region) in self.chart.nodes[self.state].regions.iter().enumerate() {
            let Some(event) = translate(region, event) else { continue };
            let inside = self.in_region(index, probe, |child, outside| child.send(event, outside));
            if inside == Outcome::Nothing {
                self.meet(self.regions()[index].reason);
            } else {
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
                    self.meet(Reason::QueueFull);
                    return if is_full { Outcome::Nothing } else { Outcome::Fired };
                }
                let cause = Cause { serial: event.1, ..Cause::default() };
                match self.admit(row, probe) {
                    Ok(()) => return self.fire(owner, row, cause, probe).or_stay(),
                    Err(Outcome::Nothing) => {}
                    Err(failed) => return failed,
                }
            }
        }
        Outcome::Nothing
    }

    /// Keeps whichever reason for a rejection comes first in the manual's list.
    pub(super) fn meet(&mut self, reason: Reason) {
        let list = [Reason::QueueFull, Reason::Stack, Reason::Guard];
        let first = list.into_iter().find(|it| [reason, self.reason].contains(it));
        self.reason = first.unwrap_or(Reason::NoRow);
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
        if *satisfied == Some(owner) {
            return Outcome::Nothing;
        }
        if let Err(outcome) = self.guard(row, probe) {
            return outcome;
        }
        if let Effect::Go(_, target) = row.effect
            && let Target::Node(target)
            | Target::History { group: target, .. }
            | Target::Push(target)
            | Target::PopAll(target) = target
            && owner != self.state
            && self.configuration.contains_key(&target)
        {
            self.tally.count(Case::TargetAlreadyActive);
            *satisfied = Some(owner);
            return Outcome::Nothing;
        }
        if let Err(outcome) = self.check_stack(row) {
            return outcome;
        }
        self.tally.count(if row.trigger == Trigger::When { Case::When } else { Case::Always });
        self.fire(owner, row, Cause { serial: 0, overshoot }, probe)
    }

    fn try_always(&mut self, overshoot: Duration, probe: &mut Probe) -> Outcome {
        let mut satisfied = None;
        for (owner, row) in self.active_rows() {
            if row.trigger != Trigger::Always {
                continue;
            }
            let outcome = self.try_condition((owner, row), &mut satisfied, overshoot, probe);
            if outcome != Outcome::Nothing {
                self.tally.count_if(!overshoot.is_zero(), Case::OvershootThroughAlways);
                return outcome;
            }
        }
        Outcome::Nothing
    }

    /// The `done` rows that may fire now.
    fn open_done_rows(&self) -> Vec<&'a Row> {
        let stayed = self.configuration[&self.state].done;
        let rows = self.rows(self.state).iter().filter(|row| row.trigger == Trigger::Done);
        let have_finished = self.regions().iter().all(Self::is_terminal);
        rows.take_while(|row| have_finished && Some(row.number) != stayed).collect()
    }

    fn done_waits(&self) -> bool {
        let declined = &self.configuration[&self.state].declined;
        self.open_done_rows().iter().any(|row| !declined.contains(&row.number))
    }

    fn try_done(&mut self, probe: &mut Probe) -> Outcome {
        let (state, stayed) = (self.state, self.activation(self.state).done);
        for row in self.open_done_rows() {
            self.activation(state).declined.remove(&row.number);
            match self.admit(row, probe) {
                Ok(()) => {}
                Err(Outcome::Nothing) => {
                    self.activation(state).declined.insert(row.number);
                    continue;
                }
                Err(failed) => return failed,
            }
            self.tally.count(if row.odds.is_some() { Case::GuardedDone } else { Case::Done });
            self.tally.count_if(stayed.is_some(), Case::DoneAboveOneThatStayed);
            // This comes first, since a `push` takes it along.
            self.activation(state).done = Some(row.number);
            let outcome = self.fire(state, row, Cause::default(), probe);
            if outcome == Outcome::Failed {
                self.activation(state).done = stayed;
            }
            return outcome.or_stay();
        }
        Outcome::Nothing
    }

    /// After each row that fires: `always`, then `done`, then one queued event, and round again.
    /// An error ends this, and what is left waits.
    pub(super) fn run_to_completion(
        &mut self,
        first: Outcome,
        mut overshoot: Duration,
        outside: &mut Outside,
    ) -> Outcome {
        let mut whole = first;
        let (mut always_is_due, mut done_is_due) = (first >= Outcome::Fired, true);
        while self.error.is_none() {
            let last = if always_is_due {
                let last = self.try_always(overshoot, outside.probe);
                always_is_due = last != Outcome::Nothing;
                last
            } else if std::mem::take(&mut done_is_due) {
                overshoot = Duration::ZERO;
                self.try_done(outside.probe)
            } else if let Some(outcome) = self.run_queued_event(outside) {
                outcome
            } else {
                break;
            };
            always_is_due |= last >= Outcome::Fired;
            done_is_due |= last >= Outcome::Fired;
            whole = whole.max(last);
        }
        // A call that fails leaves waiting what was waiting.
        always_is_due |= self.error.is_some() && (self.always_waits || self.overflowed);
        self.always_waits =
            always_is_due && self.active_rows().iter().any(|it| it.1.trigger == Trigger::Always);
        self.tally.count_if(self.always_waits, Case::AlwaysPutOff);
        self.tally.count_if(self.done_waits(), Case::DonePutOff);
        self.tally.count_if(self.error.is_some() && self.mailbox.has_ready(), Case::QueuePutOff);
        self.overflowed = std::mem::take(&mut self.overflows);
        whole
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

    /// What has been put off here and in each region, apart from events. To run those is not
    /// progress in an `advance`, unless they move something.
    pub(super) fn waiting_rows(&self) -> Vec<bool> {
        let own = [self.overflowed || self.always_waits, self.done_waits()];
        own.into_iter().chain(self.regions().iter().flat_map(Self::waiting_rows)).collect()
    }

    pub(super) fn has_backlog(&self) -> bool {
        self.overflowed
            || self.always_waits
            || self.done_waits()
            || self.mailbox.has_ready()
            || self.regions().iter().any(Self::has_backlog)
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
