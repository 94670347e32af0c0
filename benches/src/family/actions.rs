//! `send` with an action on every row, on a seeded family of machines and in several callers.
//!
//! The build script writes the machines, into `actions.rs` under `target/release/build`.

mod callers;
#[allow(dead_code, reason = "these machines have no table by hand")]
mod events;
mod summary;
#[macro_use]
mod stepper;
mod machines {
    include!(concat!(env!("OUT_DIR"), "/actions.rs"));
}

use harness::{Findings, Results};
use summary::Summary;

/// A digest of the rows that have fired, in their order.
#[derive(Clone, Copy, Default)]
struct Log(u32);

impl Log {
    // There are several kinds of action, or the compiler would turn the rows into a table.
    #[inline]
    fn add(&mut self, row: u32) {
        self.0 = self.0.wrapping_add(row);
    }

    #[inline]
    fn mix(&mut self, row: u32) {
        self.0 = self.0.rotate_left(5) ^ row;
    }

    #[inline]
    fn scale(&mut self, row: u32) {
        self.0 = self.0.wrapping_mul(5).wrapping_sub(row);
    }
}

impl stepper::Context for Log {
    #[inline(always)]
    fn digest(self) -> u32 {
        self.0
    }
}

fn report(results: &Results, findings: &mut Findings) {
    let summary = Summary::new(callers::on_random_events(results), "derive", "match");
    let work = |which| format!("`send` with actions, random events: the {which} of the family");
    let goal = "0.95× the speed of `match`";
    findings.goal(&work("worst"), goal, summary.named_worst(), summary.worst.at_least(0.95));
    findings.goal(&work("median"), goal, summary.median, summary.median.at_least(0.95));
    let table = callers::table(results, &machines::NAMES, "match");
    findings.block("family-actions", format!("{table}\n{summary}\n"));
}

fn main() -> harness::Result<()> {
    harness::run(machines::all(), report)
}
