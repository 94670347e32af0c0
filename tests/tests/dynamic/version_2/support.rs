//! A registry with events and arguments, and one agent to try a file on.

use fsm_core::dynamic::{Agent, Blueprint, Registry, Source, Transition};
use serde::Deserialize;
use std::sync::Arc;
use std::time::Duration;

pub const GUARD: &str = include_str!("../fixtures/version_2/guard.toml");
pub const GUARDS: [(&str, &str); 3] = [
    ("guard.toml", GUARD),
    ("guard.json", include_str!("../fixtures/version_2/guard.json")),
    ("guard.ron", include_str!("../fixtures/version_2/guard.ron")),
];

#[derive(Default)]
pub struct World {
    pub sees: bool,
    pub near: bool,
    pub health: u32,
    pub log: Vec<String>,
}

pub type Action = Arc<dyn Fn(&mut World, Duration) + Send + Sync>;
pub type Decision = Arc<dyn Fn(&mut World) -> bool + Send + Sync>;
pub type Brain = Blueprint<Action, Decision>;

#[derive(Deserialize)]
struct Say {
    text: String,
}

#[derive(Deserialize)]
struct Below {
    points: u32,
}

pub fn registry() -> Registry<Action, Decision> {
    Registry::<Action, Decision>::new()
        .event("hit")
        .event("noise")
        .action("face", Arc::new(|world, dt| world.log.push(format!("face {}", dt.as_millis()))))
        .action_with("say", |Say { text }| Arc::new(move |world, _| world.log.push(text.clone())))
        .decision("sees", Arc::new(|world| world.sees))
        .decision("near", Arc::new(|world| world.near))
        .decision_with("health_below", |Below { points }| Arc::new(move |it| it.health < points))
}

/// A TOML file that begins in `A`. In it, `say(x)` is short for the action with that text.
pub fn machine(rest: &str) -> String {
    let mut text = format!("version = 2\ninitial = 'A'\n{rest}");
    while let Some((before, rest)) = text.split_once("say(") {
        let (said, after) = rest.split_once(')').unwrap();
        text = format!("{before}{{ use = 'say', text = '{said}' }}{after}");
    }
    text
}

/// Asserts that a file has one problem, which is where the `§` is.
#[track_caller]
pub fn assert_problem(
    registry: &Registry<Action, Decision>,
    name: &str,
    marked: &str,
    message: &str,
) {
    let (before, _) = marked.split_once('§').unwrap();
    let line = before.matches('\n').count() + 1;
    let column = before.chars().rev().take_while(|&it| it != '\n').count() + 1;
    let error = registry.load(&Source::new(name, marked.replace('§', ""))).unwrap_err();
    assert_eq!(error.to_string(), format!("{name}:{line}:{column}: {message}"), "in\n{marked}");
}

/// Each call gives the actions that it ran, and then its transition.
pub struct Run {
    pub brain: Brain,
    pub agent: Agent,
    pub world: World,
}

impl Run {
    #[track_caller]
    pub fn new(name: &str, file: &str) -> Self {
        let brain = registry().load(&Source::new(name, file)).unwrap();
        let mut world = World { health: 10, ..World::default() };
        let agent = brain.start(&mut world);
        Self { brain, agent, world }
    }

    #[track_caller]
    pub fn of(rest: &str) -> Self {
        Self::new("m.toml", &machine(rest))
    }

    /// The fixture's guard, who sees its target and has just begun to shoot.
    pub fn shooting() -> Self {
        let mut run = Self::new("guard.toml", GUARD);
        run.agent = run.brain.start_in("Shoot", &mut World::default()).unwrap();
        run.world.sees = true;
        run
    }

    pub fn tick(&mut self, millis: u64) -> String {
        let fired =
            self.brain.tick(&mut self.agent, Duration::from_millis(millis), &mut self.world);
        story(&mut self.world, fired)
    }

    pub fn advance(&mut self, millis: u64) -> String {
        let dt = Duration::from_millis(millis);
        let fired = self.brain.advance(&mut self.agent, dt, &mut self.world);
        story(&mut self.world, fired)
    }

    pub fn send(&mut self, event: &str) -> String {
        let event = self.brain.event(event).unwrap();
        let fired = self.brain.send(&mut self.agent, event, &mut self.world);
        story(&mut self.world, fired)
    }

    #[track_caller]
    pub fn reload(&mut self, file: &str) -> String {
        self.brain.reload(&Source::new("m.toml", file)).unwrap().to_string()
    }
}

fn story(world: &mut World, fired: Option<Transition>) -> String {
    let parts: Vec<_> = world.log.drain(..).chain(fired.map(|it| it.to_string())).collect();
    parts.join(", ")
}
