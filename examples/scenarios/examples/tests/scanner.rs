use super::*;
use fsm_core::{Machine, StateMachine};
use std::collections::BTreeSet;

#[derive(Debug, StateMachine)]
#[fsm(context = World)]
enum Scanner {
    #[initial]
    #[update(ctx.patrol(dt))]
    #[when(ctx.sees_target() => Chase)]
    Patrol,

    #[update(ctx.chase(dt))]
    #[update(ctx.attack(dt))]
    #[when(ctx.target_destroyed() => Patrol)]
    #[when(!ctx.sees_target() => Alert)]
    Chase,

    #[when(ctx.sees_target() => Chase)]
    #[after(4s => Patrol)]
    Alert,
}

fn game(seed: u64) -> Game {
    Game::new(&Source::new("scanner.toml", BUILT_IN), seed).unwrap()
}

fn play(game: &mut Game, frames: usize) -> String {
    let mut out = Vec::new();
    (0..frames).for_each(|_| game.frame(&mut out).unwrap());
    String::from_utf8(out).unwrap()
}

/// A guard that has just lost sight of the intruder, who stays far away.
fn alerted() -> Game {
    let mut game = game(0);
    game.world.intruder = 100.0;
    game.guard = game.blueprint.start_in("Alert", &mut game.world).unwrap();
    game
}

#[test]
fn the_file_and_the_derive_give_the_same_trace() {
    let mut seen = BTreeSet::new();
    for seed in 0..50 {
        let Game { blueprint, mut guard, mut world, .. } = game(seed);
        let mut twin_world = world.clone();
        let mut twin = Machine::<Scanner>::start(&mut twin_world);
        for frame in 0..2000 {
            let dt = Duration::from_millis(10 + frame % 7 * 15);
            world.advance(dt);
            twin_world.advance(dt);
            let loaded = blueprint.tick(&mut guard, dt, &mut world);
            let loaded = loaded.map(|step| format!("{} {}", step.source(), step.target()));
            let step = twin.tick(dt, &mut twin_world);
            let derived =
                step.transitioned().then(|| format!("{} {}", step.source(), step.target()));
            assert_eq!((&loaded, &world), (&derived, &twin_world), "seed {seed}, frame {frame}");
            seen.extend(loaded);
        }
    }
    let all = ["Alert Chase", "Alert Patrol", "Chase Alert", "Chase Patrol", "Patrol Chase"];
    assert_eq!(Vec::from_iter(seen), all);
}

#[test]
fn it_chases_what_it_sees_and_patrols_again_once_that_is_destroyed() {
    let mut game = game(0);
    (game.world.intruder, game.world.intruder_health) = (1.0, 0.01);
    let trace = "  0.05s  Patrol -> Chase (when sees_target)\n  \
                 0.10s  Chase -> Patrol (when target_destroyed)\n";
    assert_eq!(play(&mut game, 2), trace);
}

#[test]
fn an_alert_guard_stands_still_and_gives_up_after_four_seconds() {
    let mut game = alerted();
    assert_eq!(play(&mut game, 80), "  4.00s  Alert -> Patrol (after 4s)\n");
    assert_eq!(game.world.guard, 0.0);
}

#[test]
fn a_guard_that_is_switched_off_does_nothing() {
    let mut game = alerted();
    game.guard.set_enabled(false);
    assert_eq!(play(&mut game, 200), "");
    game.guard.set_enabled(true);
    assert_eq!(play(&mut game, 80), " 14.00s  Alert -> Patrol (after 4s)\n");
}

#[test]
fn a_bad_file_fails_with_its_messages() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bad.toml");
    fs::write(&file, BUILT_IN.replace("\"attack\"", "\"atack\"")).unwrap();
    let error = run(&Options { file: Some(file), watch: false }, &mut io::sink()).unwrap_err();
    let message = "bad.toml:11:21: unknown action `atack`; did you mean `attack`?";
    assert!(error.to_string().ends_with(message), "{error}");
}

#[test]
fn each_save_is_noticed_once_and_only_a_good_one_takes_effect() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("live.toml");
    fs::write(&file, BUILT_IN).unwrap();
    let (mut game, mut watch, mut log) = (alerted(), Watch::new(&file), Vec::new());
    assert!(!watch.was_saved());
    for text in [BUILT_IN.replace("4s", "500ms"), "version = ".to_owned()] {
        fs::write(&file, text).unwrap();
        assert_eq!([(); 3].map(|()| watch.was_saved()), [false, true, false]);
        game.reload(&file, &mut log).unwrap();
    }
    let log = String::from_utf8(log).unwrap();
    assert!(log.starts_with("  0.00s  reloaded: every agent keeps its state\n"), "{log}");
    assert!(log.contains("live.toml:1:") && log.ends_with("the old machine runs on\n"), "{log}");
    assert_eq!(play(&mut game, 10), "  0.50s  Alert -> Patrol (after 500ms)\n");
}
