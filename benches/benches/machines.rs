//! Every work for every contender, once their checksums agree.

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use fsm_benches::Work;

fn machines(criterion: &mut Criterion) {
    let mut suite = Work::ALL.map(|work| {
        work.check().unwrap_or_else(|disagreement| panic!("{disagreement}"));
        (work.id(), work.steps() as u64, work.contenders())
    });
    for round in 1..=fsm_benches::rounds() {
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
