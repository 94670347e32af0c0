//! `send` against a hand-written `match`, the usual patterns and other libraries.
//!
//! Every contender is written as its own manual advises, with `#[inline]` wherever its user can
//! put one. Inputs are seeded, and converted to a contender's own types before the clock starts.

mod input;
mod large_state;
mod nested;
mod tcp;

use harness::{Comparison, Contender, Findings, Outcome, Ratio, Results};
use input::{EVENTS, Input};

const WITH_ACTIONS: &str = "TCP with actions";
const BARE: &str = "TCP with no actions";
const NESTED: &str = "Three levels of groups";
const LARGE_STATE: &str = "256-byte state that stays";

fn comparisons() -> Vec<Comparison> {
    let on_each_input = |work: &str, contenders: fn(Input) -> Vec<Contender>| {
        Input::ALL.map(|input| {
            Comparison::new(format!("{work}, {input}"), EVENTS, move || contenders(input))
        })
    };
    let all = [
        on_each_input(WITH_ACTIONS, tcp::with_actions),
        on_each_input(BARE, tcp::bare),
        on_each_input(NESTED, nested::contenders),
    ];
    let large_state = Comparison::new(LARGE_STATE, EVENTS, large_state::contenders);
    all.into_iter().flatten().chain([large_state]).map(Comparison::counted).collect()
}

fn keeps_up_with_every_peer(outcome: &Outcome, findings: &mut Findings) {
    let speed = |peer| outcome.speed("derive", peer);
    let peers = || outcome.contenders().filter(|&name| name != "derive");
    let mut measured = format!("{} `match`", speed("match"));
    let fastest = peers().min_by(|a, b| speed(a).estimate.total_cmp(&speed(b).estimate));
    if let Some(peer) = fastest.filter(|&peer| peer != "match") {
        measured += &format!("; {} {peer}, the fastest", speed(peer));
    }
    let verdict = Ratio::least(&peers().map(speed).collect::<Vec<_>>()).at_least(0.95);
    let goal = "0.95× the speed of `match` and of every peer";
    findings.goal(outcome.name(), goal, measured, verdict);
}

fn report(results: &Results, findings: &mut Findings) {
    for outcome in results.iter().filter(|outcome| !outcome.name().starts_with(BARE)) {
        keeps_up_with_every_peer(outcome, findings);
    }
    for (input, factor) in [(Input::Cycle, 1.0), (Input::Random, 2.5)] {
        findings.speed_goal(results.get(&format!("{BARE}, {input}")), "derive", factor, "match");
    }
    findings.no_allocation_goal("`send`", results, &["derive"]);
    findings.block("send", results.time_table());
    findings.block("send-instructions", results.instruction_table());
    findings.chart("performance.svg", results, &["derive"]);
}

fn main() -> harness::Result<()> {
    harness::run(comparisons(), report)
}
