//! `fleet::Pool` does what advancing every machine would, and visits only those that need it.

mod asynchronous;
mod deadlines;
mod keys;
mod memory;
mod panics;
mod visits;

use fsm_core::fleet::{Key, Pool};
use fsm_core::{Machine, Run, StateMachine};
use std::time::Duration;

const fn secs(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// Reports its id when it lapses.
#[derive(Debug, StateMachine)]
#[fsm(event = (), context = Vec<u32>)]
enum Lease {
    #[initial]
    #[on(() => Held { id })]
    #[after(30s => {
        ctx.push(id);
        Lapsed
    })]
    Held { id: u32 },
    #[terminal]
    Lapsed,
}

fn lease(id: u32) -> Machine<Lease> {
    Machine::resume(Lease::Held { id })
}

/// Advances a pool, and gives each key that it visited with the time that it was given.
fn visits<S: Run<C>, C>(pool: &mut Pool<S>, dt: Duration, ctx: &mut C) -> Vec<(Key, Duration)> {
    let mut visits = Vec::new();
    pool.advance_with(dt, |key, machine, dt| {
        visits.push((key, dt));
        machine.advance(dt, ctx);
    });
    visits
}
