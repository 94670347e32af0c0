use bevy_ecs::prelude::*;
use fsm_example_bevy::{Brain, Intruder, Position, Power, Switch, Turret, headless};
use std::time::Duration;

pub struct Game {
    pub world: World,
    pub frame: Schedule,
}

impl Game {
    pub fn new() -> Self {
        let (world, frame) = headless(Duration::from_millis(100));
        Self { world, frame }
    }

    pub fn turret(&mut self, at: f32) -> Entity {
        self.world.spawn((Position(at), Brain::default())).id()
    }

    pub fn intruder(&mut self, at: f32, health: u32) -> Entity {
        self.world.spawn((Position(at), Intruder { health })).id()
    }

    pub fn switch(&mut self, turret: Entity, switch: Switch) {
        self.world.write_message(Power { turret, switch });
    }

    pub fn run(&mut self, frames: u32) {
        for _ in 0..frames {
            self.frame.run(&mut self.world);
        }
    }

    pub fn state(&self, turret: Entity) -> &Turret {
        self.world.get::<Brain>(turret).unwrap().0.state()
    }

    pub fn health(&self, intruder: Entity) -> Option<u32> {
        self.world.get::<Intruder>(intruder).map(|intruder| intruder.health)
    }
}
