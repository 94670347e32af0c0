//! The context of every chart: it keeps the trace, and decides guards and choices by seeded dice.

use crate::chart::{Kind, RowNumber, Touch};
use fastrand::Rng;
use std::time::Duration;

/// A kind, and a serial number that shows the order in which events of one kind run.
pub type Event = (Kind, u32);

/// Raising stops after this many events in one call, so that every cascade ends.
const RAISES_PER_CALL: u8 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// This and `Exit` hold a node's [label](crate::chart::Chart::label).
    Enter(usize),
    Exit(usize),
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

pub struct Probe {
    trace: Vec<Note>,
    dice: Rng,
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
    pub fn new(seed: u64) -> Self {
        Self { trace: Vec::new(), dice: Rng::with_seed(seed), serial: 0, raises: 0 }
    }

    /// Gives the trace of the call that has just returned.
    pub fn finish_call(&mut self) -> Vec<Note> {
        self.raises = 0;
        std::mem::take(&mut self.trace)
    }

    pub fn serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    fn note(&mut self, note: Note) -> &mut Self {
        self.trace.push(note);
        self
    }

    /// Makes an async chart's future return `Pending` once.
    pub async fn pause(&mut self) -> &mut Self {
        futures_lite::future::yield_now().await;
        self
    }

    pub fn enter(&mut self, label: usize) -> &mut Self {
        self.note(Note::Enter(label))
    }

    pub fn exit(&mut self, label: usize) -> &mut Self {
        self.note(Note::Exit(label))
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

    pub fn guard(&mut self, row: RowNumber, odds: u8) -> bool {
        let holds = self.dice.u8(..odds) == 0;
        self.note(Note::Guard { row, holds });
        holds
    }

    pub fn pick(&mut self, row: RowNumber, options: usize) -> usize {
        let pick = self.dice.usize(..options);
        self.note(Note::Choice { row, pick });
        pick
    }

    pub fn period(&mut self, row: RowNumber) -> Duration {
        let period = Duration::from_millis(self.dice.u64(1..=8));
        self.note(Note::Period { row, period: Some(period) });
        period
    }

    pub fn optional_period(&mut self, row: RowNumber) -> Option<Duration> {
        if self.dice.u8(..3) > 0 {
            return Some(self.period(row));
        }
        self.note(Note::Period { row, period: None });
        None
    }

    pub fn raise(&mut self, queue: &mut dyn Raise, kind: Kind) {
        if self.raises < RAISES_PER_CALL {
            self.raises += 1;
            let event = (kind, self.serial());
            self.note(queue.raise(event).map_or_else(Note::QueueFull, |()| Note::Raised(event)));
        }
    }
}
