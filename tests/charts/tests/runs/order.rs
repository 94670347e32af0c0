//! Each compiled chart must run its guards, hooks and actions as the interpreter does.

use crate::invariants;
use crate::reference::Interpreter;
use crate::script::{Entry, difference, random_calls, record};
use crate::tally::{Case, Tally};
use fsm_random_charts::chart::Chart;
use fsm_random_charts::compiled::{COMPILED, Compiled};
use fsm_random_charts::probe::{Fault, Faults, Note, Probe};
use fsm_random_charts::random::{self, Style};

const RUNS_PER_CHART: u64 = 30;
const CALLS_PER_RUN: u32 = 50;

/// These runs are played again for each `?` that they reach, so they are few and short.
const INJECTED_RUNS_PER_CHART: u64 = 5;
const CALLS_PER_INJECTED_RUN: u32 = 14;

/// A run with more has an `advance` that spins, and is too slow to play so often.
const MOST_RISKS_PER_RUN: usize = 200;

struct Subject {
    seed: u64,
    chart: Chart,
    compiled: &'static Compiled,
}

impl Subject {
    fn all() -> impl Iterator<Item = Self> {
        let chart = |seed| random::chart(seed, Style::of(seed));
        (0..).zip(COMPILED).map(move |(seed, compiled)| Self { seed, chart: chart(seed), compiled })
    }

    /// Gives the log of a run, which keeps the invariants and is the same as the interpreter's.
    fn play(&self, run: u64, calls: u32, faults: Faults, tally: &Tally) -> Vec<Entry> {
        let Self { seed, chart, compiled } = self;
        let (run, states) = (seed * RUNS_PER_CHART + run, chart.states());
        let state = states[run as usize % states.len()];
        let (calls, probe) = (random_calls(chart, run, calls), Probe::new(run, faults));
        let derived = record(probe.clone(), |probe| (compiled.start)(state, probe), &calls);
        let reference =
            record(probe, |probe| Box::new(Interpreter::start(chart, state, tally, probe)), &calls);
        let problem = difference([("derive", &derived), ("reference", &reference)])
            .or_else(|| invariants::check(chart, &derived).err());
        if let Some(problem) = problem {
            panic!("chart {seed}, run {run}, {faults:?}:\n{}\n{problem}", compiled.source);
        }
        derived
    }
}

#[test]
fn compiled_charts_do_what_the_interpreter_does() {
    let tally = Tally::default();
    for subject in Subject::all() {
        for run in 0..RUNS_PER_CHART {
            let faults = [Faults::None, Faults::OneIn(20), Faults::OneIn(5)][run as usize % 3];
            subject.play(run, CALLS_PER_RUN, faults, &tally);
        }
    }
    let rare = [Case::ErrorInChoice, Case::ErrorInWake, Case::PushByDone];
    let common: Vec<_> = Case::ALL.iter().copied().filter(|case| !rare.contains(case)).collect();
    tally.assert_met(&common, 50);
    tally.assert_met(&rare, 5);
}

#[test]
fn an_error_at_each_question_mark_in_turn_leaves_the_machine_whole() {
    let (tally, mut injected) = (Tally::default(), 0);
    for subject in Subject::all().filter(|subject| subject.chart.can_fail) {
        for run in 0..INJECTED_RUNS_PER_CHART {
            let notes = |faults| {
                let log = subject.play(run, CALLS_PER_INJECTED_RUN, faults, &tally);
                log.into_iter().flat_map(|entry| entry.trace)
            };
            let risks = notes(Faults::None).filter(|note| *note == Note::Risk(None)).count();
            if risks > MOST_RISKS_PER_RUN {
                continue;
            }
            for fault in 0..risks as Fault {
                assert!(
                    notes(Faults::Only(fault)).any(|note| note == Note::Returned(fault.into()))
                );
                injected += 1;
            }
        }
    }
    println!("{injected} errors were injected");
    assert!(injected >= 2_000);
    tally.assert_met(PLACES_OF_ERRORS, 10);
}

const PLACES_OF_ERRORS: &[Case] = &[
    Case::ErrorInGuard,
    Case::ErrorInStay,
    Case::ErrorInWork,
    Case::ErrorInChoice,
    Case::ErrorInTry,
    Case::ErrorInEnter,
    Case::ErrorInExit,
    Case::ErrorInSuspend,
    Case::ErrorInWake,
    Case::ErrorInBefore,
    Case::ErrorInObserve,
    Case::RegionFails,
];
