use crate::game::Game;
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_reflect::GetPath;
use fsm_example_bevy::saving::{load, save};
use fsm_example_bevy::{Brain, Position, Switch, Turret};

/// A turret that has 300 ms left to aim, and its target.
fn aiming() -> (Game, Entity, Entity) {
    let mut game = Game::new();
    let (turret, target) = (game.turret(0.0), game.intruder(5.0, 2));
    game.run(3);
    (game, turret, target)
}

/// Loads into a world where the old ids belong to other intruders, nearer to the turret.
fn reload(game: &Game) -> (Game, EntityHashMap<Entity>) {
    let mut loaded = Game::new();
    for _ in 0..8 {
        loaded.intruder(1.0, 9);
    }
    let ids = load(&mut loaded.world, &save(&game.world).unwrap()).unwrap();
    (loaded, ids)
}

#[test]
fn a_loaded_turret_shoots_the_same_intruder_on_time() {
    let (game, turret, target) = aiming();
    let (mut loaded, ids) = reload(&game);
    assert_eq!(loaded.health(target), Some(9), "the old id is now another intruder's");
    assert_eq!(loaded.state(ids[&turret]), &Turret::Aiming { target: ids[&target] });
    loaded.run(2);
    assert_eq!(loaded.health(ids[&target]), Some(2));
    loaded.run(1);
    assert_eq!(loaded.health(ids[&target]), Some(1));
}

#[test]
fn a_remembered_target_is_remapped_too() {
    let (mut game, turret, target) = aiming();
    game.switch(turret, Switch::Off);
    game.run(10);
    let (mut loaded, ids) = reload(&game);
    loaded.switch(ids[&turret], Switch::On);
    loaded.run(2);
    assert_eq!(loaded.state(ids[&turret]), &Turret::Aiming { target: ids[&target] });
    loaded.run(1);
    assert_eq!(loaded.health(ids[&target]), Some(1));
}

#[test]
fn a_target_that_was_gone_is_not_mistaken_for_another_entity() {
    let (mut game, turret, target) = aiming();
    game.world.despawn(target);
    let (mut loaded, ids) = reload(&game);
    loaded.run(1);
    assert_eq!(loaded.state(ids[&turret]), &Turret::Scanning);
}

#[test]
fn a_bad_save_is_an_error_and_spawns_nothing() {
    let (game, turret, _) = aiming();
    let json = save(&game.world).unwrap();
    for (bad, cause) in [
        (json.replace("Aiming", "Dancing"), "unknown variant `Dancing`"),
        (json.replace("Intruder", "Guest"), "fsm_example_bevy::Guest"),
        (json.replace("\"health\":2", ""), r#"Intruder":{}} lacks a field"#),
        (json[..json.len() / 2].to_owned(), "EOF"),
        (format!(r#"[[{}, [{{"u32": 1}}]]]"#, turret.to_bits()), "is not a component"),
    ] {
        let mut world = Game::new().world;
        let error = load(&mut world, &bad).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(world.query::<&Position>().iter(&world).count(), 0);
    }
}

#[test]
fn an_editor_can_find_the_component_by_name_and_copy_it() {
    let (mut game, turret, _) = aiming();
    let other = game.turret(1.0);
    let types = game.world.resource::<AppTypeRegistry>().clone();
    let types = types.read();
    let brain =
        types.get_with_short_type_path("Brain").unwrap().data::<ReflectComponent>().unwrap();
    let copy = brain.reflect(game.world.entity(turret)).unwrap().reflect_clone().unwrap();
    brain.apply(game.world.entity_mut(other), copy.as_partial_reflect());
    assert_eq!(game.world.get::<Brain>(other), game.world.get::<Brain>(turret));
}

#[test]
fn an_editor_can_read_and_change_a_field_by_name() {
    let (mut game, turret, target) = aiming();
    let other = game.intruder(9.0, 2);
    assert_eq!(game.state(turret).path::<Entity>("target"), Ok(&target));
    let mut brain = game.world.get_mut::<Brain>(turret).unwrap();
    brain.0.edit(|state| {
        if let Ok(target) = state.path_mut::<Entity>("target") {
            *target = other;
        }
    });
    game.run(3);
    assert_eq!((game.health(target), game.health(other)), (Some(2), Some(1)));
}
