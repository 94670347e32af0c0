//! A million ants, ticked three ways: in a loop, with `sweep`, and with `sweep` on every core.
//!
//! `cargo run --release -p fleet`

use fsm_core::{Machine, StateMachine, fleet};
use rayon::prelude::*;
use std::time::{Duration, Instant};

const ANTS: u32 = 1_000_000;
const FRAMES: u32 = 200;
const FRAME: Duration = Duration::from_millis(16);
/// Enough ants to be worth a task of their own.
const CHUNK: usize = 8_192;

#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(context = Body)]
enum Ant {
    #[initial]
    #[when(ctx.one_chance_in(16) => Search { steps: 0 })]
    Rest,

    #[when(*steps == 40 => Lost { steps })]
    #[when(ctx.one_chance_in(24) => Carry { steps })]
    #[update(*steps += 1)]
    Search { steps: u8 },

    #[when(*steps == 0 => {
        ctx.crumbs += 1;
        Rest
    })]
    #[update(*steps -= 1)]
    Carry { steps: u8 },

    #[when(*steps == 0 => Rest)]
    #[update(*steps -= 2)]
    Lost { steps: u8 },
}

/// Each ant has its own dice and tally, so the order of visits cannot change the result.
#[derive(Clone, Debug, PartialEq)]
struct Body {
    dice: u32,
    crumbs: u32,
}

impl Body {
    fn one_chance_in(&mut self, sides: u32) -> bool {
        self.dice = self.dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.dice < u32::MAX / sides
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Colony {
    ants: Vec<Machine<Ant>>,
    bodies: Vec<Body>,
}

impl Colony {
    fn new(size: u32) -> Self {
        let body = |number: u32| Body { dice: number.wrapping_mul(0x9E37_79B9), crumbs: 0 };
        let mut bodies: Vec<Body> = (0..size).map(body).collect();
        Self { ants: bodies.iter_mut().map(Machine::start).collect(), bodies }
    }

    fn tick_in_a_loop(&mut self) {
        for (ant, body) in self.ants.iter_mut().zip(&mut self.bodies) {
            ant.tick(FRAME, body);
        }
    }

    fn tick_with_sweep(&mut self) {
        sweep(&mut self.ants, &mut self.bodies);
    }

    /// `sweep` counts from the start of its chunk, so the bodies are cut into the same chunks.
    fn tick_on_every_core(&mut self) {
        let chunks = self.ants.par_chunks_mut(CHUNK).zip(self.bodies.par_chunks_mut(CHUNK));
        chunks.for_each(|(ants, bodies)| sweep(ants, bodies));
    }

    fn crumbs(&self) -> u32 {
        self.bodies.iter().map(|body| body.crumbs).sum()
    }
}

fn sweep(ants: &mut [Machine<Ant>], bodies: &mut [Body]) {
    fleet::sweep(
        ants,
        #[inline(always)]
        |index, ant| {
            ant.tick(FRAME, &mut bodies[index]);
        },
    );
}

type Way = (&'static str, fn(&mut Colony));

const WAYS: [Way; 3] = [
    ("a loop", Colony::tick_in_a_loop),
    ("sweep", Colony::tick_with_sweep),
    ("sweep with rayon", Colony::tick_on_every_core),
];

fn main() {
    println!("{ANTS} ants, {FRAMES} frames, {} threads", rayon::current_num_threads());
    for (name, tick) in WAYS {
        let mut colony = Colony::new(ANTS);
        let start = Instant::now();
        (0..FRAMES).for_each(|_| tick(&mut colony));
        let frame = start.elapsed() / FRAMES;
        println!("{name:18}{frame:>8.2?} a frame, {} crumbs brought home", colony.crumbs());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_gives_the_same_colony() {
        let [looped, swept, parallel] = WAYS.map(|(_, tick)| {
            let mut colony = Colony::new(2 * CHUNK as u32 + 77);
            (0..100).for_each(|_| tick(&mut colony));
            colony
        });
        assert!(looped.crumbs() > 0);
        assert!(looped == swept && looped == parallel);
    }
}
