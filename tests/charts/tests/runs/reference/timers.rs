//! Clocks, `after` and `every`.

use super::transition::Cause;
use super::{Interpreter, Outcome};
use crate::tally::Case;
use fsm_random_charts::chart::{Effect, Id, Period, ROOT, Row, RowNumber, Timer, Touch};
use fsm_random_charts::probe::{Probe, TimerHandle};
use std::time::Duration;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Countdown {
    /// The reading of its clock from which it counts.
    start: Duration,
    /// A period that has been computed, or given to `restart_with`.
    period: Option<Duration>,
    progress: Progress,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    Waiting,
    /// It is open, and its guard or choice has declined.
    Tried,
    Fired,
    Off,
}

impl Countdown {
    fn period(&self, timer: Timer) -> Option<Duration> {
        match timer.period {
            Period::Millis(millis) => self.period.or(Some(Duration::from_millis(millis))),
            Period::Computed | Period::Optional => self.period,
        }
    }

    fn left(&self, timer: Timer, clock: Duration) -> Option<Duration> {
        Some((self.start + self.period(timer)?).saturating_sub(clock))
    }

    /// An `after` whose own row has left its owner is still due if history brings it back.
    pub fn reopen(&mut self) {
        if self.progress == Progress::Fired {
            self.progress = Progress::Waiting;
        }
    }
}

struct Handle<'a> {
    countdown: &'a mut Countdown,
    timer: Timer,
    clock: Duration,
    /// From when a restart counts.
    now: Duration,
}

impl TimerHandle for Handle<'_> {
    fn remaining(&self) -> Option<Duration> {
        let is_running = matches!(self.countdown.progress, Progress::Waiting | Progress::Tried);
        self.countdown.left(self.timer, self.clock).filter(|_| is_running)
    }

    fn apply(&mut self, touch: Touch) {
        let restarted = Countdown { start: self.now, ..Countdown::default() };
        *self.countdown = match touch {
            Touch::Read => return,
            Touch::Restart => restarted,
            Touch::RestartWith(millis) => {
                Countdown { period: Some(Duration::from_millis(millis)), ..restarted }
            }
            Touch::Cancel => Countdown { progress: Progress::Off, ..Countdown::default() },
        };
    }
}

impl Interpreter<'_> {
    pub(super) fn advance_clocks(&mut self, dt: Duration) {
        if self.is_terminal() && !self.chart.clock {
            return;
        }
        for activation in self.configuration.values_mut() {
            activation.elapsed += dt;
            activation.regions.iter_mut().for_each(|region| region.advance_clocks(dt));
        }
    }

    /// Whose clock a timer reads. Only the enum's named timers outlast a transition.
    fn keeper(&self, owner: Id, timer: Timer) -> Id {
        if owner == ROOT && !timer.named { self.state } else { owner }
    }

    /// A timer's progress, and the reading of its clock.
    fn countdown(&mut self, owner: Id, row: &Row, timer: Timer) -> (&mut Countdown, Duration) {
        let activation = self.activation(self.keeper(owner, timer));
        (activation.timers.entry(row.number).or_default(), activation.elapsed)
    }

    pub(super) fn touch(&mut self, number: RowNumber, touch: Touch, probe: &mut Probe) {
        let nodes = self.chart.nodes.iter().enumerate();
        let mut rows = nodes.flat_map(|(id, node)| node.rows.iter().map(move |row| (id, row)));
        let (owner, row) = rows.find(|(_, row)| row.number == number).expect("the timer exists");
        let timer = row.trigger.timer().expect("the row is a timer");
        let own_row = self.firing.filter(|&(firing, _)| firing == number);
        let overshoot = own_row.map_or(Duration::ZERO, |(_, overshoot)| overshoot);
        self.tally.count(match touch {
            Touch::Read => Case::TimerRead,
            Touch::Restart | Touch::RestartWith(_) if !overshoot.is_zero() => Case::LateRestart,
            Touch::Restart => Case::Restart,
            Touch::RestartWith(_) => Case::RestartWith,
            Touch::Cancel => Case::Cancel,
        });
        let (countdown, clock) = self.countdown(owner, row, timer);
        probe.touch(&mut Handle { countdown, timer, clock, now: clock - overshoot }, touch);
    }

    /// If a timer is due, gives its period and how long ago its deadline was.
    fn due(
        &mut self,
        (owner, row, timer): (Id, &Row, Timer),
        probe: &mut Probe,
    ) -> Option<(Duration, Duration)> {
        let tally = self.tally;
        let (countdown, clock) = self.countdown(owner, row, timer);
        if matches!(countdown.progress, Progress::Fired | Progress::Off) {
            return None;
        }
        if countdown.period(timer).is_none() {
            countdown.period = match timer.period {
                Period::Optional => probe.optional_period(row.number),
                Period::Computed | Period::Millis(_) => Some(probe.period(row.number)),
            };
            tally.count(Case::ComputedPeriod);
        }
        let Some(period) = countdown.period(timer) else {
            tally.count(Case::ComputedAsOff);
            countdown.progress = Progress::Off;
            return None;
        };
        Some((period, clock.checked_sub(countdown.start + period)?))
    }

    /// Gives the outcome, and the overshoot that the row carries.
    pub(super) fn try_after(
        &mut self,
        (owner, row, timer): (Id, &Row, Timer),
        dt: Duration,
        probe: &mut Probe,
    ) -> (Outcome, Duration) {
        let declined = (Outcome::Nothing, Duration::ZERO);
        let Some((_, late)) = self.due((owner, row, timer), probe) else { return declined };
        let (countdown, _) = self.countdown(owner, row, timer);
        let was = std::mem::replace(&mut countdown.progress, Progress::Tried);
        let overshoot = if was == Progress::Waiting && late <= dt { late } else { Duration::ZERO };
        let outcome = self.admit(row, probe).err().unwrap_or_else(|| {
            self.countdown(owner, row, timer).0.progress = Progress::Fired;
            self.fire_timer(owner, row, overshoot, probe)
        });
        if outcome == Outcome::Failed {
            self.tally.count(Case::AfterStillDue);
            let (countdown, _) = self.countdown(owner, row, timer);
            if countdown.progress != Progress::Off {
                countdown.progress = Progress::Waiting;
            }
            return (outcome, Duration::ZERO);
        }
        if outcome == Outcome::Nothing {
            self.countdown(owner, row, timer).0.progress = Progress::Tried;
            return declined;
        }
        self.tally.count(match owner {
            ROOT if timer.named => Case::NamedAfterOnEnum,
            ROOT => Case::AfterOnEnum,
            _ if self.chart.is_state(owner) => Case::AfterOnState,
            _ => Case::AfterOnGroup,
        });
        self.tally.count_if(was == Progress::Tried, Case::AfterOpensLate);
        (outcome, overshoot)
    }

    pub(super) fn try_every(
        &mut self,
        (owner, row, timer): (Id, &Row, Timer),
        dt: Duration,
        probe: &mut Probe,
    ) -> Outcome {
        let Some((period, mut late)) = self.due((owner, row, timer), probe) else {
            return Outcome::Nothing;
        };
        while late >= period {
            self.tally.count(Case::PeriodDropped);
            late -= period;
        }
        let (countdown, clock) = self.countdown(owner, row, timer);
        let before = *countdown;
        countdown.start = clock - late;
        let refusal = self.guard(row, probe).err();
        self.tally.count_if(refusal == Some(Outcome::Nothing), Case::PeriodSkipped);
        let outcome = refusal.unwrap_or_else(|| {
            self.tally.count(Case::Every);
            self.firing = Some((row.number, if late <= dt { late } else { Duration::ZERO }));
            self.work(owner, row, probe)
        });
        self.firing = None;
        if outcome == Outcome::Failed {
            self.tally.count(Case::EveryStillDue);
            // A timer that the row has cancelled, or given another period, stays so.
            let (countdown, _) = self.countdown(owner, row, timer);
            if countdown.period == before.period && countdown.progress != Progress::Off {
                countdown.start = before.start;
            }
        }
        outcome
    }

    fn fire_timer(
        &mut self,
        owner: Id,
        row: &Row,
        overshoot: Duration,
        probe: &mut Probe,
    ) -> Outcome {
        self.firing = Some((row.number, overshoot));
        let outcome = self.fire(owner, row, Cause { serial: 0, overshoot }, probe);
        self.firing = None;
        outcome
    }

    pub(super) fn next_deadline(&self) -> Option<Duration> {
        let own = self.active_rows().into_iter().filter_map(|(owner, row)| {
            let timer = row.trigger.timer()?;
            let keeper = &self.configuration[&self.keeper(owner, timer)];
            let countdown = keeper.timers.get(&row.number).copied().unwrap_or_default();
            let left = countdown.left(timer, keeper.elapsed).unwrap_or_default();
            (countdown.progress == Progress::Waiting).then_some(left)
        });
        let backlog = self.has_backlog().then_some(Duration::ZERO);
        own.chain(self.regions().iter().filter_map(Self::next_deadline)).chain(backlog).min()
    }

    /// The timers that have changed since entry, here and in the regions.
    pub(super) fn countdowns(&self) -> Vec<(RowNumber, Countdown)> {
        let own = self.configuration.values().flat_map(|activation| activation.timers.clone());
        let changed = own.filter(|(_, countdown)| *countdown != Countdown::default());
        changed.chain(self.regions().iter().flat_map(Self::countdowns)).collect()
    }

    /// The time in the state, if it keeps a clock.
    pub(super) fn elapsed(&self) -> Option<Duration> {
        let needs_clock = |(owner, row): (Id, &Row)| match row.effect {
            _ if row.trigger.timer().is_some_and(|it| self.keeper(owner, it) != ROOT) => true,
            Effect::Stay(action) | Effect::Go(action, _) | Effect::Carry(action, _) => {
                action.reads_elapsed
            }
            Effect::Defer | Effect::Choose(_) | Effect::MoveAndChoose(_) => false,
        };
        let mut rows =
            self.active_rows().into_iter().filter(|it| [ROOT, self.state].contains(&it.0));
        (self.chart.clock || rows.any(needs_clock)).then(|| self.configuration[&self.state].elapsed)
    }
}
