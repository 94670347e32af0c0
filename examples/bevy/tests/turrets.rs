use bevy_ecs::prelude::*;
use fsm_example_bevy::{Brain, Intruder, Position, Power, Switch, Turret, headless};
use std::process::Command;
use std::time::Duration;

struct Game {
    world: World,
    frame: Schedule,
}

impl Game {
    fn new() -> Self {
        let (world, frame) = headless(Duration::from_millis(100));
        Self { world, frame }
    }

    fn turret(&mut self, at: f32) -> Entity {
        self.world.spawn((Position(at), Brain::default())).id()
    }

    fn intruder(&mut self, at: f32, health: u32) -> Entity {
        self.world.spawn((Position(at), Intruder { health })).id()
    }

    fn run(&mut self, frames: u32) {
        for _ in 0..frames {
            self.frame.run(&mut self.world);
        }
    }

    fn state(&self, turret: Entity) -> &Turret {
        self.world.get::<Brain>(turret).unwrap().0.state()
    }

    fn health(&self, intruder: Entity) -> Option<u32> {
        self.world.get::<Intruder>(intruder).map(|intruder| intruder.health)
    }
}

#[test]
fn each_turret_aims_at_the_intruder_nearest_to_it() {
    let mut game = Game::new();
    let [west, east, far] = [0.0, 10.0, 50.0].map(|at| game.turret(at));
    let [a, b] = [3.0, 8.0].map(|at| game.intruder(at, 1));
    game.run(1);
    assert_eq!(game.state(west), &Turret::Aiming { target: a });
    assert_eq!(game.state(east), &Turret::Aiming { target: b });
    assert_eq!(game.state(far), &Turret::Scanning);
}

#[test]
fn it_aims_shoots_and_reloads_until_the_intruder_is_despawned() {
    let mut game = Game::new();
    let (turret, intruder) = (game.turret(0.0), game.intruder(5.0, 2));
    game.run(5);
    assert_eq!(game.health(intruder), Some(2));
    game.run(1);
    assert_eq!((game.state(turret), game.health(intruder)), (&Turret::Reloading, Some(1)));
    game.run(15);
    assert_eq!(game.health(intruder), Some(1));
    game.run(1);
    assert!(game.world.get_entity(intruder).is_err());
}

#[test]
fn it_gives_up_a_target_that_leaves_or_is_despawned() {
    let mut game = Game::new();
    let turret = game.turret(0.0);
    let [runner, ghost] = [1.0, 2.0].map(|at| game.intruder(at, 1));
    game.run(1);
    game.world.entity_mut(runner).insert(Position(11.0));
    game.run(2);
    assert_eq!(game.state(turret), &Turret::Aiming { target: ghost });
    game.world.despawn(ghost);
    game.run(1);
    assert_eq!(game.state(turret), &Turret::Scanning);
}

#[test]
fn two_turrets_do_not_both_take_the_last_shot() {
    let mut game = Game::new();
    let turrets = [game.turret(0.0), game.turret(1.0)];
    game.intruder(5.0, 1);
    game.run(6);
    let reloading = turrets.iter().filter(|&&turret| game.state(turret) == &Turret::Reloading);
    assert_eq!(reloading.count(), 1);
}

#[test]
fn messages_switch_it_off_and_on() {
    let mut game = Game::new();
    let (turret, intruder) = (game.turret(0.0), game.intruder(5.0, 1));
    game.run(3);
    for _ in 0..2 {
        game.world.write_message(Power { turret, switch: Switch::Off });
    }
    game.run(20);
    assert_eq!((game.state(turret), game.health(intruder)), (&Turret::Unpowered, Some(1)));
    game.world.write_message(Power { turret, switch: Switch::On });
    game.run(6);
    assert_eq!(game.health(intruder), None);
}

#[test]
fn the_readme_shows_what_the_program_prints() {
    let output = Command::new(env!("CARGO_BIN_EXE_fsm-example-bevy")).output().unwrap();
    let block = format!("```text\n{}```", String::from_utf8(output.stdout).unwrap());
    assert!(include_str!("../README.md").contains(&block), "{block}");
}
