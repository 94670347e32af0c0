//! Each machine in a pool must do just what a twin does that is advanced every time.

use fastrand::Rng;
use fsm_core::fleet::Key;
use fsm_random_charts::chart::{Id, KINDS};
use fsm_random_charts::compiled::pooled::RunningPool;
use fsm_random_charts::compiled::{COMPILED, Compiled};
use fsm_random_charts::probe::{Faults, Probe};
use fsm_random_charts::random::{self, Style};
use fsm_random_charts::running::{Call, Running, View};
use std::collections::BTreeMap;
use std::time::Duration;

const RUNS_PER_CHART: u64 = 12;
const CALLS_PER_RUN: u32 = 200;
const MOST_MACHINES: usize = 8;
/// A machine with more notes than this in one call is taken out, since it would spin in each.
const LONGEST_TRACE: usize = 500;

struct Twin {
    machine: Box<dyn Running>,
    probe: Probe,
}

struct Run<'a> {
    compiled: &'a Compiled,
    states: &'a [Id],
    /// What to print with a difference.
    name: String,
    rng: Rng,
    most_machines: usize,
    pool: Box<dyn RunningPool>,
    probes: BTreeMap<Key, Probe>,
    twins: BTreeMap<Key, Twin>,
    visited: usize,
    passed_over: usize,
}

impl Run<'_> {
    fn insert(&mut self) {
        let state = self.states[self.rng.usize(..self.states.len())];
        let faults = if self.rng.bool() { Faults::OneIn(8) } else { Faults::None };
        let mut probe = Probe::new(self.rng.u64(..), faults);
        let mut pooled_probe = probe.clone();
        let key = self.pool.insert(state, &mut pooled_probe);
        self.probes.insert(key, pooled_probe);
        self.twins.insert(key, Twin { machine: (self.compiled.start)(state, &mut probe), probe });
    }

    fn remove(&mut self, key: Key) {
        self.probes.remove(&key);
        let twin = self.twins.remove(&key).unwrap();
        assert_eq!(self.pool.remove(key), twin.machine.view(), "{}", self.name);
    }

    fn send(&mut self, key: Key, serial: u32) {
        let (event, twin) = ((self.rng.u8(..KINDS), serial), self.twins.get_mut(&key).unwrap());
        let reply = self.pool.send(key, event, self.probes.get_mut(&key).unwrap());
        assert_eq!(reply, twin.machine.call(Call::Send(event), &mut twin.probe), "{}", self.name);
    }

    fn advance(&mut self, dt: Duration) {
        for twin in self.twins.values_mut() {
            twin.machine.call(Call::Advance(dt), &mut twin.probe);
        }
        // The plain call has a path of its own. It takes one probe, so only a lone machine can use it.
        let lone = self.probes.values_mut().next().filter(|_| self.most_machines == 1);
        if lone.is_some_and(|probe| self.pool.advance_all(dt, probe)) {
            return;
        }
        let visits = self.pool.advance(dt, &mut self.probes);
        self.visited += visits;
        self.passed_over += self.twins.len() - visits;
    }

    fn catch_up(&mut self) {
        self.pool.catch_up();
        for (&key, twin) in &self.twins {
            assert_eq!(self.pool.view(key), twin.machine.view(), "{}", self.name);
        }
    }

    fn make_a_call(&mut self, serial: u32) {
        match (self.rng.u8(..32), self.rng.choice(self.twins.keys().copied())) {
            (_, None) => self.insert(),
            (0..4, _) if self.twins.len() < self.most_machines => self.insert(),
            (0..6, Some(key)) if self.most_machines > 1 => self.remove(key),
            (0, Some(key)) => self.remove(key),
            (6, _) => self.catch_up(),
            (7..10, _) => self.advance(self.pool.next_deadline().unwrap_or_default()),
            (10..14, _) => self.advance_by_up_to(6, Duration::from_millis),
            (14..22, _) => self.advance_by_up_to(1_500_000, Duration::from_nanos),
            (_, Some(key)) => self.send(key, serial),
        }
    }

    fn advance_by_up_to(&mut self, limit: u64, unit: fn(u64) -> Duration) {
        let dt = unit(self.rng.u64(..limit));
        self.advance(dt);
    }

    fn compare(&mut self) {
        let without_clocks = |view| View { elapsed: None, next_deadline: None, ..view };
        let mut spinning = Vec::new();
        for (&key, twin) in &mut self.twins {
            let trace = twin.probe.finish_call();
            assert_eq!(self.probes.get_mut(&key).unwrap().finish_call(), trace, "{}", self.name);
            let views = [self.pool.view(key), twin.machine.view()].map(without_clocks);
            assert_eq!(views[0], views[1], "{}", self.name);
            spinning.extend((trace.len() > LONGEST_TRACE).then_some(key));
        }
        let exact = self.twins.values().filter_map(|twin| twin.machine.view().next_deadline).min();
        let deadline = self.pool.next_deadline();
        assert!(deadline <= exact && deadline.is_some() == exact.is_some(), "{}", self.name);
        spinning.into_iter().for_each(|key| self.remove(key));
    }
}

#[test]
fn a_pool_does_what_advancing_every_machine_does() {
    let (mut visited, mut passed_over) = (0, 0);
    for (seed, compiled) in (0..).zip(COMPILED) {
        let states = random::chart(seed, Style::of(seed)).states();
        for number in seed * RUNS_PER_CHART..(seed + 1) * RUNS_PER_CHART {
            let mut run = Run {
                compiled,
                states: &states,
                name: format!("run {number}, on chart {seed}:\n{}", compiled.source),
                rng: Rng::with_seed(number),
                most_machines: if number % 2 == 0 { MOST_MACHINES } else { 1 },
                pool: (compiled.pool)(),
                probes: BTreeMap::new(),
                twins: BTreeMap::new(),
                visited: 0,
                passed_over: 0,
            };
            for call in 0..CALLS_PER_RUN {
                // Above the serial numbers that a probe gives to raised events.
                run.make_a_call(1_000_000 + call);
                run.compare();
            }
            (visited, passed_over) = (visited + run.visited, passed_over + run.passed_over);
        }
    }
    assert!(visited.min(passed_over) > 15_000, "{visited} visited, {passed_over} passed over");
}
