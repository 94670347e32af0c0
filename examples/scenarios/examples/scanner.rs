//! A guard whose behaviour is a file. The program offers actions and decisions; a designer wires
//! them up in `scanner.toml`, and with `--watch` sees each save take effect on the running guard.

use clap::Parser;
use fsm_core::dynamic::{Agent, Blueprint, LoadError, Registry, Source};
use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

const BUILT_IN: &str = include_str!("scanner.toml");
const FRAME: Duration = Duration::from_millis(50);
const RUN_TIME: Duration = Duration::from_secs(90);

type Action = fn(&mut World, Duration);
type Decision = fn(&mut World) -> bool;

fn registry() -> Registry<Action, Decision> {
    Registry::<Action, Decision>::new()
        .action("patrol", World::patrol)
        .action("chase", World::chase)
        .action("attack", World::attack)
        .decision("sees_target", |world| world.sees_target())
        .decision("target_destroyed", |world| world.target_destroyed())
}

/// A corridor, with the guard and one intruder at a time. Positions are metres from its middle.
#[derive(Clone, Debug, PartialEq)]
struct World {
    rng: fastrand::Rng,
    guard: f32,
    waypoint: f32,
    intruder: f32,
    intruder_health: f32,
    intruder_hidden: bool,
}

impl World {
    fn new(seed: u64) -> Self {
        Self {
            rng: fastrand::Rng::with_seed(seed),
            guard: 0.0,
            waypoint: 15.0,
            intruder: 12.0,
            intruder_health: 3.0,
            intruder_hidden: false,
        }
    }

    /// The intruder ducks in and out of cover, and once destroyed is soon replaced.
    fn advance(&mut self, dt: Duration) {
        if self.rng.f32() > dt.as_secs_f32() / 4.0 {
            return;
        }
        if self.target_destroyed() {
            (self.intruder, self.intruder_health) = (self.rng.f32() * 30.0 - 15.0, 3.0);
        } else {
            self.intruder_hidden = !self.intruder_hidden;
        }
    }

    fn patrol(&mut self, dt: Duration) {
        self.walk(self.waypoint, 2.0, dt);
        if (self.waypoint - self.guard).abs() < 0.1 {
            self.waypoint = -self.waypoint;
        }
    }

    fn chase(&mut self, dt: Duration) {
        self.walk(self.intruder, 4.0, dt);
    }

    fn attack(&mut self, dt: Duration) {
        if (self.intruder - self.guard).abs() <= 2.0 {
            self.intruder_health -= dt.as_secs_f32();
        }
    }

    fn sees_target(&self) -> bool {
        let near = (self.intruder - self.guard).abs() <= 8.0;
        near && !self.intruder_hidden && !self.target_destroyed()
    }

    fn target_destroyed(&self) -> bool {
        self.intruder_health <= 0.0
    }

    fn walk(&mut self, goal: f32, speed: f32, dt: Duration) {
        let stride = speed * dt.as_secs_f32();
        self.guard += (goal - self.guard).clamp(-stride, stride);
    }
}

struct Game {
    blueprint: Blueprint<Action, Decision>,
    guard: Agent,
    world: World,
    time: Duration,
}

impl Game {
    fn new(source: &Source, seed: u64) -> Result<Self, LoadError> {
        let blueprint = registry().load(source)?;
        let mut world = World::new(seed);
        let guard = blueprint.start(&mut world);
        Ok(Self { blueprint, guard, world, time: Duration::ZERO })
    }

    fn frame(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.time += FRAME;
        self.world.advance(FRAME);
        match self.blueprint.tick(&mut self.guard, FRAME, &mut self.world) {
            Some(transition) => writeln!(out, "{:6.2}s  {transition}", self.time.as_secs_f64()),
            None => Ok(()),
        }
    }

    fn reload(&mut self, file: &Path, out: &mut impl Write) -> io::Result<()> {
        let time = self.time.as_secs_f64();
        match Source::read(file).and_then(|source| self.blueprint.reload(&source)) {
            Ok(reload) => writeln!(out, "{time:6.2}s  reloaded: {reload}"),
            Err(problems) => writeln!(out, "{problems}\n{time:6.2}s  the old machine runs on"),
        }
    }
}

/// Notices a save by polling, which also works for editors that replace the file.
struct Watch<'a> {
    file: &'a Path,
    loaded: Stamp,
    last_seen: Stamp,
}

type Stamp = Option<(SystemTime, u64)>;

impl<'a> Watch<'a> {
    fn new(file: &'a Path) -> Self {
        let stamp = Self::stamp(file);
        Self { file, loaded: stamp, last_seen: stamp }
    }

    /// Waits for two polls to agree, so that a half-written file is not read.
    fn was_saved(&mut self) -> bool {
        let stamp = Self::stamp(self.file);
        let settled = std::mem::replace(&mut self.last_seen, stamp) == stamp;
        settled && std::mem::replace(&mut self.loaded, stamp) != stamp
    }

    fn stamp(file: &Path) -> Stamp {
        fs::metadata(file).and_then(|facts| Ok((facts.modified()?, facts.len()))).ok()
    }
}

/// Runs a guard whose behaviour is a file, and prints each transition with its time.
#[derive(Parser)]
struct Options {
    /// A machine in TOML, JSON or RON [default: the built-in scanner.toml]
    file: Option<PathBuf>,
    /// Run in real time until interrupted, and reload the file whenever it is saved
    #[arg(long, requires = "file")]
    watch: bool,
}

fn run(options: &Options, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let mut watch = options.file.as_deref().filter(|_| options.watch).map(Watch::new);
    let source = match &options.file {
        Some(file) => Source::read(file)?,
        None => Source::new("scanner.toml", BUILT_IN),
    };
    let mut game = Game::new(&source, 7)?;
    writeln!(out, "{:6.2}s  starts in {}", 0.0, game.blueprint.state(&game.guard))?;
    while watch.is_some() || game.time < RUN_TIME {
        game.frame(out)?;
        if let Some(watch) = &mut watch {
            thread::sleep(FRAME);
            if watch.was_saved() {
                game.reload(watch.file, out)?;
            }
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(&Options::parse(), &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problems) => {
            eprintln!("{problems}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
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
                assert_eq!(
                    (&loaded, &world),
                    (&derived, &twin_world),
                    "seed {seed}, frame {frame}"
                );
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
        assert!(
            log.contains("live.toml:1:") && log.ends_with("the old machine runs on\n"),
            "{log}"
        );
        assert_eq!(play(&mut game, 10), "  0.50s  Alert -> Patrol (after 500ms)\n");
    }
}
