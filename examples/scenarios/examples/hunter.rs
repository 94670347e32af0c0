//! States built from reusable actions, and transitions from reusable decisions.
//!
//! Both are plain functions. The `scanner` example wires up the same kind of AI from a file.
//!
//! `cargo run --example hunter`

use fastrand::Rng;
use fsm_core::{Machine, StateMachine};
use std::time::Duration;

const SEED: u64 = 1;
const TURN: Duration = Duration::from_millis(250);

const LENGTH: i32 = 32;
const WAYPOINTS: [i32; 2] = [27, 4];
const SIGHT: i32 = 7;
const RANGE: i32 = 3;
const ARMOUR: u32 = 4;

#[derive(Debug)]
enum Switch {
    TurnOn,
    TurnOff,
}

// A tick runs top to bottom: here the actions, and then the decisions.
#[derive(Debug, StateMachine)]
#[fsm(event = Switch, context = Tank)]
#[group(Active = [Patrol, Chase], on(TurnOff => Off))]
enum Hunter {
    #[initial]
    #[update(patrol(ctx))]
    #[when(sees_target(ctx) => Chase)]
    Patrol,

    #[update(chase(ctx))]
    #[update(attack(ctx))]
    #[when(target_destroyed(ctx) => Patrol)]
    Chase,

    #[on(TurnOn => history(Active))]
    Off,
}

/// Positions are in metres along a road.
#[derive(Default)]
struct Tank {
    at: i32,
    waypoint: usize,
    target: Option<Target>,
}

struct Target {
    at: i32,
    armour: u32,
}

// Actions.

fn patrol(tank: &mut Tank) {
    tank.at += (WAYPOINTS[tank.waypoint] - tank.at).signum();
    if tank.at == WAYPOINTS[tank.waypoint] {
        tank.waypoint = (tank.waypoint + 1) % WAYPOINTS.len();
    }
}

fn chase(tank: &mut Tank) {
    if let Some(target) = tank.target.as_ref().filter(|target| (target.at - tank.at).abs() > RANGE)
    {
        tank.at += (target.at - tank.at).signum();
    }
}

fn attack(tank: &mut Tank) {
    if let Some(target) = tank.target.as_mut().filter(|target| (target.at - tank.at).abs() <= RANGE)
    {
        target.armour -= 1;
    }
    tank.target.take_if(|target| target.armour == 0);
}

// Decisions.

fn sees_target(tank: &Tank) -> bool {
    tank.target.as_ref().is_some_and(|target| (target.at - tank.at).abs() <= SIGHT)
}

fn target_destroyed(tank: &Tank) -> bool {
    tank.target.is_none()
}

fn draw(tank: &Tank) -> String {
    let glyph = |at| match &tank.target {
        _ if at == tank.at => "H".to_owned(),
        Some(target) if at == target.at => target.armour.to_string(),
        _ => ".".to_owned(),
    };
    (0..LENGTH).map(glyph).collect()
}

fn play(seed: u64) -> Vec<String> {
    let mut rng = Rng::with_seed(seed);
    let tank = &mut Tank::default();
    let mut hunter = Machine::<Hunter>::start(tank);
    let mut story = vec!["H hunter, 1 to 4 a target and the armour that it has left\n".to_owned()];

    for turn in 0..56 {
        if tank.target.is_none() && turn % 8 == 0 {
            let at = (tank.at + rng.i32(10..LENGTH - 10)) % LENGTH;
            tank.target = Some(Target { at, armour: ARMOUR });
        }
        let step = match turn {
            14 => hunter.send(Switch::TurnOff, tank).expect("it is on"),
            22 => hunter.send(Switch::TurnOn, tank).expect("it is off"),
            _ => hunter.tick(TURN, tank),
        };
        let scene = format!("{:5.2}s  {}", (TURN * turn).as_secs_f32(), draw(tank));
        if step.transitioned() {
            story.push(format!("{scene}  {step}"));
        } else if turn % 3 == 0 {
            story.push(scene);
        }
    }
    story
}

fn main() {
    println!("{}", play(SEED).join("\n"));
}

#[cfg(test)]
#[path = "tests/hunter.rs"]
mod tests;
