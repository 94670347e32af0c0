//! Every work for every contender, once their checksums agree.
//!
//! `ROUNDS=4` goes through the suite four times, so that no contender meets only a busy spell.

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use fsm_benches::Work;

fn machines(criterion: &mut Criterion) {
    let rounds =
        std::env::var("ROUNDS").map_or(1, |text| text.parse().expect("ROUNDS is a number"));
    let mut suite = Work::ALL.map(|work| {
        work.check().unwrap_or_else(|disagreement| panic!("{disagreement}"));
        (work.id(), work.steps() as u64, work.contenders())
    });
    for round in 1..=rounds {
        for (id, steps, contenders) in &mut suite {
            let mut group = criterion.benchmark_group(&*id);
            group.throughput(Throughput::Elements(*steps)).sampling_mode(SamplingMode::Flat);
            for (contender, subject) in contenders {
                group.bench_function(format!("{contender} #{round}"), |bencher| {
                    bencher.iter_custom(|runs| (0..runs).map(|_| subject.run()).sum());
                });
            }
            group.finish();
        }
    }
}

criterion_group!(benches, machines);
criterion_main!(benches);
