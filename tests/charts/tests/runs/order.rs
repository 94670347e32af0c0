//! Each compiled chart must run its guards, hooks and actions as the interpreter does.

use crate::reference::Interpreter;
use crate::script::{difference, random_calls, record};
use crate::tally::{Case, Tally};
use fsm_random_charts::compiled::COMPILED;
use fsm_random_charts::random::{self, Style};

const RUNS_PER_CHART: u64 = 30;
const CALLS_PER_RUN: u32 = 50;

#[test]
fn compiled_charts_do_what_the_interpreter_does() {
    let tally = Tally::default();
    for (seed, compiled) in (0..).zip(COMPILED) {
        let chart = random::chart(seed, Style::of(seed));
        let states = chart.states();
        for run in seed * RUNS_PER_CHART..(seed + 1) * RUNS_PER_CHART {
            let state = states[run as usize % states.len()];
            let calls = random_calls(&chart, run, CALLS_PER_RUN);
            let derived = record(run, |probe| (compiled.start)(state, probe), &calls);
            let reference = record(
                run,
                |probe| Box::new(Interpreter::start(&chart, state, &tally, probe)),
                &calls,
            );
            if let Some(difference) = difference([("derive", &derived), ("reference", &reference)])
            {
                panic!("chart {seed} differs in run {run}:\n{}\n{difference}", compiled.source);
            }
        }
    }
    tally.assert_met(Case::ALL, 50);
}
