//! Status effects that interrupt anything and then give it back: groups and history.
//!
//! A knight fights one ogre after another on a road, while a witch casts spells on him.
//!
//! `cargo run --example status_effects`

use fastrand::Rng;
use fsm_core::{Machine, StateMachine};
use std::time::Duration;

const SEED: u64 = 42;
const FRAME: Duration = Duration::from_millis(100);
const OGRE_HEALTH: u32 = 10;

#[derive(Clone, Copy, Debug)]
enum Spell {
    Freeze,
    Stun,
    Polymorph,
}

// A machine is in one state at a time, so a new effect replaces the last. History is recorded on
// leaving `Free`, so however many effects follow, the knight goes back to what he was doing.
#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = Spell, context = Road)]
#[on(Freeze => Frozen)]
#[on(Stun => Stunned)]
#[on(Polymorph => Polymorphed)]
#[group(Free = [Rest, Combat])]
#[group(Combat = [Charge, Strike], when(ctx.ogre_health == 0 => Rest))]
enum Knight {
    #[initial]
    #[after(2s => {
        ctx.summon_ogre();
        Combat
    })]
    Rest,

    #[when(ctx.in_reach() => Strike { combo: 0 })]
    #[every(300ms, ctx.knight += (ctx.ogre - ctx.knight).signum())]
    Charge,

    /// Each blow in a row is harder. History brings `combo` back with the state.
    #[when(!ctx.in_reach() => Charge)]
    #[every(500ms, {
        *combo += 1;
        ctx.strike(*combo)
    })]
    Strike { combo: u32 },

    /// Cannot move, but can still jab at what is in reach.
    #[every(500ms, ctx.strike(1))]
    #[after(2s => deep_history(Free))]
    Frozen,

    /// Cannot move or act.
    #[after(1s => deep_history(Free))]
    Stunned,

    /// A sheep, which wanders at random.
    #[every(300ms, ctx.knight += if ctx.rng.bool() { 1 } else { -1 })]
    #[after(3s => deep_history(Free))]
    Polymorphed,
}

/// Positions are in metres along it.
struct Road {
    knight: i32,
    ogre: i32,
    ogre_health: u32,
    rng: Rng,
}

impl Road {
    fn new(seed: u64) -> Self {
        Self { knight: 0, ogre: 0, ogre_health: 0, rng: Rng::with_seed(seed) }
    }

    fn summon_ogre(&mut self) {
        self.ogre = self.knight + self.rng.i32(4..8);
        self.ogre_health = OGRE_HEALTH;
    }

    fn in_reach(&self) -> bool {
        self.knight.abs_diff(self.ogre) <= 1
    }

    fn strike(&mut self, damage: u32) {
        if self.in_reach() {
            self.ogre_health = self.ogre_health.saturating_sub(damage);
        }
    }
}

fn play(seed: u64) -> Vec<String> {
    let road = &mut Road::new(seed);
    let mut knight = Machine::<Knight>::start(road);
    let mut story = vec![" time  knight  ogre's health".to_owned()];
    for frame in 1..=250 {
        let step = if road.rng.u8(..35) == 0 {
            let spell = [Spell::Freeze, Spell::Stun, Spell::Polymorph][road.rng.u8(..3) as usize];
            knight.send(spell, road).expect("every state takes every spell")
        } else {
            knight.advance(FRAME, road)
        };
        if step.transitioned() {
            let news = match (step.source(), knight.state()) {
                (_, now) if !knight.is_in(KnightGroup::Free) => format!("  * {now:?}!"),
                (KnightTag::Rest | KnightTag::Charge | KnightTag::Strike, now) => {
                    format!("{now:?}")
                }
                (effect, now) => format!("  * no longer {effect}: back to {now:?}"),
            };
            let (time, health) = ((FRAME * frame).as_secs_f32(), road.ogre_health as usize);
            story.push(format!(
                "{time:4.1}s  {:4} m  {:13}  {news}",
                road.knight,
                "#".repeat(health)
            ));
        }
    }
    story
}

fn main() {
    println!("{}", play(SEED).join("\n"));
}

#[cfg(test)]
#[path = "tests/status_effects.rs"]
mod tests;
