//! Machines loaded from files against the same machines derived, and how loading scales.

mod crowd;
mod door;
mod loading;
mod scanner;
mod soldier;

use harness::{Comparison, Findings, Ratio, Results, figure, markdown, with_commas};

/// The processor predicts nearly every branch for a few agents, and far fewer for a crowd.
const CROWDS: [usize; 3] = [1, 10, 1_000];
const RINGS: [usize; 2] = [1_000, 10_000];
/// The most that a loaded machine should take, as a multiple of the derived one's time.
const GOAL: f64 = 3.0;

/// Makes the comparison of this name for a crowd of this size.
type Work = fn(String, usize) -> Comparison;

const WORK: [(&str, Work); 4] = [
    ("Scanner, tick", scanner::tick),
    ("Soldier, tick", soldier::tick),
    ("Soldier, send", soldier::send),
    ("Door, send", door::send),
];

fn name(work: &str, size: usize) -> String {
    format!("{work}, crowd of {}", with_commas(size))
}

fn report(results: &Results, findings: &mut Findings) {
    let mut rows = Vec::new();
    for (work, _) in WORK {
        let costs = CROWDS.map(|size| {
            let outcome = results.get(&name(work, size));
            let [derived, loaded] = ["derived", "loaded"].map(|name| figure(outcome.nanos(name)));
            let cost = outcome.speed("derived", "loaded");
            rows.push(vec![work.to_owned(), with_commas(size), derived, loaded, cost.to_string()]);
            cost
        });
        let cost = Ratio::greatest(&costs);
        let goal = format!("at most {GOAL}× the derived machine's time, in each crowd");
        findings.goal(&format!("Loaded from a file: {work}"), &goal, cost, cost.at_most(GOAL));
    }
    findings.no_allocation_goal("Loaded from a file", results, &["loaded"]);

    let loads = RINGS.map(|states| {
        let outcome = results.get(&format!("load {states}"));
        let cells = outcome.contenders().map(|format| figure(outcome.nanos(format) / 1e6));
        [with_commas(states)].into_iter().chain(cells).collect()
    });
    let tables = [
        markdown(&["Work", "Agents", "Derived, ns", "Loaded, ns", "Loaded takes"], rows),
        markdown(&["States to load", "TOML, ms", "JSON, ms", "RON, ms"], loads),
    ];
    findings.block("files", tables.join("\n"));
}

fn main() -> harness::Result<()> {
    let crowds = |(work, compare): (&str, Work)| {
        let [one, few, many] = CROWDS.map(|size| compare(name(work, size), size));
        [one, few.counted(), many]
    };
    harness::run(
        WORK.into_iter().flat_map(crowds).chain(RINGS.map(loading::load)).collect(),
        report,
    )
}
