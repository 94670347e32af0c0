mod game;
mod markers;
mod saving;

use fsm_example_bevy::{Position, Switch, Turret};
use game::Game;
use std::process::Command;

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
        game.switch(turret, Switch::Off);
    }
    game.run(20);
    assert_eq!((game.state(turret), game.health(intruder)), (&Turret::Unpowered, Some(1)));
    game.switch(turret, Switch::On);
    game.run(6);
    assert_eq!(game.health(intruder), None);
}

#[test]
fn the_readme_shows_what_the_program_prints() {
    let output = Command::new(env!("CARGO_BIN_EXE_fsm-example-bevy")).output().unwrap();
    let block = format!("```text\n{}```", String::from_utf8(output.stdout).unwrap());
    assert!(include_str!("../../README.md").contains(&block), "{block}");
}
