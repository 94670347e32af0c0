//! `send` with no actions, on a seeded family of machines and in several callers.
//!
//! The build script writes the machines, into `no_actions.rs` under `target/release/build`.

mod callers;
mod events;
mod summary;
#[macro_use]
mod stepper;
#[macro_use]
mod table;
mod machines {
    include!(concat!(env!("OUT_DIR"), "/no_actions.rs"));
}

use harness::{Findings, Results};
use summary::Summary;

fn report(results: &Results, findings: &mut Findings) {
    let against = |peer| Summary::new(callers::on_random_events(results), "derive", peer);
    let summary = against("match");
    let work = |which| format!("`send` with no actions, random events: the {which} of the family");
    let (worst, median) = (summary.worst.at_least(2.5), summary.median.at_least(4.0));
    findings.goal(&work("worst"), "2.5× the speed of `match`", summary.named_worst(), worst);
    findings.goal(&work("median"), "4× the speed of `match`", summary.median, median);
    for (block, peer) in [("family", "match"), ("family-table", "table by hand")] {
        let table = callers::table(results, &machines::NAMES, peer);
        findings.block(block, format!("{table}\n{}\n", against(peer)));
    }
}

fn main() -> harness::Result<()> {
    harness::run(machines::all(), report)
}
