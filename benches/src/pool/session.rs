//! What a session does, and the two contenders that are made of machines.

use fsm_core::fleet::{Key, Pool};
use fsm_core::{Machine, StateMachine};
use std::time::Duration;

pub const KEEPALIVE: Duration = Duration::from_secs(5);
pub const IDLE: Duration = Duration::from_secs(30);

/// The sums of the ids of the sessions whose timers have fired.
#[derive(Clone, Copy, Default, Hash)]
pub struct Outbox {
    pub keepalives: u64,
    pub probes: u64,
}

/// How long a session has been open, and for how long of that its peer has been silent.
#[derive(Clone, Copy)]
pub struct Age {
    pub open: Duration,
    pub silent: Duration,
}

/// One way to keep sessions. A session's id is its position in `ages`.
pub trait Server: 'static {
    /// What a packet carries, to say which session it is for.
    type Address: Copy;

    fn new(ages: &[Age]) -> Self;
    fn address(&self, id: u32) -> Self::Address;
    fn step(&mut self, dt: Duration, outbox: &mut Outbox);
    fn packet(&mut self, to: Self::Address, outbox: &mut Outbox);
}

#[derive(StateMachine)]
#[fsm(event = (), context = Outbox, allow(dead_end))]
enum Session {
    #[initial]
    #[on(() => {
        idle.restart();
    })]
    #[every(5s, ctx.keepalives += u64::from(*id))]
    #[after(idle: 30s => {
        ctx.probes += u64::from(*id);
        idle.restart();
    })]
    Open { id: u32 },
}

fn machines(ages: &[Age]) -> impl Iterator<Item = Machine<Session>> {
    ages.iter().zip(0..).map(|(age, id)| {
        let (mut machine, outbox) = (Machine::resume(Session::Open { id }), &mut Outbox::default());
        machine.tick(age.open - age.silent, outbox);
        _ = machine.send((), outbox);
        machine.tick(age.silent, outbox);
        machine
    })
}

pub struct Pooled {
    pool: Pool<Session>,
    keys: Vec<Key>,
}

impl Server for Pooled {
    type Address = Key;

    fn new(ages: &[Age]) -> Self {
        let mut pool = Pool::new();
        let keys = machines(ages).map(|machine| pool.insert(machine)).collect();
        Self { pool, keys }
    }

    fn address(&self, id: u32) -> Key {
        self.keys[id as usize]
    }

    fn step(&mut self, dt: Duration, outbox: &mut Outbox) {
        self.pool.advance(dt, outbox);
    }

    #[inline]
    fn packet(&mut self, key: Key, outbox: &mut Outbox) {
        self.pool.send(key, (), outbox);
    }
}

/// Calls `tick`, which is cheaper than `advance` and as exact for steps this short.
pub struct Ticked(Vec<Machine<Session>>);

impl Server for Ticked {
    type Address = u32;

    fn new(ages: &[Age]) -> Self {
        Self(machines(ages).collect())
    }

    fn address(&self, id: u32) -> u32 {
        id
    }

    fn step(&mut self, dt: Duration, outbox: &mut Outbox) {
        for machine in &mut self.0 {
            machine.tick(dt, outbox);
        }
    }

    #[inline]
    fn packet(&mut self, id: u32, outbox: &mut Outbox) {
        _ = self.0[id as usize].send((), outbox);
    }
}
