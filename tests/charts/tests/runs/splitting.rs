//! Where the only tick rows are plain timers, it must not matter how the same time is passed.

use crate::reference::Interpreter;
use crate::script::random_calls;
use crate::tally::{Case, Tally};
use fastrand::Rng;
use fsm_random_charts::compiled::COMPILED;
use fsm_random_charts::probe::{Faults, Note, Probe};
use fsm_random_charts::random::{self, Style};
use fsm_random_charts::running::{Call, Reply, Running, View};
use std::time::Duration;

const RUNS_PER_CHART: u64 = 150;
const CALLS_PER_RUN: u32 = 40;

/// A way to let time pass.
#[derive(Clone, Copy, Debug)]
enum Pace {
    Whole,
    /// Pieces of whole milliseconds, which often end on a deadline, and may be empty.
    CoarsePieces,
    FinePieces,
    Sleep,
}

impl Pace {
    /// Gives false if the machine overran, when it promises no exactness.
    fn pass(
        self,
        mut left: Duration,
        machine: &mut dyn Running,
        rng: &mut Rng,
        probe: &mut Probe,
    ) -> bool {
        // No run that comes to rest needs this many calls.
        for _ in 0..500 {
            let deadline = machine.view().next_deadline;
            let piece = left.min(match self {
                Self::Whole => left,
                Self::CoarsePieces => Duration::from_millis(rng.u64(..5)),
                Self::FinePieces => Duration::from_nanos(rng.u64(..5_000_000)),
                Self::Sleep => deadline.unwrap_or(left),
            });
            let call =
                if let Self::Sleep = self { Call::Tick(piece) } else { Call::Advance(piece) };
            if let Reply::Step { overran: true, .. } = machine.call(call, probe) {
                return false;
            }
            left -= piece;
            let is_due = machine.view().next_deadline == Some(Duration::ZERO);
            if left.is_zero() && !(matches!(self, Self::Sleep) && is_due) {
                return true;
            }
        }
        false
    }

    /// Makes the calls, with each tick stretched to a span of time, until the machine overruns.
    fn run(
        self,
        machine: &mut dyn Running,
        calls: &[Call],
        rng: &mut Rng,
        probe: &mut Probe,
    ) -> Vec<(Vec<Note>, View)> {
        let mut log = Vec::new();
        for &call in calls {
            if let Call::Tick(dt) | Call::Advance(dt) = call {
                if machine.view().overran
                    || !self.pass(3 * dt + Duration::from_millis(1), machine, rng, probe)
                {
                    break;
                }
            } else {
                machine.call(call, probe);
            }
            log.push((probe.finish_call(), machine.view()));
        }
        log
    }
}

#[test]
fn every_split_of_the_same_time_gives_the_same_trace() {
    let tally = Tally::default();
    for (seed, compiled) in (0..).zip(COMPILED).filter(|it| Style::of(it.0) == Style::PlainTimers) {
        let chart = random::chart(seed, Style::PlainTimers);
        let states = chart.states();
        for run in seed * RUNS_PER_CHART..(seed + 1) * RUNS_PER_CHART {
            let state = states[run as usize % states.len()];
            let calls = random_calls(&chart, run, CALLS_PER_RUN);
            let play = |pace: Pace, calls: &[Call]| {
                let probe = &mut Probe::new(run, Faults::None);
                pace.run(
                    &mut *(compiled.start)(state, probe),
                    calls,
                    &mut Rng::with_seed(run),
                    probe,
                )
            };
            let whole = play(Pace::Whole, &calls);
            let calls = &calls[..whole.len()];
            for pace in [Pace::CoarsePieces, Pace::FinePieces, Pace::Sleep] {
                let split = play(pace, calls);
                for (index, expected) in whole.iter().enumerate() {
                    assert_eq!(
                        Some(expected),
                        split.get(index),
                        "{pace:?} (right) differs in call {index} of run {run}, on chart {seed}:\n{}",
                        compiled.source,
                    );
                }
            }
            // The interpreter only counts what the calls that were compared have met.
            let probe = &mut Probe::new(run, Faults::None);
            let mut reference = Interpreter::start(&chart, state, &tally, probe);
            Pace::Whole.run(&mut reference, calls, &mut Rng::with_seed(run), probe);
        }
    }
    tally.assert_met(MUST_MEET, 25);
}

const MUST_MEET: &[Case] = &[
    Case::AfterOnState,
    Case::AfterOnGroup,
    Case::AfterOnEnum,
    Case::Every,
    Case::ComputedPeriod,
    Case::Restart,
    Case::ShallowHistory,
    Case::DeepHistory,
    Case::NestedRegion,
    Case::RegionCarried,
    Case::RegionRestored,
    Case::Done,
];
