//! Every work for every contender, once their checksums agree.
//!
//! With `ROUNDS=3` the contenders take three turns each, so that a busy spell falls on all alike.

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use fsm_benches::Work;

fn machines(criterion: &mut Criterion) {
    let rounds =
        std::env::var("ROUNDS").map_or(1, |text| text.parse().expect("ROUNDS is a number"));
    for work in Work::ALL {
        work.check().unwrap_or_else(|disagreement| panic!("{disagreement}"));
        let mut group = criterion.benchmark_group(work.id());
        group.throughput(Throughput::Elements(work.steps() as u64));
        group.sampling_mode(SamplingMode::Flat);
        let mut contenders = work.contenders();
        for round in 1..=rounds {
            for (contender, subject) in &mut contenders {
                group.bench_function(format!("{contender} #{round}"), |bencher| {
                    bencher.iter_custom(|runs| (0..runs).map(|_| subject.run()).sum());
                });
            }
        }
        group.finish();
    }
}

criterion_group!(benches, machines);
criterion_main!(benches);
