//! The sessions as an expert would keep them with no library: plain deadlines, in a `BinaryHeap`.
//!
//! The heap has one entry for each session, which is changed in place at the top. A packet only puts
//! a deadline off, so it leaves the heap alone.

use crate::session::{Age, IDLE, KEEPALIVE, Outbox, Server};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::Duration;

const fn nanos(time: Duration) -> u64 {
    time.as_nanos() as u64
}

struct Deadlines {
    keepalive: u64,
    idle: u64,
}

impl Deadlines {
    fn first(&self) -> u64 {
        self.keepalive.min(self.idle)
    }
}

pub struct Heaped {
    now: u64,
    sessions: Vec<Deadlines>,
    heap: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Server for Heaped {
    type Address = u32;

    fn new(ages: &[Age]) -> Self {
        let deadlines = |age: &Age| Deadlines {
            keepalive: nanos(KEEPALIVE) - nanos(age.open) % nanos(KEEPALIVE),
            idle: nanos(IDLE - age.silent),
        };
        let sessions: Vec<_> = ages.iter().map(deadlines).collect();
        let heap = sessions.iter().map(Deadlines::first).zip(0..).map(Reverse).collect();
        Self { now: 0, sessions, heap }
    }

    fn address(&self, id: u32) -> u32 {
        id
    }

    fn step(&mut self, dt: Duration, outbox: &mut Outbox) {
        self.now += nanos(dt);
        while let Some(mut top) = self.heap.peek_mut().filter(|top| top.0.0 <= self.now) {
            let Reverse((due, id)) = &mut *top;
            let session = &mut self.sessions[*id as usize];
            if session.keepalive <= self.now {
                session.keepalive += nanos(KEEPALIVE);
                outbox.keepalives += u64::from(*id);
            }
            if session.idle <= self.now {
                session.idle += nanos(IDLE);
                outbox.probes += u64::from(*id);
            }
            *due = session.first();
        }
    }

    #[inline]
    fn packet(&mut self, id: u32, _: &mut Outbox) {
        self.sessions[id as usize].idle = self.now + nanos(IDLE);
    }
}
