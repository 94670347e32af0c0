//! Runs a fleet of any contender's agents, frame by frame.

use super::agent::{Agent, Body, Mood};
use harness::{Contender, digest};

/// A small fleet runs several frames, to last long enough for the clock.
pub fn ticks_per_run(size: usize) -> usize {
    100_000_usize.div_ceil(size)
}

pub fn in_order<A: Agent<ROUNDS>, const ROUNDS: u32>(
    name: &'static str,
    agents: &[(Mood, Body<ROUNDS>)],
) -> Contender {
    with_frame(name, agents, |agents: &mut [A]| {
        for agent in agents {
            agent.advance();
        }
    })
}

pub fn with_frame<A: Agent<ROUNDS>, const ROUNDS: u32>(
    name: &'static str,
    agents: &[(Mood, Body<ROUNDS>)],
    frame: fn(&mut [A]),
) -> Contender {
    let ticks = ticks_per_run(agents.len());
    Contender::stateful(
        name,
        agents.iter().map(|&(mood, body)| A::new(mood, body)).collect::<Vec<_>>(),
        move |agents| (0..ticks).for_each(|_| frame(agents)),
        |agents| digest(agents.iter().map(A::view)),
    )
}
