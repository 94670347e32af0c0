//! The loop that both kinds of machine are timed in.

use harness::{Contender, digest};
use std::hash::Hash;
use std::hint::black_box;
use std::time::Duration;

const FRAME: Duration = Duration::from_millis(16);

/// The context of one agent.
pub trait Body: Hash + 'static {
    fn numbered(number: u32) -> Self;

    /// Changes what the agent's decisions will find. It runs before each step.
    fn sense(&mut self);
}

/// A small crowd plays more frames, to last long enough for the clock.
fn frames(size: usize) -> usize {
    (100_000 / size).max(1024)
}

/// The ticks or sends in one run.
pub fn steps(size: usize) -> usize {
    size * frames(size)
}

/// Each run plays a crowd of `size` agents. The steps that give true are counted.
pub fn contender<M: 'static, B: Body>(
    name: &'static str,
    size: usize,
    start: impl Fn(&mut B) -> M,
    step: impl Fn(&mut M, Duration, &mut B) -> bool + 'static,
    state: impl Fn(&M) -> String + 'static,
) -> Contender {
    let bodies = (0..).take(size).map(B::numbered);
    let crowd: Vec<_> = bodies.map(|mut body| (start(&mut body), body)).collect();
    Contender::stateful(
        name,
        (crowd, 0),
        move |(crowd, count)| *count += u64::from(play(crowd, &step)),
        move |(crowd, count)| {
            assert!(*count > 0, "nothing happened");
            digest(crowd.iter().map(|(machine, body)| (state(machine), body, count)))
        },
    )
}

fn play<M, B: Body>(crowd: &mut [(M, B)], step: &impl Fn(&mut M, Duration, &mut B) -> bool) -> u32 {
    let mut count = 0;
    for _ in 0..frames(crowd.len()) {
        let dt = black_box(FRAME);
        for (machine, body) in &mut *crowd {
            body.sense();
            count += u32::from(step(machine, dt, body));
        }
    }
    count
}
