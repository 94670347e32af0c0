//! `advance`, named timers and clocks, as users see them.

mod advance;
mod asynchronous;
mod clock;
mod named_timers;
mod never_spins;
mod shared_timers;
mod table;
mod typestate;

use fsm_core::{Handle, Machine, Run};
use std::fmt::Display;
use std::time::Duration;

/// The context of most machines here.
#[derive(Default)]
struct Log {
    notes: Vec<String>,
    /// What guards read.
    open: bool,
    /// What durations read.
    period: Option<Duration>,
}

impl Log {
    fn note(&mut self, note: impl Display) {
        self.notes.push(note.to_string());
    }

    fn note_time(&mut self, time: impl Into<Option<Duration>>) {
        self.note(time.into().map_or("none".to_owned(), |time| format!("{time:?}")));
    }

    /// The notes since it was last asked.
    fn take(&mut self) -> String {
        std::mem::take(&mut self.notes).join(" ")
    }

    /// Sends events that must be taken, and gives the notes.
    #[track_caller]
    fn send<S: Handle<char, Self>>(&mut self, machine: &mut Machine<S>, events: &str) -> String {
        for event in events.chars() {
            machine.send(event, self).unwrap();
        }
        self.take()
    }

    fn tick<S: Run<Self>>(&mut self, machine: &mut Machine<S>, millis: u64) -> String {
        machine.tick(ms(millis), self);
        self.take()
    }

    fn advance<S: Run<Self>>(&mut self, machine: &mut Machine<S>, millis: u64) -> String {
        machine.advance(ms(millis), self);
        self.take()
    }
}

const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}
