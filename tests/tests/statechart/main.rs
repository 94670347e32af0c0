//! Groups, history, regions and the queue, as users see them.

mod always;
mod bubble;
mod done;
mod failed_transitions;
mod group_clocks;
mod groups;
mod history;
mod mapped_regions;
mod queue;
mod region_kinds;
mod region_tables;
mod region_time;
mod regions;
mod release;
mod sizes;
mod table;
mod typestate;

use fsm_core::{Handle, Machine};
use std::fmt::{Debug, Display};
use std::time::Duration;

/// The context of most machines here.
#[derive(Default)]
struct Log {
    notes: Vec<String>,
    /// What guards read.
    open: bool,
}

impl Log {
    fn note(&mut self, note: impl Display) {
        self.notes.push(note.to_string());
    }

    /// The notes since it was last asked.
    fn take(&mut self) -> String {
        std::mem::take(&mut self.notes).join(" ")
    }

    /// Sends events that must be taken, and gives the notes of the last.
    #[track_caller]
    fn send<S: Handle<E, Self>, E: Debug>(
        &mut self,
        machine: &mut Machine<S>,
        events: impl IntoIterator<Item = E>,
    ) -> String {
        for event in events {
            self.notes.clear();
            machine.send(event, self).unwrap();
        }
        self.take()
    }
}

const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}
