//! P-level's AI, in the four styles of its own crate.

use harness::{Comparison, Contender, Findings, Ratio, Results, Subject, Verdict, digest, timed};
use plevel::styles::{Boxed, Derived, Dispatched, SwitchCase};
use plevel::{Brain, World};
use std::time::Duration;

const WORK: &str = "P-level's AI";
/// The AI phase of one battle is too short to time, so several run in step, until one is lost.
const BATTLES: u64 = 32;

fn contenders() -> Vec<Contender> {
    vec![
        Contender::new("derive", Battles::<Derived>(Vec::new())),
        Contender::new("match", Battles::<SwitchCase>(Vec::new())),
        Contender::new("Box dyn", Battles::<Boxed>(Vec::new())),
        Contender::new("enum_dispatch", Battles::<Dispatched>(Vec::new())),
    ]
}

/// How many times a unit's AI runs in one run.
fn unit_ticks() -> usize {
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

fn report(results: &Results, findings: &mut Findings) {
    let outcome = results.get(WORK);
    let (share, verdict) = match ["derive", "match"].map(|name| outcome.instructions(name)) {
        [Some(ours), Some(by_hand)] => {
            let share = Ratio::exact(ours / by_hand);
            (share.percent(), share.at_most(1.1))
        }
        _ => ("not counted".to_owned(), Verdict::Inconclusive),
    };
    let measured = format!("{share}, at {} its speed", outcome.speed("derive", "match"));
    findings.goal(WORK, "at most 110% of the switch-case's instructions", measured, verdict);
    findings.block("game", results.time_table());
    findings.block("game-instructions", results.instruction_table());
}

fn main() -> harness::Result<()> {
    harness::run(vec![Comparison::new(WORK, unit_ticks(), contenders).rounds(3).counted()], report)
}
