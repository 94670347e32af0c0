//! No run may contradict a proved rule, or an `unreachable` or `shadowed` error.
//!
//! The derive is called as a function and the runs are the interpreter's, which `order` holds to
//! the generated code. So nothing is compiled, and there can be many more charts.

use crate::reference::Interpreter;
use crate::script::{random_calls, record};
use crate::tally::Tally;
use fsm_random_charts::chart::{Chart, Id, Phase, RowNumber};
use fsm_random_charts::probe::{Faults, Note, Probe};
use fsm_random_charts::random::{self, Style};
use fsm_random_charts::running::Call;
use fsm_random_charts::source::{ALLOW_ALL, declaration, name};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;

const RUNS_PER_CHART: u64 = 12;
const CALLS_PER_RUN: u32 = 40;

fn charts() -> impl Iterator<Item = (u64, Chart)> {
    let style = |seed| if seed % 4 == 0 { Style::Mixed } else { Style::Sparse };
    (0..160).map(move |seed| (seed, random::chart(seed, style(seed))))
}

/// The message of each error that the derive reports, and the line of the source that it points to.
fn errors(source: &str) -> Vec<(String, &str)> {
    fn collect(tokens: TokenStream, found: &mut Vec<(String, usize)>) {
        let mut is_error = false;
        for token in tokens {
            match token {
                TokenTree::Ident(ident) => is_error = ident == "compile_error",
                TokenTree::Group(group) if is_error => {
                    found.push((group.stream().to_string(), group.span().start().line));
                    is_error = false;
                }
                TokenTree::Group(group) => collect(group.stream(), found),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
        }
    }
    let mut found = Vec::new();
    collect(fsm_codegen::derive(source.parse().expect("the source is Rust")), &mut found);
    let lines: Vec<_> = source.lines().collect();
    found.into_iter().map(|(message, line)| (message, lines[line - 1])).collect()
}

/// The first words in backticks.
fn quoted(message: &str) -> &str {
    message.split('`').nth(1).expect("the message names its culprit")
}

/// For each of some runs that begin in `start` and never use `force`, the states that it enters
/// or wakes.
fn paths(chart: &Chart, start: Id, seed: u64, tally: &Tally) -> Vec<Vec<Id>> {
    let states = chart.states();
    let path = |run| {
        let mut calls = random_calls(chart, run, CALLS_PER_RUN);
        // An `advance` only makes ticks, and may make a thousand.
        calls.retain(|call| !matches!(call, Call::Force(_) | Call::Advance(_)));
        let faults = if run % 3 == 0 { Faults::OneIn(12) } else { Faults::None };
        let log = record(
            Probe::new(run, faults),
            |probe| Box::new(Interpreter::start(chart, start, tally, probe)),
            &calls,
        );
        let entered = log.into_iter().flat_map(|entry| entry.trace).filter_map(|note| match note {
            Note::Hook(Phase::Enter | Phase::Wake, label) if states.contains(&label) => Some(label),
            _ => None,
        });
        entered.collect()
    };
    (seed * RUNS_PER_CHART..(seed + 1) * RUNS_PER_CHART).map(path).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Requires,
    Forbids,
}

struct Rule {
    subject: Id,
    claim: Claim,
    object: Id,
}

impl Rule {
    /// Both claims about each two nodes that have no state in common.
    fn all(chart: &Chart) -> Vec<Self> {
        let nodes = || 1..chart.nodes.len();
        nodes()
            .flat_map(|subject| nodes().map(move |object| (subject, object)))
            .filter(|&(one, other)| !chart.is_within(one, other) && !chart.is_within(other, one))
            .flat_map(|(subject, object)| {
                [Claim::Requires, Claim::Forbids].map(|claim| Self { subject, claim, object })
            })
            .collect()
    }

    fn text(&self, chart: &Chart) -> String {
        let verb = if self.claim == Claim::Requires { "requires" } else { "forbids" };
        format!("{} {verb} {}", name(chart, self.subject), name(chart, self.object))
    }

    /// Gives `None` if the path never comes to the subject, and so cannot test the rule.
    fn holds_on(&self, chart: &Chart, path: &[Id]) -> Option<bool> {
        let meets_object = |part: &[Id]| part.iter().any(|&it| chart.is_within(it, self.object));
        // A path has at least one step, so starting in the subject is not arriving there.
        let skipped = usize::from(self.claim == Claim::Requires);
        let arrival = (skipped..path.len()).find(|&at| chart.is_within(path[at], self.subject))?;
        Some(match self.claim {
            Claim::Requires => meets_object(&path[..arrival]),
            Claim::Forbids => !meets_object(&path[arrival..]),
        })
    }
}

#[test]
fn no_run_breaks_a_proved_rule() {
    let mut tested = Vec::new();
    for (seed, chart) in charts() {
        let rules = Rule::all(&chart);
        let texts: Vec<_> = rules.iter().map(|rule| rule.text(&chart)).collect();
        let options = [ALLOW_ALL.to_owned(), format!("assert({})", texts.join(", "))];
        let mut broken = BTreeSet::new();
        for (message, _) in errors(&declaration(&chart, &options)) {
            assert!(message.contains("` is broken"), "chart {seed} has another error: {message}");
            broken.insert(quoted(&message).to_owned());
        }
        let paths = paths(&chart, chart.initial, seed, &Tally::default());
        for (rule, text) in rules.iter().zip(&texts).filter(|(_, text)| !broken.contains(*text)) {
            for path in &paths {
                let Some(holds) = rule.holds_on(&chart, path) else { continue };
                let source = || declaration(&chart, &[]);
                assert!(
                    holds,
                    "`{text}` is proved, and {path:?} breaks it in chart {seed}:\n{}",
                    source()
                );
                tested.push(rule.claim);
            }
        }
    }
    for claim in [Claim::Requires, Claim::Forbids] {
        let count = tested.iter().filter(|&&each| each == claim).count();
        println!("{count} runs came to the subject of a proved rule");
        assert!(count >= 5_000);
    }
}

#[test]
fn no_run_enters_an_unreachable_state_or_fires_a_shadowed_row() {
    let (mut unreachable, mut shadowed) = (0, 0);
    for (seed, chart) in charts() {
        let tally = Tally::default();
        let entered = paths(&chart, chart.initial, seed, &tally).concat();
        // A shadowed row may not fire wherever a run begins.
        paths(&chart, chart.states()[seed as usize % chart.states().len()], seed + 1, &tally);
        let source = declaration(&chart, &[]);
        for (message, line) in errors(&source) {
            let is_contradicted = if message.contains("` is unreachable") {
                unreachable += 1;
                entered.iter().any(|&state| name(&chart, state) == quoted(&message))
            } else if message.contains("` can never fire") {
                shadowed += 1;
                tally.has_fired(row_on(line))
            } else {
                false
            };
            assert!(
                !is_contradicted,
                "a run of chart {seed} contradicts {message}:\n{line}\n\n{source}"
            );
        }
    }
    println!("{unreachable} unreachable states and {shadowed} shadowed rows");
    assert!(unreachable >= 100 && shadowed >= 50);
}

fn row_on(line: &str) -> RowNumber {
    let number = line.rsplit_once("// row ").and_then(|(_, number)| number.parse().ok());
    number.unwrap_or_else(|| panic!("the error is not on a row: {line}"))
}
