//! A platformer's controller that forgives: a jump may come a little late, or a little early.
//!
//! `cargo run --example platformer`

use fsm_core::{Machine, StateMachine};
use std::time::Duration;

const FRAME: Duration = Duration::from_millis(20);
const JUMP_BUFFER: Duration = Duration::from_millis(120);
const SHORTEST_DASH: Duration = Duration::from_millis(100);

// The level is a ledge, then a lower floor, then a wall. Lengths are in metres.
const LEDGE_END: f32 = 3.0;
const LEDGE_HEIGHT: f32 = 2.0;
const WALL: f32 = 8.0;

const RUN_SPEED: f32 = 5.0;
const JUMP_SPEED: f32 = 9.0;
const DASH_SPEED: f32 = 12.0;
const SLIDE_SPEED: f32 = 1.5;
const GRIP: f32 = 40.0;
const GRAVITY: f32 = 25.0;

#[derive(Clone, Copy, Debug)]
enum Button {
    Jump,
    Dash,
}

// The jump buffer is a timer that is off until a press starts it. A state that can jump does so
// while the timer runs: in the same call as the press, or as soon as that state is entered.
// It is an `every` because an `after` would end its tick, and so skip the physics below.
#[derive(Debug, StateMachine)]
#[fsm(event = Button, context = Body, clock)]
#[every(buffer: None, buffer.cancel())]
#[on(Jump => {
    buffer.restart_with(JUMP_BUFFER);
})]
#[update(ctx.travel(dt))]
#[group(Steering = [Ground, Air], update(ctx.steer(dt)), on(Dash if ctx.has_dash => Dash))]
#[group(
    Ground = [Idle, Run],
    enter(ctx.has_dash = true),
    always(buffer.remaining().is_some() => Jump),
    always(!ctx.on_ground() => Coyote),
)]
#[group(
    Air = [Coyote, Jump, Fall, WallSlide],
    always(ctx.on_ground() => Idle),
    update(ctx.fall(dt))
)]
enum Hero {
    #[initial]
    #[enter(|from|
        ctx.clip = match from {
            Some(HeroTag::Fall | HeroTag::WallSlide) => Clip::Land,
            Some(HeroTag::Run | HeroTag::Dash) => Clip::Skid,
            _ => Clip::Stand,
        }
    )]
    #[always(ctx.stick != 0.0 => Run)]
    Idle,

    #[enter(ctx.clip = Clip::Run)]
    #[always(ctx.stick == 0.0 => Idle)]
    Run,

    // For a moment after running off a ledge, a jump still works.
    #[always(buffer.remaining().is_some() => Jump)]
    #[after(100ms => Fall)]
    Coyote,

    #[enter(
        buffer.cancel();
        ctx.vy = JUMP_SPEED
    )]
    #[enter(|from|
        ctx.clip = if from == Some(HeroTag::WallSlide) { Clip::Kick } else { Clip::Leap }
    )]
    #[always(ctx.vy <= 0.0 => Fall)]
    Jump,

    #[enter(ctx.clip = Clip::Fall)]
    #[always(ctx.pushes_wall() => WallSlide)]
    Fall,

    #[enter(ctx.clip = Clip::Slide)]
    #[always(buffer.remaining().is_some() => {
        ctx.vx = -2.0 * RUN_SPEED;
        Jump
    })]
    #[always(!ctx.pushes_wall() => Fall)]
    #[update(ctx.vy = ctx.vy.max(-SLIDE_SPEED))]
    WallSlide,

    // A jump can cut a dash short, but only after its minimum time.
    #[enter(
        ctx.dash();
        ctx.clip = Clip::Dash
    )]
    #[always(elapsed >= SHORTEST_DASH && buffer.remaining().is_some() && ctx.on_ground() => Jump)]
    #[after(200ms if ctx.on_ground() => Idle)]
    #[after(200ms => Fall)]
    Dash,
}

/// The animation that is playing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Clip {
    #[default]
    Stand,
    Land,
    Skid,
    Run,
    Leap,
    Kick,
    Fall,
    Slide,
    Dash,
}

#[derive(Default)]
struct Body {
    /// From -1 for left to 1 for right.
    stick: f32,
    faces_left: bool,
    x: f32,
    y: f32,
    vx: f32,
    vy: f32,
    /// Landing gives one dash.
    has_dash: bool,
    clip: Clip,
}

impl Body {
    fn floor(&self) -> f32 {
        if self.x < LEDGE_END { LEDGE_HEIGHT } else { 0.0 }
    }

    fn on_ground(&self) -> bool {
        self.y <= self.floor() && self.vy <= 0.0
    }

    fn pushes_wall(&self) -> bool {
        self.x >= WALL && self.stick > 0.0
    }

    fn travel(&mut self, dt: Duration) {
        let left_limit = if self.y < LEDGE_HEIGHT { LEDGE_END } else { 0.0 };
        self.x = (self.x + self.vx * dt.as_secs_f32()).clamp(left_limit, WALL);
        self.y = (self.y + self.vy * dt.as_secs_f32()).max(self.floor());
        if self.on_ground() {
            self.vy = 0.0;
        }
    }

    fn steer(&mut self, dt: Duration) {
        let most = GRIP * dt.as_secs_f32();
        self.vx += (self.stick * RUN_SPEED - self.vx).clamp(-most, most);
        if self.stick != 0.0 {
            self.faces_left = self.stick < 0.0;
        }
    }

    fn fall(&mut self, dt: Duration) {
        self.vy -= GRAVITY * dt.as_secs_f32();
    }

    fn dash(&mut self) {
        self.vx = if self.faces_left { -DASH_SPEED } else { DASH_SPEED };
        self.vy = 0.0;
        self.has_dash = false;
    }
}

fn play() -> Vec<String> {
    let body = &mut Body { y: LEDGE_HEIGHT, ..Body::default() };
    let mut hero = Machine::<Hero>::start(body);
    let mut story = vec![" time     x     y  pressed  state      clip".to_owned()];

    for frame in 0..200 {
        body.stick = if (5..95).contains(&frame) { 1.0 } else { 0.0 };
        let button = match frame {
            41 | 90 | 138 => Some(Button::Jump),
            60 => Some(Button::Dash),
            _ => None,
        };
        let moved = hero.advance(FRAME, body).transitioned();
        let taken = button.filter(|&button| hero.send(button, body).is_ok());
        if moved || taken.is_some() {
            let (time, Body { x, y, clip, .. }) = ((FRAME * frame).as_secs_f32(), &body);
            let pressed = taken.map_or(String::new(), |button| format!("{button:?}"));
            let state = hero.tag();
            story.push(format!("{time:4.2}s  {x:4.1}  {y:4.1}  {pressed:7}  {state:9}  {clip:?}"));
        }
    }
    story
}

fn main() {
    println!("{}", play().join("\n"));
}

#[cfg(test)]
#[path = "tests/platformer.rs"]
mod tests;
