//! A shooter's enemy, animated frame by frame. The program offers a few actions and decisions that
//! take arguments, and sends events. All of the behaviour is in `monster.toml`.

mod watch;

use clap::Parser;
use fsm_core::dynamic::{Agent, Blueprint, EventId, Registry, Source};
use fsm_core::inspect::Recorder;
use serde::Deserialize;
use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use watch::Watch;

const BUILT_IN: &str = include_str!("monster.toml");
const FRAME: Duration = Duration::from_millis(50);
const FRAMES: u32 = 600;
const FRAMES_BETWEEN_SAVES: u32 = 100;
const FULL_HEALTH: u32 = 60;

type Action = Arc<dyn Fn(&mut Arena, Duration)>;
type Decision = Arc<dyn Fn(&mut Arena) -> bool>;

#[derive(Deserialize)]
struct Show {
    sprite: String,
}

#[derive(Deserialize)]
struct Play {
    sound: String,
}

#[derive(Deserialize)]
struct Walk {
    speed: f32,
}

#[derive(Deserialize)]
struct Shoot {
    damage: u32,
}

#[derive(Deserialize)]
struct Health {
    points: u32,
}

#[derive(Deserialize)]
struct Within {
    metres: f32,
}

#[derive(Deserialize)]
struct Chance {
    percent: u8,
}

/// Each outer closure runs on loading, once for each place in the file that uses its name.
fn registry() -> Registry<Action, Decision> {
    Registry::<Action, Decision>::new()
        .event("hit")
        .event("noise")
        .event("raise")
        .event("new_level")
        .action_with("show", |Show { sprite }| {
            Arc::new(move |arena, _| arena.sprite.clone_from(&sprite))
        })
        .action_with("play", |Play { sound }| {
            Arc::new(move |arena, _| arena.sounds.push(sound.clone()))
        })
        .action_with("walk", |Walk { speed }| {
            Arc::new(move |arena, dt| {
                arena.distance = (arena.distance - speed * dt.as_secs_f32()).max(1.0);
            })
        })
        .action_with("shoot", |Shoot { damage }| {
            Arc::new(move |arena, _| {
                arena.player_health = arena.player_health.saturating_sub(damage)
            })
        })
        .action_with("heal", |Health { points }| {
            Arc::new(move |arena, _| {
                arena.health = arena.health.saturating_add(points).min(FULL_HEALTH)
            })
        })
        .decision("sees_player", Arc::new(|arena| !arena.player_hides))
        .decision_with("within", |Within { metres }| {
            Arc::new(move |arena| arena.distance <= metres)
        })
        .decision_with("health_below", |Health { points }| {
            Arc::new(move |arena| arena.health < points)
        })
        .decision_with("chance", |Chance { percent }| {
            Arc::new(move |arena| arena.rng.u8(..100) < percent)
        })
}

/// One monster and one player.
#[derive(Default)]
struct Arena {
    rng: fastrand::Rng,
    sprite: String,
    sounds: Vec<String>,
    health: u32,
    /// Between the two, in metres.
    distance: f32,
    player_health: u32,
    player_hides: bool,
}

impl Arena {
    fn place_player(&mut self) {
        (self.distance, self.player_health, self.player_hides) = (12.0, 100, true);
    }

    /// Plays one frame for everyone but the monster, and gives what the monster should be told.
    fn play(&mut self, events: Events) -> Option<EventId> {
        if self.player_health == 0 {
            self.place_player();
            return Some(events.new_level);
        }
        match self.rng.u8(..100) {
            0..2 => self.player_hides = true,
            2..6 if self.health == 0 => return Some(events.raise),
            2..6 if !self.player_hides => {
                self.health = self.health.saturating_sub(20);
                return Some(events.hit);
            }
            6 => return Some(events.noise),
            7..12 => self.player_hides = false,
            _ => {}
        }
        None
    }
}

/// These are looked up once, and stay valid through every reload.
#[derive(Clone, Copy)]
struct Events {
    hit: EventId,
    noise: EventId,
    raise: EventId,
    new_level: EventId,
}

struct Game {
    blueprint: Blueprint<Action, Decision>,
    events: Events,
    monster: Agent,
    arena: Arena,
    frames: u32,
    drawn: String,
    recorder: Recorder,
}

impl Game {
    fn new(source: &Source, seed: u64) -> Result<Self, Box<dyn Error>> {
        let blueprint = registry().load(source)?;
        let events = Events {
            hit: blueprint.event("hit")?,
            noise: blueprint.event("noise")?,
            raise: blueprint.event("raise")?,
            new_level: blueprint.event("new_level")?,
        };
        let rng = fastrand::Rng::with_seed(seed);
        let mut arena = Arena { rng, health: FULL_HEALTH, ..Arena::default() };
        arena.place_player();
        let monster = blueprint.start(&mut arena);
        let (drawn, recorder) = (String::new(), Recorder::new());
        Ok(Self { blueprint, events, monster, arena, frames: 0, drawn, recorder })
    }

    /// Plays a frame, and prints a line if the monster looks different or makes a sound.
    fn frame(&mut self, out: &mut impl Write) -> io::Result<()> {
        let Self { blueprint, monster, arena, recorder, .. } = self;
        self.frames += 1;
        recorder.advance(FRAME);
        // This has the blueprint's own calls, and records what they do.
        let recorded = blueprint.recorded(recorder, "monster");
        // Unlike `tick`, `advance` keeps an animation on time whatever the frame rate.
        let timed = recorded.advance(monster, FRAME, arena);
        let sent = arena.play(self.events).and_then(|event| recorded.send(monster, event, arena));
        recorded.record_fields(monster, &format_args!("{}, health {}", arena.sprite, arena.health));
        if arena.sprite == self.drawn && arena.sounds.is_empty() {
            return Ok(());
        }
        self.drawn.clone_from(&arena.sprite);
        let (time, sounds) = ((FRAME * self.frames).as_secs_f32(), arena.sounds.join(" "));
        arena.sounds.clear();
        let moves = timed.into_iter().chain(sent).filter(|transition| !transition.is_stay());
        let moves: Vec<_> = moves.map(|transition| transition.to_string()).collect();
        let line = format!("{time:6.2}s  {:8} {sounds:7} {}", self.drawn, moves.join(", "));
        writeln!(out, "{}", line.trim_end())
    }

    fn reload(&mut self, file: &Path, out: &mut impl Write) -> io::Result<()> {
        match Source::read(file).and_then(|source| self.blueprint.reload(&source)) {
            Ok(reload) => writeln!(out, "reloaded: {reload}"),
            Err(problems) => writeln!(out, "{problems}\nthe old machine runs on"),
        }
    }
}

/// Plays a fight, and prints each frame of the monster's animation with its sounds and transitions.
#[derive(Parser)]
struct Options {
    /// A monster in TOML, JSON or RON [default: the built-in monster.toml]
    file: Option<PathBuf>,
    /// Fight in real time until interrupted, and reload the file on each save
    #[arg(long, requires = "file")]
    watch: bool,
    /// Write the fight as a page for the inspector; with --watch, every five seconds
    #[arg(long, value_name = "PAGE.html")]
    record: Option<PathBuf>,
}

fn run(options: &Options, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let Options { file, watch, record } = options;
    let save = |game: &Game| record.iter().try_for_each(|page| game.recorder.save(page));
    let watch = file.as_deref().filter(|_| *watch).map(Watch::new);
    let source = file.as_ref().map_or(Ok(Source::new("monster.toml", BUILT_IN)), Source::read)?;
    let mut game = Game::new(&source, 1)?;
    let Some(mut watch) = watch else {
        (0..FRAMES).try_for_each(|_| game.frame(out))?;
        return Ok(save(&game)?);
    };
    loop {
        game.frame(out)?;
        if game.frames % FRAMES_BETWEEN_SAVES == 0 {
            save(&game)?;
        }
        std::thread::sleep(FRAME);
        if watch.was_saved() {
            game.reload(watch.file, out)?;
        }
    }
}

fn main() -> ExitCode {
    let outcome = run(&Options::parse(), &mut io::stdout());
    outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[cfg(test)]
#[path = "tests/monster.rs"]
mod tests;
