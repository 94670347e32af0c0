//! Shows what the harness can resolve, on code whose true ratios are known.
//!
//! The code is the hand-written TCP machine, a loop of jumps whose speed depends heavily on layout.

#[path = "send/tcp/by_hand.rs"]
#[expect(dead_code, reason = "the copies have a loop of their own")]
mod by_hand;
#[path = "send/input.rs"]
mod input;
#[path = "send/tcp/protocol.rs"]
#[expect(dead_code, reason = "only the other contenders need `PHASES`")]
mod protocol;

use harness::{Comparison, Contender, Findings, Results};
use input::{EVENTS, Input};
use protocol::{Ending, Event, Phase, Tcb};
use std::hint::black_box;

/// Each `COPY` is the same instructions at another address.
#[inline(never)]
fn play<const COPY: u8>(events: &[Event]) -> Ending<Tcb> {
    // Without this, the compiler would merge the copies.
    black_box(COPY);
    let (mut state, mut tcb, mut rejected) = (Phase::Closed, Tcb::default(), 0);
    for &event in events {
        rejected += u32::from(!by_hand::step(&mut state, event, &mut tcb));
    }
    (state, rejected, tcb)
}

/// The events that every contender plays.
const COMMON: usize = EVENTS * 100 / 115;

/// The extra events are new ones, since a branch predictor does better on a second hearing.
fn play_15_percent_more(events: &[Event]) -> Ending<Tcb> {
    let (common, extra) = events.split_at(COMMON);
    black_box(play::<3>(extra));
    play::<3>(common)
}

fn comparison(input: Input) -> Comparison {
    Comparison::new(format!("Control, {input}"), COMMON, move || {
        let events = protocol::events(input);
        vec![
            Contender::replay("original", &events[..COMMON], play::<1>),
            Contender::replay("copy", &events[..COMMON], play::<2>),
            Contender::replay("15% more", events, play_15_percent_more),
        ]
    })
}

fn report(results: &Results, findings: &mut Findings) {
    for outcome in results.iter() {
        let [same, more] = ["copy", "15% more"].map(|other| outcome.speed("original", other));
        findings.goal(
            outcome.name(),
            "a copy of the code takes 0.95× to 1.05× the time, and 15% more work 1.05× to 1.25×",
            format!("{same} and {more}"),
            (same.at_least(0.95).and(same.at_most(1.05)))
                .and(more.at_least(1.05).and(more.at_most(1.25))),
        );
    }
}

fn main() -> harness::Result<()> {
    harness::run(Input::ALL.map(comparison).into(), report)
}
