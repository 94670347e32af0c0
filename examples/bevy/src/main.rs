//! An intruder walks towards a turret.

use bevy_ecs::prelude::*;
use fsm_example_bevy::{Brain, FrameTime, Intruder, Position, headless, tick_turrets};
use std::time::Duration;

fn walk(time: Res<FrameTime>, mut intruders: Query<&mut Position, With<Intruder>>) {
    for mut position in &mut intruders {
        position.0 -= 3.0 * time.0.as_secs_f32();
    }
}

fn main() {
    let frame_time = Duration::from_millis(100);
    let (mut world, mut frame) = headless(frame_time);
    frame.add_systems(walk.before(tick_turrets));
    let turret = world.spawn((Position(0.0), Brain::default())).id();
    let intruder = world.spawn((Position(14.0), Intruder { health: 2 })).id();

    let mut shown = None;
    for count in 1..=50 {
        frame.run(&mut world);
        let state = world.get::<Brain>(turret).expect("the turret stays").0.tag();
        if shown.replace(state) != Some(state) {
            let seconds = (frame_time * count).as_secs_f32();
            let health = world.get::<Intruder>(intruder).map_or(0, |intruder| intruder.health);
            println!("{seconds:.1}s  {state:<9}  intruder's health: {health}");
        }
    }
}
