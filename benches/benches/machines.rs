//! Every work for every contender, once their checksums agree.

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use fsm_benches::Work;

fn machines(criterion: &mut Criterion) {
    for work in Work::ALL {
        work.check().unwrap_or_else(|disagreement| panic!("{disagreement}"));
        let mut group = criterion.benchmark_group(work.id());
        group.throughput(Throughput::Elements(work.steps() as u64));
        group.sampling_mode(SamplingMode::Flat);
        for (contender, mut subject) in work.contenders() {
            group.bench_function(contender.to_string(), |bencher| {
                bencher.iter_custom(|runs| (0..runs).map(|_| subject.run()).sum());
            });
        }
        group.finish();
    }
}

criterion_group!(benches, machines);
criterion_main!(benches);
