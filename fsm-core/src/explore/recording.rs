//! Passes a path to the inspector.

use super::path::Path;
use crate::inspect::Recorder;
use crate::rt::store::RegionVisitor;
use crate::{Machine, StateMachine};
use std::fmt::Display;
use std::string::ToString;
use std::time::Duration;

impl<S: StateMachine, E, C> Path<S, E, C>
where
    Machine<S>: Clone,
{
    /// Records the path as a run of a machine called `name`, to open in the inspector. It needs the
    /// feature `inspect`.
    ///
    /// Every row is recorded, in regions too, and the recorder's clock moves on with each wait.
    pub fn record(&self, name: impl Display, recorder: &Recorder) {
        let name = &name.to_string();
        let states = RecordStates { name, recorder };
        states.visit(&mut self.start.clone());
        for made in &self.made {
            let mut recorded = Duration::ZERO;
            for firing in &made.firings {
                recorder.advance(firing.time - recorded);
                recorded = firing.time;
                (firing.machine.record)(firing, name, recorder);
            }
            recorder.advance(made.time - recorded);
        }
        // After a panic the machine is as it was before the last move, whose rows are recorded.
        if self.panic.is_none() {
            states.visit(&mut self.machine().clone());
        }
    }
}

/// Records where a machine is, and where its regions are at any depth.
#[derive(Clone, Copy)]
struct RecordStates<'a> {
    name: &'a str,
    recorder: &'a Recorder,
}

impl RegionVisitor for RecordStates<'_> {
    fn visit<S: StateMachine>(self, machine: &mut Machine<S>) {
        if machine.store.state.is_some() {
            self.recorder.record_state(self.name, machine);
        }
        if let Some(state) = &mut machine.store.state {
            state.__visit_regions(self);
        }
    }
}
