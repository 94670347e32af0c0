//! Each compiled chart must run its guards, exits, actions and entries as the interpreter does.

mod mailbox;
mod reference;

use fastrand::Rng;
use fsm_random_charts::chart::KINDS;
use fsm_random_charts::probe::Probe;
use fsm_random_charts::{COMPILED, Running, random};
use reference::Interpreter;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

const RUNS_PER_CHART: u64 = 12;
const CALLS_PER_RUN: usize = 50;

/// Something that the runs must come across for the comparison to mean much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Case {
    GuardFails,
    Stay,
    Internal,
    GroupTarget,
    Choice,
    ExitAfterChoosing,
    ShallowHistory,
    DeepHistory,
    HistoryDefault,
    Raised,
    Released,
    NoRoomToDefer,
    Timer,
}

const CASES: usize = Case::Timer as usize + 1;

#[derive(Default)]
struct Tally(RefCell<BTreeMap<Case, usize>>);

impl Tally {
    fn count(&self, case: Case) {
        *self.0.borrow_mut().entry(case).or_default() += 1;
    }
}

/// Makes random calls, and gives a line for each with all that can be seen of it.
fn run<'a>(seed: u64, start: impl Fn(&mut Probe) -> Box<dyn Running + 'a>) -> Vec<String> {
    let (mut calls, mut probe) = (Rng::with_seed(!seed), Probe::new(seed));
    let mut machine = start(&mut probe);
    let mut lines = vec![format!("start: {:?}", probe.finish_call())];
    for _ in 0..CALLS_PER_RUN {
        let call = if calls.u8(..4) == 0 {
            let dt = Duration::from_millis(calls.u64(..8));
            format!("tick {dt:?} gives {}", machine.tick(dt, &mut probe))
        } else {
            let event = (calls.u8(..KINDS), probe.serial());
            format!("send {event:?} gives {:?}", machine.send(event, &mut probe))
        };
        let (trace, state, deadline) =
            (probe.finish_call(), machine.state(), machine.next_deadline());
        lines.push(format!("{call}: {trace:?}, ends in S{state} with the deadline {deadline:?}"));
    }
    machine.stop(&mut probe);
    lines.push(format!("stop: {:?}", probe.finish_call()));
    lines
}

#[test]
fn random_charts_follow_the_scxml_order() {
    let tally = Tally::default();
    for (seed, compiled) in (0..).zip(COMPILED) {
        let chart = random::chart(seed);
        let states = chart.states();
        for run_seed in seed * RUNS_PER_CHART..(seed + 1) * RUNS_PER_CHART {
            let state = states[run_seed as usize % states.len()];
            let derived = run(run_seed, |probe| (compiled.start)(state, probe));
            let reference =
                run(run_seed, |probe| Box::new(Interpreter::start(&chart, state, &tally, probe)));
            for (call, (derived_line, reference_line)) in derived.iter().zip(&reference).enumerate()
            {
                assert_eq!(
                    derived_line,
                    reference_line,
                    "the derive (left) and the reference (right) differ on chart {seed}:\n{}\n{}",
                    compiled.source,
                    derived[..call].join("\n"),
                );
            }
        }
    }
    let tally = tally.0.into_inner();
    println!("{tally:?}");
    assert!(tally.len() == CASES && tally.values().all(|&count| count >= 100), "{tally:?}");
}
