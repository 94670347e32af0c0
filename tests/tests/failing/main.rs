//! Machines whose rows and hooks can fail.

mod asynchronous;
mod generics;
mod hooks;
mod later_calls;
mod later_rows;
mod regions;
mod rows;
mod timers;
mod together;
mod typestates;

use std::time::Duration;

/// The step that failed.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Fault(&'static str);

/// Records each step that is tried, and fails the chosen ones.
#[derive(Default)]
struct Log {
    steps: Vec<&'static str>,
    broken: &'static [&'static str],
}

impl Log {
    fn failing(broken: &'static [&'static str]) -> Self {
        Self { steps: Vec::new(), broken }
    }

    fn step(&mut self, name: &'static str) -> Result<bool, Fault> {
        self.steps.push(name);
        if self.broken.contains(&name) { Err(Fault(name)) } else { Ok(true) }
    }

    /// Gives the steps so far, and starts again with nothing broken.
    fn mend(&mut self) -> String {
        std::mem::take(self).steps.join(", ")
    }
}

fn failed<T, R>(step: &'static str) -> Result<T, fsm_core::Failure<R, Fault>> {
    Err(fsm_core::Failure::Failed(Fault(step)))
}

const NOW: Duration = Duration::ZERO;

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}
