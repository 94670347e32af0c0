//! P-level's AI, in the four styles of its own crate.

use crate::contender::Contender;
use crate::subject::{Entries, Subject, digest, timed};
use plevel::styles::{Boxed, Derived, Dispatched, SwitchCase};
use plevel::{Brain, World};
use std::time::Duration;

/// The AI phase of one battle is too short to time, so several run in step, until one is lost.
const BATTLES: u64 = 32;

pub fn contenders() -> Entries {
    vec![
        (Contender::Derive, Box::new(Battles::<Derived>(Vec::new()))),
        (Contender::Match, Box::new(Battles::<SwitchCase>(Vec::new()))),
        (Contender::Boxed, Box::new(Battles::<Boxed>(Vec::new()))),
        (Contender::EnumDispatch, Box::new(Battles::<Dispatched>(Vec::new()))),
    ]
}

/// How many times a unit's AI runs in one run.
pub fn unit_ticks() -> usize {
    let mut count = 0;
    Battles::<SwitchCase>(Vec::new())
        .play(|worlds| worlds.iter_mut().for_each(|world| world.run_ai(|_, ()| count += 1)));
    count
}

struct Battles<B>(Vec<World<B>>);

impl<B: Brain> Battles<B> {
    fn play(&mut self, mut ai_phase: impl FnMut(&mut [World<B>])) {
        self.0 = (0..BATTLES).map(World::new).collect();
        while !self.0.iter().any(World::is_over) {
            self.0.iter_mut().for_each(World::begin_tick);
            ai_phase(&mut self.0);
            self.0.iter_mut().for_each(|world| world.remove_corpses(|_, _| {}));
        }
    }
}

impl<B: Brain> Subject for Battles<B> {
    fn run(&mut self) -> Duration {
        let mut total = Duration::ZERO;
        self.play(|worlds| {
            total += timed(&mut || worlds.iter_mut().for_each(|world| world.run_ai(|_, _| {})));
        });
        total
    }

    fn checksum(&self) -> u64 {
        digest(self.0.iter().flat_map(World::units).map(|(unit, state)| {
            let place = (unit.position.x.to_bits(), unit.position.y.to_bits());
            (unit.id.number(), state, place, unit.hit_points)
        }))
    }
}
