use super::*;
use fsm_core::{Machine, StateMachine};
use std::collections::BTreeSet;
use std::fs;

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
fn it_exits_non_zero_only_if_the_file_is_bad_or_missing() {
    let exit = |arguments: &[&str]| {
        let (options, mut errors) = (Options::parse_from(arguments), Vec::new());
        let code = finish(run(&options, &mut io::sink()), &mut errors);
        (code, String::from_utf8(errors).unwrap())
    };
    assert_eq!(exit(&["scanner"]), (ExitCode::SUCCESS, String::new()));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("m.toml");
    let name = file.to_str().unwrap();
    let (code, errors) = exit(&["scanner", name]);
    assert_eq!(code, ExitCode::FAILURE);
    assert!(errors.starts_with(&format!("{name}: cannot read this file")), "{errors}");

    fs::write(&file, BUILT_IN).unwrap();
    assert_eq!(exit(&["scanner", name]), (ExitCode::SUCCESS, String::new()));

    fs::write(&file, "").unwrap();
    let (code, errors) = exit(&["scanner", name]);
    assert_eq!(code, ExitCode::FAILURE);
    assert!(errors.starts_with(&format!("{name}:1:1: this file is empty")), "{errors}");
}

/// Saves the next version of a file after each line of output, and hangs up once none is left.
/// The output paces it, so nothing depends on the wall clock.
struct Designer<'a> {
    file: &'a Path,
    saves: std::slice::Iter<'a, Option<&'a str>>,
    screen: Vec<u8>,
}

impl Write for Designer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.screen.extend(bytes);
        for _ in bytes.iter().filter(|&&byte| byte == b'\n') {
            if let Some(text) = self.saves.next().ok_or(io::ErrorKind::BrokenPipe)? {
                fs::write(self.file, text)?;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn with_watch_the_running_guard_follows_each_good_save() {
    let looping_in = |state: &str| {
        let rows = format!("[{{ after = '300ms', then = '{state}' }}]");
        format!("version = 1\ninitial = '{state}'\nstates.{state}.transitions = {rows}")
    };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("live.toml");
    let name = file.to_str().unwrap();
    fs::write(&file, looping_in("Old")).unwrap();

    let renamed = looping_in("Newer");
    let saves = [Some(&*renamed), None, Some(""), None, None];
    let mut designer = Designer { file: &file, saves: saves.iter(), screen: Vec::new() };
    run(&Options::parse_from(["scanner", name, "--watch"]), &mut designer).unwrap_err();

    let screen = String::from_utf8(designer.screen).unwrap().replace(name, "live.toml");
    let expected = [
        "  0.00s  starts in Old",
        "  0.10s  reloaded: `Old` is gone, so its agents restart at `Newer`",
        "  0.15s  Old -> Newer (restart)",
        "live.toml:1:1: this file is empty; a machine needs `version`, `initial` and `states`",
        "  0.20s  the old machine runs on",
        "  0.45s  Newer -> Newer (after 300ms)",
    ];
    assert_eq!(Vec::from_iter(screen.lines()), expected);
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
