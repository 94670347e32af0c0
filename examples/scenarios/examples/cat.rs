//! A platformer cat, driven by keys: each state lists where it may go, in order of priority.
//!
//! `cargo run --example cat`

use fastrand::Rng;
use fsm_core::{Machine, StateMachine};
use std::time::Duration;

const SEED: u64 = 6;
const FRAME: Duration = Duration::from_millis(50);

/// The stage runs this many metres each way from the spawn point.
const EDGE: f32 = 6.0;
const RUN_SPEED: f32 = 4.0;
const JUMP_SPEED: f32 = 6.0;
const GRAVITY: f32 = 20.0;
const RECOIL: Duration = Duration::from_millis(300);

// A tick runs top to bottom and ends at the first row that fires. So the `when` rows are in order
// of priority, and the `update` below them runs only if none holds.
#[derive(Debug, StateMachine)]
#[fsm(context = Body)]
enum Cat {
    #[initial]
    #[enter(ctx.sounds.push(Sound::Purr))]
    #[when(ctx.can_jump() => Jump)]
    #[when(ctx.can_fire() => Fire)]
    #[when(ctx.can_run() => Run)]
    Idle,

    // No row leads to `Fire`, so it cannot fire while running.
    #[enter(ctx.sounds.push(Sound::Patter))]
    #[when(ctx.can_jump() => Jump)]
    #[when(ctx.can_idle() => Idle)]
    #[update(ctx.x += ctx.keys.direction() * RUN_SPEED * dt.as_secs_f32())]
    Run,

    #[enter(
        ctx.take_off();
        ctx.sounds.push(Sound::Boing)
    )]
    #[exit(ctx.sounds.push(Sound::Thud))]
    #[when(ctx.can_run() => Run)]
    #[when(ctx.can_idle() => Idle)]
    #[update(ctx.fly(dt))]
    Jump,

    #[enter(
        ctx.recoil = RECOIL;
        ctx.sounds.push(Sound::Pew)
    )]
    #[exit(ctx.recoil = Duration::ZERO)]
    #[when(ctx.can_jump() => Jump)]
    #[when(ctx.can_run() => Run)]
    #[when(ctx.can_idle() => Idle)]
    #[update(ctx.recoil = ctx.recoil.saturating_sub(dt))]
    Fire,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sound {
    Purr,
    Patter,
    Boing,
    Thud,
    Pew,
}

#[derive(Clone, Copy, Default)]
struct Keys {
    left: bool,
    right: bool,
    jump: bool,
    fire: bool,
}

impl Keys {
    fn direction(self) -> f32 {
        f32::from(self.right) - f32::from(self.left)
    }

    fn draw(self) -> String {
        let keys = [(self.left, '<'), (self.right, '>'), (self.jump, 'J'), (self.fire, 'F')];
        keys.map(|(held, key)| if held { key } else { '.' }).iter().collect()
    }
}

#[derive(Default)]
struct Body {
    keys: Keys,
    x: f32,
    flight: Option<Flight>,
    recoil: Duration,
    sounds: Vec<Sound>,
}

struct Flight {
    height: f32,
    climb: f32,
    drift: f32,
}

/// One entry condition for each state, shared by every row that leads to it.
impl Body {
    fn can_idle(&self) -> bool {
        self.flight.is_none() && self.keys.direction() == 0.0 && self.recoil.is_zero()
    }

    fn can_run(&self) -> bool {
        self.flight.is_none() && self.keys.direction() != 0.0
    }

    fn can_jump(&self) -> bool {
        self.flight.is_none() && self.keys.jump
    }

    fn can_fire(&self) -> bool {
        self.flight.is_none() && self.keys.fire
    }
}

impl Body {
    fn take_off(&mut self) {
        let drift = self.keys.direction() * RUN_SPEED;
        self.flight = Some(Flight { height: 0.0, climb: JUMP_SPEED, drift });
    }

    fn fly(&mut self, dt: Duration) {
        let (Some(flight), seconds) = (&mut self.flight, dt.as_secs_f32()) else { return };
        self.x += flight.drift * seconds;
        flight.height += flight.climb * seconds;
        flight.climb -= GRAVITY * seconds;
        self.flight.take_if(|flight| flight.height <= 0.0);
    }
}

/// `force` runs the enter hook and no exit hook, so a cat that was in the air lands with no thud.
fn respawn(cat: &mut Machine<Cat>, body: &mut Body) {
    *body = Body { sounds: std::mem::take(&mut body.sounds), ..Body::default() };
    cat.force(Cat::Idle, body);
}

fn play(seed: u64) -> Vec<String> {
    let mut rng = Rng::with_seed(seed);
    let body = &mut Body::default();
    let mut cat = Machine::<Cat>::start(body);
    let mut story = vec![" time  keys       x  state".to_owned()];

    for frame in 0..160 {
        let pressed = frame % 12 == 0;
        if pressed {
            let [left, right, jump, fire] = [10, 60, 30, 30].map(|percent| rng.u8(..100) < percent);
            body.keys = Keys { left, right, jump, fire };
        }
        let news = if body.x.abs() > EDGE {
            let news = format!("{} off the edge: respawn", cat.tag());
            respawn(&mut cat, body);
            news
        } else {
            match cat.tick(FRAME, body) {
                step if step.transitioned() => format!("{} -> {}", step.source(), step.target()),
                step if pressed => format!("still {}", step.target()),
                _ => continue,
            }
        };
        let sounds: String = body.sounds.drain(..).map(|sound| format!(" {sound:?}!")).collect();
        let (time, keys) = ((FRAME * frame).as_secs_f32(), body.keys.draw());
        let line = format!("{time:4.2}s  {keys}  {:4.1} m  {news:27}{sounds}", body.x);
        story.push(line.trim_end().to_owned());
    }
    story
}

fn main() {
    println!("{}", play(SEED).join("\n"));
}

#[cfg(test)]
#[path = "tests/cat.rs"]
mod tests;
