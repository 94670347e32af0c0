//! The rules that all styles share.

mod scene;

use plevel::Enemy::{Elf, Ogre, Troll};
use plevel::Soldier::{Captain, Rookie, Sergeant};
use plevel::Weapon::{Gun, Rifle, Rocket};
use plevel::styles::SwitchCase;
use plevel::{BASE, Kind, Point, StateName, TooFewPoints, Unit};
use scene::{CORPSE_TICKS, Scene, east};

type World = plevel::World<SwitchCase>;

const SECOND: u64 = 50;

/// Runs camps, stages and timers for a while, and returns each new unit with its tick of arrival.
fn arrivals(world: &mut World, ticks: u64) -> Vec<(u64, Unit)> {
    let mut seen: Vec<(u64, Unit)> = Vec::new();
    for tick in 1..=ticks {
        world.begin_tick();
        for (unit, _) in world.units() {
            if seen.iter().all(|(_, known)| known.id != unit.id) {
                seen.push((tick, *unit));
            }
        }
    }
    seen
}

#[test]
fn camps_train_side_by_side_and_one_soldier_at_a_time() {
    let mut world = World::sandbox(1);
    for (rank, weapon) in [(Captain, Gun), (Sergeant, Rifle), (Rookie, Rocket), (Rookie, Gun)] {
        world.train(rank, weapon).unwrap();
    }
    assert_eq!((world.points(), world.in_training(Rookie)), (100 - 15 - 14 - 15 - 10, 2));
    let trained: Vec<_> = arrivals(&mut world, 20 * SECOND)
        .into_iter()
        .map(|(tick, unit)| (tick, unit.kind, unit.weapon, unit.hit_points, unit.position))
        .collect();
    assert_eq!(
        trained,
        [
            (3 * SECOND, Rookie.into(), Rocket, 10, Point::new(2.44, 10.67)),
            (4 * SECOND, Sergeant.into(), Rifle, 20, Point::new(-24.22, -2.68)),
            (5 * SECOND, Captain.into(), Gun, 30, Point::new(-12.01, 4.02)),
            (6 * SECOND, Rookie.into(), Gun, 10, Point::new(2.44, 10.67)),
        ]
    );
}

#[test]
fn points_run_out_and_come_back_up_to_the_cap() {
    let mut world = World::sandbox(1);
    (0..5).for_each(|_| world.train(Captain, Rocket).unwrap());
    assert_eq!(world.train(Rookie, Gun), Err(TooFewPoints { cost: 10, points: 0 }));
    assert_eq!(world.in_training(Rookie), 0);
    for (ticks, points) in [(3 * SECOND - 1, 0), (1, 10), (3 * SECOND, 20), (60 * SECOND, 100)] {
        (0..ticks).for_each(|_| world.tick());
        assert_eq!(world.points(), points);
    }
}

#[test]
fn enemies_come_every_three_seconds_and_the_stage_waits_for_the_last() {
    let mut world = World::with_player(1);
    let ticks: Vec<_> = arrivals(&mut world, 60 * SECOND).iter().map(|&(tick, _)| tick).collect();
    assert_eq!(ticks, [3 * SECOND, 6 * SECOND, 9 * SECOND]);
    assert_eq!(world.outcome().stage, 1);
}

#[test]
fn ten_stages_send_their_enemies_and_the_last_repeats() {
    let mut expected = Vec::new();
    let early = [Elf, Troll, Ogre].map(|breed| [Gun, Rifle, Rocket].map(|weapon| (breed, weapon)));
    for (stage, (breed, weapon)) in (1..).zip(early.concat()) {
        expected.extend([(stage, Kind::from(breed), weapon); 3]);
    }
    for breed in [Elf, Troll, Ogre, Elf, Troll, Ogre] {
        expected.extend([(10, Kind::from(breed), Rocket); 3]);
    }

    let (mut world, mut sent, mut places) = (World::with_player(1), Vec::new(), Vec::new());
    for _ in 0..300 * SECOND {
        world.tick();
        let living = world.units().map(|(unit, _)| *unit).find(Unit::is_alive);
        if let Some(unit) = living {
            sent.push((world.outcome().stage, unit.kind, unit.weapon));
            places.push((unit.position.x, unit.position.y));
            world.kill(unit.id);
        }
    }
    assert_eq!(sent[..expected.len()], expected);
    places.sort_by(|a, b| a.0.total_cmp(&b.0));
    places.dedup();
    assert_eq!(places, [(6.55, -16.52), (12.01, -11.83), (18.45, -6.23)]);
}

#[test]
fn units_have_their_hit_points_and_walk_at_their_speed() {
    let soldiers = [(Rookie, 10, 3.0), (Sergeant, 20, 3.2), (Captain, 30, 3.4)];
    let enemies = [(Elf, 5, 3.0), (Troll, 15, 3.1), (Ogre, 20, 3.3)];
    let soldiers = soldiers.map(|(rank, hit_points, speed)| (Kind::from(rank), hit_points, speed));
    let enemies = enemies.map(|(breed, hit_points, speed)| (Kind::from(breed), hit_points, speed));
    for (kind, hit_points, speed) in [soldiers, enemies].concat() {
        let mut world = World::sandbox(1);
        let hero = world.spawn(kind, Gun, east(0.0));
        let mut scene = Scene { world, hero };
        scene.opponent(east(100.0));
        scene.thoughts::<2>();
        scene.play(50);
        assert_eq!(scene.me().hit_points, hit_points);
        assert!(scene.me().position.distance(east(speed)) < 0.001, "{:?}", scene.me());
    }
}

#[test]
fn weapons_have_their_range_and_damage() {
    for (weapon, range, damage) in [(Gun, 4.0, 2), (Rifle, 7.0, 4), (Rocket, 10.0, 8)] {
        let mut world = World::sandbox(1);
        let hero = world.spawn(Captain, weapon, east(0.0));
        let mut scene = Scene { world, hero };
        let target = scene.opponent(east(range + 0.01));
        assert_eq!(scene.think(), StateName::Chase);
        scene.world.teleport(target, east(range));
        scene.thoughts::<51>();
        assert_eq!(scene.unit(target).hit_points, 20 - damage);
    }
}

#[test]
fn a_critical_hit_adds_five_times_full_hit_points_and_halves_the_rate() {
    for (breed, rate, left) in [(Elf, 0.1, 30 - 4 - 5 * 5), (Troll, 0.2, 0), (Ogre, 0.4, 0)] {
        let mut criticals = 0;
        for seed in 0..1000 {
            let mut world = World::sandbox(seed);
            let hero = world.spawn(breed, Rifle, east(0.0));
            let victim = world.spawn(Captain, Gun, east(6.0));
            let mut scene = Scene { world, hero };
            scene.thoughts::<51>();
            let after = (scene.unit(victim).hit_points, scene.me().critical_rate);
            if after != (26, rate) {
                assert_eq!(after, (left, rate / 2.0));
                criticals += 1;
            }
        }
        assert!((criticals as f32 / 1000.0 - rate).abs() < 0.04, "{breed:?}: {criticals}");
    }
}

#[test]
fn soldiers_act_first_and_a_corpse_does_not_fire() {
    let mut world = World::sandbox(1);
    let elf = world.spawn(Elf, Rocket, east(5.0));
    let hero = world.spawn(Rookie, Rocket, east(0.0));
    let mut scene = Scene { world, hero };
    scene.play(51 + CORPSE_TICKS - 1);
    assert_eq!((scene.me().hit_points, scene.unit(elf).hit_points), (10, 0));
}

#[test]
fn a_corpse_lies_still_then_goes_and_each_opponent_is_told_once() {
    let mut scene = Scene::<SwitchCase>::soldier();
    let comrade = scene.world.spawn(Rookie, Gun, east(-5.0));
    let corpse = scene.opponent(east(40.0));
    scene.play(10);
    scene.world.kill(corpse);
    let place = scene.unit(corpse).position;
    scene.play(CORPSE_TICKS - 1);
    assert_eq!((scene.unit(corpse).position, scene.world.outcome().enemies_killed), (place, 0));

    let mut told = Vec::new();
    for _ in 0..2 {
        scene.world.begin_tick();
        scene.world.remove_corpses(|unit, ()| told.push(unit));
        assert_eq!(told, [scene.hero, comrade]);
        assert_eq!((scene.world.units().count(), scene.world.outcome().enemies_killed), (2, 1));
    }
}

#[test]
fn the_game_ends_with_the_third_heart() {
    let mut world = World::sandbox(1);
    for _ in 0..4 {
        world.spawn(Elf, Gun, BASE);
    }
    (0..100).for_each(|_| world.tick());
    assert!(world.is_over());
    assert_eq!((world.outcome().hearts, world.outcome().ticks), (0, 3));
}
