//! Every row of the derived AI fires.

mod scene;

use fsm_core::inspect::Recorder;
use plevel::compare::DEFAULT_TICKS;
use plevel::recording::record_battle;
use plevel::styles::derived::{Ai, Derived};
use scene::{CORPSE_TICKS, Scene, east};

fn play(recorder: &Recorder, scene: &mut Scene<Derived>, ticks: u32) {
    for _ in 0..ticks {
        scene
            .world
            .tick_observed(|unit, step| step.into_iter().for_each(|s| recorder.record(unit, s)));
    }
}

#[test]
fn a_battle_and_three_rare_scenes_fire_every_row() {
    let recorder = Recorder::new();
    record_battle(&recorder, 1, DEFAULT_TICKS);

    // A chase reaches its goal only if the target has gone far from there.
    let mut scene = Scene::soldier();
    let target = scene.opponent(east(10.0));
    play(&recorder, &mut scene, 2);
    scene.world.teleport(target, east(40.0));
    scene.put_me(east(10.0));
    play(&recorder, &mut scene, 1);

    // The living drop a dead target before its corpse goes, so only the dead still hear of it.
    for distance in [10.0, 5.0] {
        let mut scene = Scene::enemy();
        let target = scene.opponent(east(distance));
        play(&recorder, &mut scene, 1);
        scene.world.kill(target);
        scene.world.kill(scene.hero);
        play(&recorder, &mut scene, CORPSE_TICKS);
    }

    recorder.assert_covered::<Ai>();
}
