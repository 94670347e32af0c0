//! A guard whose behaviour is a file. The program offers actions and decisions; a designer wires
//! them up in `scanner.toml`, and with `--watch` sees each save take effect on the running guard.

mod watch;

use clap::Parser;
use fsm_core::dynamic::{Agent, Blueprint, LoadError, Registry, Source};
use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;
use watch::Watch;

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

fn finish(outcome: Result<(), Box<dyn Error>>, errors: &mut impl Write) -> ExitCode {
    let Err(problems) = outcome else { return ExitCode::SUCCESS };
    _ = writeln!(errors, "{problems}");
    ExitCode::FAILURE
}

fn main() -> ExitCode {
    finish(run(&Options::parse(), &mut io::stdout()), &mut io::stderr())
}

#[cfg(test)]
#[path = "tests/scanner.rs"]
mod tests;
