//! How the time for each queued event depends on the number of events.

use fsm_core::{Machine, StateMachine};
use harness::{Comparison, Contender, with_commas};
use std::time::Duration;

const NEXT: u16 = 0;

/// Every event is deferred, released, deferred again, released again and run.
#[derive(StateMachine)]
#[fsm(event = u16, context = u64, queue = 65535)]
enum Lock {
    #[initial]
    #[on(NEXT => Filling)]
    #[defer(_)]
    Shut,

    #[after(1s => Open)]
    #[defer(_)]
    Filling,

    #[on(NEXT => Shut)]
    #[on(number => {
        *ctx += u64::from(number);
    })]
    Open,
}

fn drain(lock: &mut Machine<Lock>, sum: &mut u64) {
    while lock.overran() {
        lock.tick(Duration::ZERO, sum);
    }
}

/// Gives the sum of the events that were run.
fn pass_through(lock: &mut Machine<Lock>, events: u16) -> u64 {
    let mut sum = 0;
    for event in (1..=events).chain([NEXT]) {
        assert!(lock.send(event, &mut sum).is_ok());
    }
    drain(lock, &mut sum);
    lock.tick(Duration::from_secs(1), &mut sum);
    drain(lock, &mut sum);
    assert!(lock.send(NEXT, &mut sum).is_ok());
    sum
}

fn comparison(events: u16) -> Comparison {
    Comparison::new(format!("{} events", with_commas(events.into())), events.into(), move || {
        let mut lock = Box::new(Machine::<Lock>::start(&mut 0));
        let sum: u64 = (1..=u64::from(events)).sum();
        let run = move || assert_eq!(pass_through(&mut lock, events), sum);
        vec![Contender::repeat("ns an event", run)]
    })
    .rounds(3)
}

fn main() -> harness::Result<()> {
    harness::run(vec![comparison(6_500), comparison(u16::MAX)], |results, findings| {
        findings.block("queue", results.time_table());
    })
}
