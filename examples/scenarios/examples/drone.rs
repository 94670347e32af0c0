//! An exploding drone: conditions, a timer, and hooks that keep an animation in step.
//!
//! `cargo run --example drone`

use fastrand::Rng;
use fsm_core::{Machine, StateMachine};
use std::time::Duration;

const SEED: u64 = 36;
const FRAME: Duration = Duration::from_millis(100);

// It gives up further out than it notices, so a player on the edge does not make it flicker.
const NOTICE: f32 = 8.0;
const GIVE_UP: f32 = 12.0;
const IGNITE: f32 = 2.0;
const BLAST: f32 = 5.0;

const LENGTH: f32 = 40.0;
const DRONE_SPEED: f32 = 3.0;

#[derive(Debug, StateMachine)]
#[fsm(context = Corridor)]
enum Drone {
    #[initial]
    #[when(ctx.distance() < NOTICE => Chase)]
    Idle,

    // The exit hook runs whichever row leaves, so none can forget the animation.
    #[enter(ctx.run_animation = true)]
    #[exit(ctx.run_animation = false)]
    #[when(ctx.distance() > GIVE_UP => Idle)]
    #[when(ctx.distance() < IGNITE => Fuse)]
    #[update(ctx.drone = towards(ctx.drone, ctx.player, DRONE_SPEED, dt))]
    Chase,

    #[after(1s => Exploded)]
    Fuse,

    #[terminal]
    #[enter(ctx.player_hurt = ctx.distance() < BLAST)]
    Exploded,
}

/// Positions are in metres along it.
#[derive(Default)]
struct Corridor {
    drone: f32,
    player: f32,
    run_animation: bool,
    player_hurt: bool,
}

impl Corridor {
    fn distance(&self) -> f32 {
        (self.player - self.drone).abs()
    }

    fn draw(&self) -> String {
        let mut floor = ['.'; LENGTH as usize];
        floor[self.player as usize] = '@';
        floor[self.drone as usize] = if self.run_animation { 'D' } else { 'd' };
        floor.iter().collect()
    }
}

fn towards(from: f32, to: f32, speed: f32, dt: Duration) -> f32 {
    let stride = speed * dt.as_secs_f32();
    from + (to - from).clamp(-stride, stride)
}

fn play(seed: u64) -> Vec<String> {
    let mut rng = Rng::with_seed(seed);
    let corridor = &mut Corridor { drone: 30.0, ..Corridor::default() };
    let mut drone = Machine::<Drone>::start(corridor);
    let mut story = vec!["@ player, d drone, D drone with its run animation\n".to_owned()];
    let (mut time, mut goal, mut speed) = (Duration::ZERO, 0.0, 0.0);

    while !drone.is_terminal() {
        time += FRAME;
        if corridor.player == goal {
            (goal, speed) = (f32::from(rng.u8(..LENGTH as u8)), f32::from(rng.u8(3..8)));
        }
        corridor.player = towards(corridor.player, goal, speed, FRAME);

        let step = drone.tick(FRAME, corridor);
        let scene = format!("{:4.1}s  {}", time.as_secs_f32(), corridor.draw());
        if step.transitioned() {
            story.push(format!("{scene}  {step}"));
        } else if time.subsec_nanos() == 0 {
            story.push(scene);
        }
    }
    let fate = if corridor.player_hurt { "is caught in the blast" } else { "gets away" };
    story.push(format!("\nBoom! The player {fate}."));
    story
}

fn main() {
    println!("{}", play(SEED).join("\n"));
}

#[cfg(test)]
#[path = "tests/drone.rs"]
mod tests;
