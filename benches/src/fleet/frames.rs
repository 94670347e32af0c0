//! Runs a fleet of any contender's agents, frame by frame.

use super::agent::{Agent, Body, Mood};
use crate::subject::{Subject, digest, timed};
use std::time::Duration;

/// A small fleet runs several frames, to last long enough for the clock.
pub fn ticks_per_run(size: usize) -> usize {
    100_000_usize.div_ceil(size)
}

pub fn in_order<A: Agent<ROUNDS>, const ROUNDS: u32>(
    agents: &[(Mood, Body<ROUNDS>)],
) -> Box<dyn Subject> {
    Fleet::subject(agents, |agents: &mut [A]| {
        for agent in agents {
            agent.advance();
        }
    })
}

pub struct Fleet<A, const ROUNDS: u32> {
    agents: Vec<A>,
    frame: fn(&mut [A]),
}

impl<A: Agent<ROUNDS>, const ROUNDS: u32> Fleet<A, ROUNDS> {
    pub fn subject(agents: &[(Mood, Body<ROUNDS>)], frame: fn(&mut [A])) -> Box<dyn Subject> {
        let agents = agents.iter().map(|&(mood, body)| A::new(mood, body)).collect();
        Box::new(Self { agents, frame })
    }
}

impl<A: Agent<ROUNDS>, const ROUNDS: u32> Subject for Fleet<A, ROUNDS> {
    fn run(&mut self) -> Duration {
        let ticks = ticks_per_run(self.agents.len());
        timed(&mut || (0..ticks).for_each(|_| (self.frame)(&mut self.agents)))
    }

    fn checksum(&self) -> u64 {
        digest(self.agents.iter().map(A::view))
    }
}
