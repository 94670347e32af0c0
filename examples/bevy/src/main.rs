//! An intruder walks towards a turret. Part of the way through, the game is saved and loaded.

use bevy_ecs::prelude::*;
use fsm_example_bevy::saving::{load, save};
use fsm_example_bevy::{Alarm, Brain, FrameTime, Intruder, Position, headless};
use fsm_example_bevy::{sound_alarm, tick_turrets};
use std::time::Duration;

fn walk(time: Res<FrameTime>, mut intruders: Query<&mut Position, With<Intruder>>) {
    for mut position in &mut intruders {
        position.0 -= 3.0 * time.0.as_secs_f32();
    }
}

fn report(changed: Query<&Brain, Changed<Brain>>, intruders: Query<&Intruder>, alarm: Res<Alarm>) {
    for Brain(machine) in &changed {
        let health: u32 = intruders.iter().map(|intruder| intruder.health).sum();
        let alarm = if alarm.0 { "on" } else { "off" };
        println!("{:<9}  alarm: {alarm:<3}  intruder's health: {health}", machine.tag());
    }
}

fn play(frames: u32, set_up: impl FnOnce(&mut World) -> Result) -> Result<World> {
    let (mut world, mut frame) = headless(Duration::from_millis(100));
    frame.add_systems((walk.before(tick_turrets), report.after(sound_alarm)));
    set_up(&mut world)?;
    for _ in 0..frames {
        frame.run(&mut world);
    }
    Ok(world)
}

fn main() -> Result {
    let world = play(32, |world| {
        world.spawn((Position(0.0), Brain::default()));
        world.spawn((Position(14.0), Intruder { health: 2 }));
        Ok(())
    })?;
    let json = save(&world)?;

    println!("Saved, and loaded into a new world.");
    play(18, |world| {
        load(world, &json)?;
        Ok(())
    })?;
    Ok(())
}
