//! How the time for each queued event depends on the number of events.

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use fsm_core::{Machine, StateMachine};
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
    #[on(number => { *ctx += u64::from(number); })]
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

fn queue(c: &mut Criterion) {
    let mut lock = Machine::<Lock>::start(&mut 0);
    let mut group = c.benchmark_group("queue");
    for events in [6_500, u16::MAX] {
        assert_eq!(pass_through(&mut lock, events), (1..=u64::from(events)).sum::<u64>());
        group.throughput(Throughput::Elements(events.into())).sample_size(20);
        let id = BenchmarkId::new("drain", events);
        group.bench_function(id, |b| b.iter(|| pass_through(&mut lock, events)));
    }
    group.finish();
}

criterion_group!(benches, queue);
criterion_main!(benches);
