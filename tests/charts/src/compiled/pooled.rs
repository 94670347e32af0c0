//! Runs the machines of any compiled chart in a `Pool`, each with a probe of its own.

use super::fallible::{finished, sent};
use super::{Numbered, rejected, stepped, view};
use crate::chart::Id;
use crate::probe::{Event, Probe};
use crate::running::{Reply, View};
use fsm_core::fleet::{Key, Pool};
use fsm_core::prelude::*;
use fsm_core::{Handle, Step, TryHandle};
use futures_lite::future::block_on;
use std::collections::BTreeMap;
use std::time::Duration;

pub trait RunningPool {
    fn insert(&mut self, state: Id, probe: &mut Probe) -> Key;
    fn remove(&mut self, key: Key) -> View;
    fn send(&mut self, key: Key, event: Event, probe: &mut Probe) -> Reply;
    /// Gives how many machines it visited.
    fn advance(&mut self, dt: Duration, probes: &mut BTreeMap<Key, Probe>) -> usize;
    /// Calls `Pool::advance` or `advance_async`, which have one context for all. Gives `false` if the
    /// chart can fail, and so has neither.
    fn advance_all(&mut self, dt: Duration, probe: &mut Probe) -> bool;
    fn catch_up(&mut self);
    fn view(&self, key: Key) -> View;
    fn next_deadline(&self) -> Option<Duration>;
}

/// The functions are the calls that differ between plain, async and fallible charts.
struct Pooled<S: StateMachine> {
    pool: Pool<S>,
    start: fn(S, &mut Probe) -> Machine<S>,
    advance: fn(&mut Machine<S>, Duration, &mut Probe),
    advance_all: Option<fn(&mut Pool<S>, Duration, &mut Probe)>,
    send: fn(&mut Pool<S>, Key, Event, &mut Probe) -> Option<Reply>,
}

impl<S: Numbered> RunningPool for Pooled<S> {
    fn insert(&mut self, state: Id, probe: &mut Probe) -> Key {
        self.pool.insert((self.start)(S::with_id(state, probe), probe))
    }

    fn remove(&mut self, key: Key) -> View {
        view(&self.pool.remove(key).expect("the key is live"))
    }

    fn send(&mut self, key: Key, event: Event, probe: &mut Probe) -> Reply {
        (self.send)(&mut self.pool, key, event, probe).expect("the key is live")
    }

    fn advance(&mut self, dt: Duration, probes: &mut BTreeMap<Key, Probe>) -> usize {
        let mut visits = 0;
        self.pool.advance_with(dt, |key, machine, dt| {
            visits += 1;
            (self.advance)(machine, dt, probes.get_mut(&key).expect("each machine has a probe"));
        });
        visits
    }

    fn advance_all(&mut self, dt: Duration, probe: &mut Probe) -> bool {
        self.advance_all.map(|advance| advance(&mut self.pool, dt, probe)).is_some()
    }

    fn catch_up(&mut self) {
        self.pool.catch_up();
    }

    fn view(&self, key: Key) -> View {
        view(self.pool.get(key).expect("the key is live"))
    }

    fn next_deadline(&self) -> Option<Duration> {
        self.pool.next_deadline()
    }
}

pub(super) fn plain_blocking<S: Numbered + Handle<Event, Probe>>() -> Box<dyn RunningPool> {
    Box::new(Pooled::<S> {
        pool: Pool::new(),
        start: Machine::start_in,
        advance: |machine, dt, probe| _ = machine.advance(dt, probe),
        advance_all: Some(Pool::advance),
        send: |pool, key, event, probe| {
            Some(pool.send(key, event, probe)?.map_or_else(rejected, stepped))
        },
    })
}

pub(super) fn plain_awaiting<S: Numbered>() -> Box<dyn RunningPool>
where
    Machine<S>: HandleAsync<S, Event, Probe>,
{
    Box::new(Pooled::<S> {
        pool: Pool::new(),
        start: |state, probe| block_on(Machine::start_in_async(state, probe)),
        advance: |machine, dt, probe| _ = block_on(machine.advance_async(dt, probe)),
        advance_all: Some(|pool, dt, probe| block_on(pool.advance_async(dt, probe))),
        send: |pool, key, event, probe| {
            Some(block_on(pool.send_async(key, event, probe))?.map_or_else(rejected, stepped))
        },
    })
}

pub(super) fn fallible_blocking<S>() -> Box<dyn RunningPool>
where
    S: Numbered + TryHandle<Event, Probe, __Error = u64>,
{
    Box::new(Pooled::<S> {
        pool: Pool::new(),
        start: |state, probe| finished(Machine::try_start_in(state, probe), probe),
        advance: |machine, dt, probe| advanced(machine.try_advance(dt, probe), probe),
        advance_all: None,
        send: |pool, key, event, probe| {
            pool.with(key, |machine, dt| {
                if !dt.is_zero() {
                    advanced(machine.try_advance(dt, probe), probe);
                }
                sent(machine.try_send(event, probe), probe)
            })
        },
    })
}

pub(super) fn fallible_awaiting<S: Numbered>() -> Box<dyn RunningPool>
where
    Machine<S>: TryHandleAsync<S, Event, Probe, __Error = u64>,
{
    Box::new(Pooled::<S> {
        pool: Pool::new(),
        start: |state, probe| finished(block_on(Machine::try_start_in_async(state, probe)), probe),
        advance: |machine, dt, probe| {
            advanced(block_on(machine.try_advance_async(dt, probe)), probe);
        },
        advance_all: None,
        send: |pool, key, event, probe| {
            block_on(pool.with_async(key, async |machine, dt| {
                if !dt.is_zero() {
                    advanced(machine.try_advance_async(dt, probe).await, probe);
                }
                sent(machine.try_send_async(event, probe).await, probe)
            }))
        },
    })
}

fn advanced<S: StateMachine>(result: Result<Step<S>, u64>, probe: &mut Probe) {
    if let Err(error) = result {
        probe.returned(error);
    }
}
