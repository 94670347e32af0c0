//! A machine loaded from a file against the same machine derived, and how loading scales.

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use fsm_core::dynamic::{Registry, Source};
use fsm_core::{Machine, StateMachine};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::time::Duration;

const FILE: &str = include_str!("../../examples/scenarios/examples/scanner.toml");
const FRAME: Duration = Duration::from_millis(16);
const FRAMES: u32 = 1024;

/// Actions are an addition or two and decisions a comparison, so the machines are what is timed.
#[derive(Clone, Hash)]
struct Guard {
    /// The target is in sight while the top two bits are clear. It wraps every few seconds.
    sweep: u32,
    sweep_speed: u32,
    walked: u32,
    target_health: u32,
}

impl Guard {
    fn numbered(number: u32) -> Self {
        let scrambled = (number + 1).wrapping_mul(0x9E37_79B9);
        let sweep_speed = u32::MAX / (120 + scrambled % 400);
        Self { sweep: scrambled, sweep_speed, walked: 0, target_health: 100 }
    }

    fn patrol(&mut self, dt: Duration) {
        self.walked = self.walked.wrapping_add(dt.subsec_nanos());
        self.target_health = 100;
    }

    fn chase(&mut self, dt: Duration) {
        self.walked = self.walked.wrapping_add(2 * dt.subsec_nanos());
    }

    fn attack(&mut self) {
        self.target_health -= 1;
    }

    fn sees_target(&self) -> bool {
        self.sweep >> 30 == 0
    }

    fn target_destroyed(&self) -> bool {
        self.target_health == 0
    }
}

#[derive(StateMachine)]
#[fsm(context = Guard)]
enum Scanner {
    #[initial]
    #[update(ctx.patrol(dt))]
    #[when(ctx.sees_target() => Chase)]
    Patrol,

    #[update(ctx.chase(dt))]
    #[update(ctx.attack())]
    #[when(ctx.target_destroyed() => Patrol)]
    #[when(!ctx.sees_target() => Alert)]
    Chase,

    #[when(ctx.sees_target() => Chase)]
    #[after(4s => Patrol)]
    Alert,
}

type Action = fn(&mut Guard, Duration);
type Decision = fn(&mut Guard) -> bool;

fn registry() -> Registry<Action, Decision> {
    Registry::<Action, Decision>::new()
        .action("patrol", Guard::patrol)
        .action("chase", Guard::chase)
        .action("attack", |guard, _| guard.attack())
        .decision("sees_target", |guard| guard.sees_target())
        .decision("target_destroyed", |guard| guard.target_destroyed())
}

fn crowd<M>(size: u32, start: impl Fn(&mut Guard) -> M) -> Vec<(M, Guard)> {
    (0..size).map(Guard::numbered).map(|mut guard| (start(&mut guard), guard)).collect()
}

/// Gives the number of transitions.
fn play<M>(crowd: &mut [(M, Guard)], tick: impl Fn(&mut M, Duration, &mut Guard) -> bool) -> u32 {
    let mut transitions = 0;
    for _ in 0..FRAMES {
        let dt = black_box(FRAME);
        for (machine, guard) in &mut *crowd {
            guard.sweep = guard.sweep.wrapping_add(guard.sweep_speed);
            transitions += u32::from(tick(machine, dt, guard));
        }
    }
    transitions
}

fn checksum<M>(transitions: u32, crowd: &[(M, Guard)], state: impl Fn(&M) -> String) -> u64 {
    assert!(transitions > 0, "nothing happened");
    let mut hasher = DefaultHasher::new();
    transitions.hash(&mut hasher);
    crowd.iter().for_each(|(machine, guard)| (state(machine), guard).hash(&mut hasher));
    hasher.finish()
}

/// The processor predicts nearly every branch for a few agents, and far fewer for a crowd.
fn tick(c: &mut Criterion) {
    let blueprint = registry().load(&Source::new("scanner.toml", FILE)).unwrap();
    let play_derived = |crowd: &mut [(Machine<Scanner>, Guard)]| {
        play(crowd, |machine, dt, guard| machine.tick(dt, guard).transitioned())
    };
    let play_loaded = |crowd: &mut [_]| {
        play(crowd, |agent, dt, guard| blueprint.tick(agent, dt, guard).is_some())
    };
    let mut group = c.benchmark_group("dynamic_tick");
    for size in [1, 10, 1_000] {
        let mut derived = crowd(size, Machine::<Scanner>::start);
        let mut loaded = crowd(size, |guard| blueprint.start(guard));
        assert_eq!(
            checksum(play_derived(&mut derived), &derived, |machine| machine.tag().to_string()),
            checksum(play_loaded(&mut loaded), &loaded, |agent| blueprint.state(agent).to_owned()),
        );
        group.throughput(Throughput::Elements((size * FRAMES).into())).sample_size(20);
        for round in 1..=fsm_benches::rounds() {
            let id = |kind| BenchmarkId::new(kind, format!("{size} #{round}"));
            group.bench_function(id("derived"), |b| b.iter(|| play_derived(&mut derived)));
            group.bench_function(id("loaded"), |b| b.iter(|| play_loaded(&mut loaded)));
        }
    }
    group.finish();
}

/// A ring of states, each with two actions and two transitions, in each format.
fn files(states: usize) -> [(&'static str, String); 3] {
    let each = |template: &str, separator: &str| {
        let state = |n: usize| {
            template
                .replace("THIS", &format!("S{n}"))
                .replace("NEXT", &format!("S{}", (n + 1) % states))
        };
        (0..states).map(state).collect::<Vec<_>>().join(separator)
    };
    let toml = r#"[states.THIS]
        actions = ["chase", "attack"]
        transitions = [{ if = "sees_target", then = "NEXT" }, { after = "4s", then = "S0" }]"#;
    let json = r#""THIS": { "actions": ["chase", "attack"], "transitions":
        [{ "if": "sees_target", "then": "NEXT" }, { "after": "4s", "then": "S0" }] }"#;
    let ron = r#""THIS": (actions: ["chase", "attack"], transitions:
        [(if: "sees_target", then: "NEXT"), (after: "4s", then: "S0")])"#;
    [
        ("toml", format!("version = 1\ninitial = \"S0\"\n{}", each(toml, "\n"))),
        (
            "json",
            format!(r#"{{"version": 1, "initial": "S0", "states": {{{}}}}}"#, each(json, ",\n")),
        ),
        ("ron", format!(r#"(version: 1, initial: "S0", states: {{{}}})"#, each(ron, ",\n"))),
    ]
}

fn load(c: &mut Criterion) {
    let registry = registry();
    let mut group = c.benchmark_group("dynamic_load");
    for states in [1_000, 10_000] {
        group.throughput(Throughput::Elements(states as u64)).sample_size(20);
        for (format, text) in files(states) {
            let source = Source::new(format!("ring.{format}"), text);
            let id = BenchmarkId::new(format, states);
            group.bench_function(id, |b| b.iter(|| registry.load(&source).unwrap()));
        }
    }
    group.finish();
}

criterion_group!(benches, tick, load);
criterion_main!(benches);
