//! The context of every chart: it keeps the trace, and decides guards and choices by seeded dice.

use crate::chart::{Kind, Phase, RowNumber, Touch};
use fastrand::Rng;
use fsm_core::Tag;
use std::cell::{Cell, RefCell};
use std::time::Duration;

/// A kind, and a serial number that shows the order in which events of one kind run.
pub type Event = (Kind, u32);

/// Raising stops after this many events in one call, so that every cascade ends.
const RAISES_PER_CALL: u8 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// Holds a node's [label](crate::chart::Chart::label).
    Hook(Phase, usize),
    /// What a hook sees as `from` or `to`, as a position among the variants.
    OtherEnd(Option<usize>),
    Before(Event),
    Observed,
    /// A `?` was reached. It has the error, if it failed.
    Risk(Option<Fault>),
    /// The error that the call gave.
    Returned(u64),
    Stamp(u32),
    Guard {
        row: RowNumber,
        holds: bool,
    },
    Action {
        row: RowNumber,
        serial: u32,
    },
    Choice {
        row: RowNumber,
        pick: usize,
    },
    Period {
        row: RowNumber,
        period: Option<Duration>,
    },
    Elapsed(Duration),
    Remaining(Option<Duration>),
    Raised(Event),
    QueueFull(Event),
}

/// An error, which is the count of the `?`s that were reached before its own.
pub type Fault = u16;

/// Which of the `?`s that a run reaches are to fail.
#[derive(Clone, Copy, Debug)]
pub enum Faults {
    None,
    Only(Fault),
    OneIn(u8),
}

/// With `query` a guard has it by `&`, so what guards change is in cells.
#[derive(Clone)]
pub struct Probe {
    trace: RefCell<Vec<Note>>,
    dice: RefCell<Rng>,
    faults: Faults,
    risks: Cell<Fault>,
    serial: u32,
    raises: u8,
}

/// What a raised event is put into.
pub trait Raise {
    fn raise(&mut self, event: Event) -> Result<(), Event>;
}

impl<const N: usize> Raise for fsm_core::Queue<Event, N> {
    fn raise(&mut self, event: Event) -> Result<(), Event> {
        Self::raise(self, event)
    }
}

/// The handle of a named timer.
pub trait TimerHandle {
    fn remaining(&self) -> Option<Duration>;
    fn apply(&mut self, touch: Touch);
}

impl TimerHandle for fsm_core::NamedTimer<'_> {
    fn remaining(&self) -> Option<Duration> {
        Self::remaining(self)
    }

    fn apply(&mut self, touch: Touch) {
        match touch {
            Touch::Read => {}
            Touch::Restart => self.restart(),
            Touch::RestartWith(millis) => self.restart_with(Duration::from_millis(millis)),
            Touch::Cancel => self.cancel(),
        }
    }
}

impl Probe {
    pub fn new(seed: u64, faults: Faults) -> Self {
        let (trace, dice) = (RefCell::default(), RefCell::new(Rng::with_seed(seed)));
        Self { trace, dice, faults, risks: Cell::new(0), serial: 0, raises: 0 }
    }

    /// Gives the trace of the call that has just returned.
    pub fn finish_call(&mut self) -> Vec<Note> {
        self.raises = 0;
        self.trace.take()
    }

    pub fn serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    fn note(&mut self, note: Note) -> &mut Self {
        self.trace.get_mut().push(note);
        self
    }

    /// Makes an async chart's future return `Pending` once.
    pub async fn pause(&mut self) -> &mut Self {
        futures_lite::future::yield_now().await;
        self
    }

    /// What a `?` in a guard is applied to.
    pub fn check(&self) -> Result<&Self, Fault> {
        let count = self.risks.replace(self.risks.get().saturating_add(1));
        let fails = match self.faults {
            Faults::None => false,
            Faults::Only(fault) => fault == count,
            Faults::OneIn(odds) => self.dice.borrow_mut().u8(..odds) == 0,
        };
        self.trace.borrow_mut().push(Note::Risk(fails.then_some(count)));
        if fails { Err(count) } else { Ok(self) }
    }

    /// What any other `?` is applied to.
    pub fn risk(&mut self) -> Result<&mut Self, Fault> {
        self.check()?;
        Ok(self)
    }

    pub fn returned(&mut self, error: u64) {
        self.note(Note::Returned(error));
    }

    pub fn hook(&mut self, phase: Phase, label: usize) -> &mut Self {
        self.note(Note::Hook(phase, label))
    }

    pub fn see(&mut self, other_end: Option<impl Tag>) -> &mut Self {
        self.see_variant(other_end.map(|tag| tag.index()))
    }

    pub fn see_variant(&mut self, position: Option<usize>) -> &mut Self {
        self.note(Note::OtherEnd(position))
    }

    pub fn before(&mut self, event: &Event) -> &mut Self {
        self.note(Note::Before(*event))
    }

    pub fn observe(&mut self) -> &mut Self {
        self.note(Note::Observed)
    }

    pub fn act(&mut self, row: RowNumber, serial: u32) -> &mut Self {
        self.note(Note::Action { row, serial })
    }

    pub fn show(&mut self, stamp: &u32) -> &mut Self {
        self.note(Note::Stamp(*stamp))
    }

    pub fn bump(&mut self, stamp: &mut u32) -> &mut Self {
        *stamp += 1;
        self.show(stamp)
    }

    pub fn time(&mut self, elapsed: Duration) -> &mut Self {
        self.note(Note::Elapsed(elapsed))
    }

    pub fn touch(&mut self, timer: &mut dyn TimerHandle, touch: Touch) -> &mut Self {
        self.note(Note::Remaining(timer.remaining()));
        timer.apply(touch);
        self
    }

    pub fn guard(&self, row: RowNumber, odds: u8) -> bool {
        let holds = self.dice.borrow_mut().u8(..odds) == 0;
        self.trace.borrow_mut().push(Note::Guard { row, holds });
        holds
    }

    pub fn pick(&mut self, row: RowNumber, options: usize) -> usize {
        let pick = self.dice.get_mut().usize(..options);
        self.note(Note::Choice { row, pick });
        pick
    }

    pub fn period(&mut self, row: RowNumber) -> Duration {
        let period = Duration::from_millis(self.dice.get_mut().u64(1..=8));
        self.note(Note::Period { row, period: Some(period) });
        period
    }

    pub fn optional_period(&mut self, row: RowNumber) -> Option<Duration> {
        if self.dice.get_mut().u8(..3) > 0 {
            return Some(self.period(row));
        }
        self.note(Note::Period { row, period: None });
        None
    }

    pub fn raise(&mut self, queue: &mut dyn Raise, kind: Kind) -> &mut Self {
        if self.raises < RAISES_PER_CALL {
            self.raises += 1;
            let event = (kind, self.serial());
            self.note(queue.raise(event).map_or_else(Note::QueueFull, |()| Note::Raised(event)));
        }
        self
    }
}
