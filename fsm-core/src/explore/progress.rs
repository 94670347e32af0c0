//! Shows how far a long search has come, on one line of a terminal.
//!
//! It writes to standard error itself, because the test harness captures `eprint!` until a test ends.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const QUIET_START: Duration = Duration::from_secs(1);
const BETWEEN_UPDATES: Duration = Duration::from_millis(200);

pub(super) struct Progress {
    machine: &'static str,
    limit: usize,
    /// `None` if standard error is not a terminal.
    next_update: Option<Instant>,
    /// The number of characters on the line.
    width: usize,
}

impl Progress {
    pub(super) fn new(machine: &'static str, limit: usize) -> Self {
        let next_update = io::stderr().is_terminal().then(|| Instant::now() + QUIET_START);
        Self { machine, limit, next_update, width: 0 }
    }

    #[inline]
    pub(super) fn update(&mut self, finished: usize, found: usize) {
        if self.next_update.is_some_and(|next| Instant::now() >= next) {
            let (Self { machine, limit, .. }, waiting) = (&self, found - finished);
            self.show(&std::format!(
                "exploring {machine}: {found} situations of at most {limit}, {waiting} to do"
            ));
            self.next_update = Some(Instant::now() + BETWEEN_UPDATES);
        }
    }

    /// Writes over the line with no escape codes, which some terminals lack.
    fn show(&mut self, line: &str) {
        self.width = self.width.max(line.chars().count());
        let padded = std::format!("\r{line:width$}\r", width = self.width);
        // A search should not fail because its terminal has gone.
        let _ = io::stderr().write_all(padded.as_bytes());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            self.show("");
        }
    }
}
