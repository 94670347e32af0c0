//! `can` must say what `send` then does, and run nothing but guards.

use crate::script::random_calls;
use fsm_random_charts::compiled::COMPILED;
use fsm_random_charts::probe::{Faults, Note, Probe};
use fsm_random_charts::random::{self, Style};
use fsm_random_charts::running::{Call, Reply};
use std::collections::BTreeMap;

const RUNS_PER_CHART: u64 = 30;
const CALLS_PER_RUN: u32 = 50;

#[test]
fn can_says_whether_send_takes_the_event() {
    let mut answers = BTreeMap::new();
    for (seed, compiled) in (0..).zip(COMPILED) {
        let chart = random::chart(seed, Style::of(seed));
        let states = chart.states();
        for run in (0..RUNS_PER_CHART).filter(|_| chart.query) {
            let probe = &mut Probe::new(run, Faults::None);
            let mut machine = (compiled.start)(states[run as usize % states.len()], probe);
            let mut calls = random_calls(&chart, run, CALLS_PER_RUN);
            calls.retain(|call| matches!(call, Call::Send(_) | Call::Tick(_)));
            for call in calls {
                probe.finish_call();
                let Call::Send(event) = call else {
                    machine.call(call, probe);
                    continue;
                };
                // The copy has the same dice, so each guard gives `send` what it gave `can`.
                let mut copy = probe.clone();
                let answer = machine.can(event, &copy);
                let is_guard = |note: &Note| matches!(note, Note::Guard { .. } | Note::Risk(None));
                assert!(copy.finish_call().iter().all(is_guard));
                let reason = match machine.call(call, probe) {
                    Reply::Rejected(_, reason) => Some(reason),
                    _ => None,
                };
                let source = compiled.source;
                assert_eq!(answer, Some(reason.is_none()), "{call:?} in run {run} of\n{source}");
                *answers.entry(format!("{reason:?}")).or_insert(0) += 1;
            }
        }
    }
    println!("{answers:?}");
    assert!(answers.len() == 5 && answers.values().all(|&count| count >= 50));
}
