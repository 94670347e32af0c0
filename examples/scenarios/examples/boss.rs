//! Timers: a boss whose pattern never drifts, and a wanderer whose times are random.
//!
//! `cargo run --example boss`

use fastrand::Rng;
use fsm_core::{Machine, StateMachine};
use std::ops::Range;
use std::time::Duration;

const SEED: u64 = 1;
const FRAME: Duration = Duration::from_millis(20);
const WALK_SPEED: f32 = 1.5;

// No row has a condition on the world, so nothing that the player does can change the pattern.
// `advance` stops at every deadline, so neither can the frame rate.
#[derive(Debug, StateMachine)]
#[fsm(context = Arena)]
enum Boss {
    #[initial]
    #[every(500ms, ctx.shots += 1)]
    #[after(2s => Idle { next: Feat::Dodge })]
    Fire,

    /// It comes twice in the cycle, and remembers which time this is.
    #[after(1s if *next == Feat::Dodge => Dodge)]
    #[after(1s if *next == Feat::Fire => Fire)]
    Idle { next: Feat },

    #[enter(ctx.boss_x = -ctx.boss_x)]
    #[after(500ms => Idle { next: Feat::Fire })]
    Dodge,
}

#[derive(Debug, PartialEq)]
enum Feat {
    Fire,
    Dodge,
}

struct Arena {
    boss_x: f32,
    shots: u32,
}

// A duration may be any expression. It is evaluated once for each entry, not once a tick.
#[derive(Debug, StateMachine)]
#[fsm(context = Meadow)]
enum Wanderer {
    #[initial]
    #[after(ctx.random_millis(500..1500) => Walk { degrees: ctx.rng.u16(..360) })]
    Wait,

    #[update(ctx.walk(*degrees, dt))]
    #[after(ctx.random_millis(1000..3000) => Wait)]
    Walk { degrees: u16 },
}

struct Meadow {
    x: f32,
    y: f32,
    rng: Rng,
}

impl Meadow {
    fn new(seed: u64) -> Self {
        Self { x: 0.0, y: 0.0, rng: Rng::with_seed(seed) }
    }

    fn random_millis(&mut self, range: Range<u64>) -> Duration {
        Duration::from_millis(self.rng.u64(range))
    }

    fn walk(&mut self, degrees: u16, dt: Duration) {
        let (north, east) = f32::from(degrees).to_radians().sin_cos();
        self.x += east * WALK_SPEED * dt.as_secs_f32();
        self.y += north * WALK_SPEED * dt.as_secs_f32();
    }
}

fn play(seed: u64) -> Vec<String> {
    let (arena, meadow) = (&mut Arena { boss_x: 5.0, shots: 0 }, &mut Meadow::new(seed));
    let mut boss = Machine::<Boss>::start(arena);
    let mut wanderer = Machine::<Wanderer>::start(meadow);
    let row = |time: &str, boss: &str, wanderer: &str| {
        format!("{time:>6}  {boss:28}{wanderer}").trim_end().to_owned()
    };
    let mut story = vec![row("time", "boss", "wanderer"), row("0.00s", "fires", "waits")];

    for frame in 1..=675 {
        let time = format!("{:.2}s", (FRAME * frame).as_secs_f32());
        if boss.advance(FRAME, arena).transitioned() {
            let news = match boss.state() {
                Boss::Fire => "fires".to_owned(),
                Boss::Idle { .. } => format!("idles, {} shots so far", arena.shots),
                Boss::Dodge => format!("dodges to x = {}", arena.boss_x),
            };
            story.push(row(&time, &news, ""));
        }
        if wanderer.advance(FRAME, meadow).transitioned() {
            let news = match wanderer.state() {
                Wanderer::Wait => format!("waits at ({:.1}, {:.1})", meadow.x, meadow.y),
                Wanderer::Walk { degrees } => format!("walks off at {degrees} degrees"),
            };
            story.push(row(&time, "", &news));
        }
    }
    story
}

fn main() {
    println!("{}", play(SEED).join("\n"));
}

#[cfg(test)]
#[path = "tests/boss.rs"]
mod tests;
