use crate::game::Game;
use bevy_ecs::prelude::*;
use fsm_example_bevy::markers::{IsAiming, IsPowered, IsReloading, IsScanning, IsUnpowered};
use fsm_example_bevy::saving::{load, save};
use fsm_example_bevy::{Alarm, Brain, Reboot, Switch, sound_alarm};

fn markers(game: &Game, turret: Entity) -> Vec<&'static str> {
    let turret = game.world.entity(turret);
    let all = [
        ("powered", turret.contains::<IsPowered>()),
        ("scanning", turret.contains::<IsScanning>()),
        ("aiming", turret.contains::<IsAiming>()),
        ("reloading", turret.contains::<IsReloading>()),
        ("unpowered", turret.contains::<IsUnpowered>()),
    ];
    all.into_iter().filter_map(|(name, has)| has.then_some(name)).collect()
}

#[test]
fn they_follow_each_transition_within_its_frame() {
    let mut game = Game::new();
    let turret = game.turret(0.0);
    game.run(1);
    assert_eq!(markers(&game, turret), ["powered", "scanning"]);

    game.intruder(5.0, 2);
    game.run(1);
    assert_eq!(markers(&game, turret), ["powered", "aiming"]);
    assert!(game.world.resource::<Alarm>().0);

    game.run(5);
    assert_eq!(markers(&game, turret), ["powered", "reloading"]);
    assert!(!game.world.resource::<Alarm>().0);

    game.switch(turret, Switch::Off);
    game.run(1);
    assert_eq!(markers(&game, turret), ["unpowered"]);
}

#[test]
fn they_are_right_after_force() {
    let mut game = Game::new();
    let turret = game.turret(0.0);
    game.switch(turret, Switch::Off);
    game.run(2);
    game.world.write_message(Reboot(turret));
    game.run(1);
    assert_eq!(markers(&game, turret), ["powered", "scanning"]);
}

#[test]
fn they_are_right_in_the_first_frame_after_loading() {
    let mut game = Game::new();
    let turret = game.turret(0.0);
    game.intruder(5.0, 1);
    game.run(2);

    let mut loaded = Game::new();
    loaded.run(1);
    let ids = load(&mut loaded.world, &save(&game.world).unwrap()).unwrap();
    loaded.run(1);
    assert_eq!(markers(&loaded, ids[&turret]), ["powered", "aiming"]);
    assert!(loaded.world.resource::<Alarm>().0);
}

/// The frames, out of 20, in which a filter lets the turret through.
fn frames_that_pass<F: bevy_ecs::query::QueryFilter + 'static>() -> Vec<u32> {
    #[derive(Default, Resource)]
    struct Passed(bool);

    let mut game = Game::new();
    let turret = game.turret(0.0);
    game.intruder(5.0, 1);
    game.world.init_resource::<Passed>();
    let watch = |found: Query<(), F>, mut passed: ResMut<Passed>| passed.0 = !found.is_empty();
    game.frame.add_systems(watch.after(sound_alarm));
    let passes = |&frame: &u32| {
        // Only the first `Off` is taken.
        game.switch(turret, if frame < 18 { Switch::On } else { Switch::Off });
        game.run(1);
        game.world.resource::<Passed>().0
    };
    (1..=20).filter(passes).collect()
}

#[test]
fn changed_fires_on_transitions_and_not_on_ticks_or_rejected_events() {
    assert_eq!(frames_that_pass::<Changed<Brain>>(), [1, 6, 16, 18]);
}

#[test]
fn a_move_within_a_group_does_not_add_its_marker_again() {
    assert_eq!(frames_that_pass::<Added<IsPowered>>(), [1]);
}
