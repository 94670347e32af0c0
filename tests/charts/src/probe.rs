//! The context of every chart: it keeps the trace, and decides guards and choices by seeded dice.

use crate::chart::{Id, Kind};
use fastrand::Rng;

/// A kind, and a serial number that shows the order in which events of one kind run.
pub type Event = (Kind, u32);

/// Raising stops after this many events in one call, so that every cascade ends.
const RAISES_PER_CALL: u8 = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Enter(Id),
    Exit(Id),
    Stamp(u32),
    Guard { row: usize, holds: bool },
    Action { row: usize, serial: u32 },
    Choice { row: usize, pick: usize },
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

    pub fn enter(&mut self, node: Id) -> &mut Self {
        self.note(Note::Enter(node))
    }

    pub fn exit(&mut self, node: Id) -> &mut Self {
        self.note(Note::Exit(node))
    }

    pub fn act(&mut self, row: usize, serial: u32) -> &mut Self {
        self.note(Note::Action { row, serial })
    }

    pub fn show(&mut self, stamp: &u32) -> &mut Self {
        self.note(Note::Stamp(*stamp))
    }

    pub fn bump(&mut self, stamp: &mut u32) -> &mut Self {
        *stamp += 1;
        self.show(stamp)
    }

    pub fn guard(&mut self, row: usize) -> bool {
        let holds = self.dice.bool();
        self.note(Note::Guard { row, holds });
        holds
    }

    pub fn pick(&mut self, row: usize, options: usize) -> usize {
        let pick = self.dice.usize(..options);
        self.note(Note::Choice { row, pick });
        pick
    }

    pub fn raise(&mut self, queue: &mut dyn Raise, kind: Kind) {
        if self.raises < RAISES_PER_CALL {
            self.raises += 1;
            let event = (kind, self.serial());
            self.note(queue.raise(event).map_or_else(Note::QueueFull, |()| Note::Raised(event)));
        }
    }
}
