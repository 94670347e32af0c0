//! `send` with no actions, on a seeded family of machines and in several callers.
//!
//! The build script writes the machines. To read them, open `family.rs` under `target/release/build`.

mod callers;
mod events;
#[macro_use]
mod stepper;
mod machines {
    include!(concat!(env!("OUT_DIR"), "/family.rs"));
}

use callers::{CALLERS, PLACES};
use harness::{Findings, Ratio, Results, figure, markdown};

/// The speed of the derive in every comparison, with the comparison's name, slowest first.
fn ranked<'a>(results: &Results<'a>, peer: &str) -> (Vec<&'a str>, Vec<Ratio>) {
    let mut all: Vec<_> = results.iter().map(|o| (o.name(), o.speed("derive", peer))).collect();
    all.sort_by(|a, b| a.1.estimate.total_cmp(&b.1.estimate));
    all.into_iter().unzip()
}

/// A row for each machine, with a cell for each caller that has its speed in both places.
fn table(results: &Results, peer: &str) -> String {
    let rows = machines::NAMES.map(|machine| {
        let cells = CALLERS.map(|caller| {
            let outcomes = PLACES.map(|place| results.get(&callers::name(machine, caller, place)));
            outcomes.map(|outcome| figure(outcome.speed("derive", peer).estimate)).join(" / ")
        });
        [machine.to_owned()].into_iter().chain(cells).collect()
    });
    let (names, speeds) = ranked(results, peer);
    let (median, worst) = (Ratio::median(&speeds), Ratio::least(&speeds));
    markdown(&[&["Machine"], &CALLERS[..]].concat(), rows)
        + &format!("\nThe median is {median}, and the worst {worst}: {}.\n", names[0])
}

fn report(results: &Results, findings: &mut Findings) {
    let (names, speeds) = ranked(results, "match");
    let (median, worst) = (Ratio::median(&speeds), Ratio::least(&speeds));
    let work = |which| format!("`send` with no actions, random events: the {which} of the family");
    let measured = format!("{worst}: {}", names[0]);
    findings.goal(&work("worst"), "2.5× the speed of `match`", measured, worst.at_least(2.5));
    findings.goal(&work("median"), "4× the speed of `match`", median, median.at_least(4.0));
    findings.block("family", table(results, "match"));
    findings.block("family-table", table(results, "table by hand"));
}

fn main() -> harness::Result<()> {
    harness::run(machines::all().into_iter().flatten().collect(), report)
}
