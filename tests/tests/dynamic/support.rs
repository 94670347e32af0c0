//! A context that borrows, with two lifetimes, and a registry over it.

use fsm_core::dynamic::{Agent, Blueprint, Registry, Source};
use std::time::Duration;

pub const SCANNER: &str = include_str!("fixtures/scanner.toml");
pub const SCANNER_JSON: &str = include_str!("fixtures/scanner.json");
pub const SCANNER_RON: &str = include_str!("fixtures/scanner.ron");

pub struct Senses<'a, 'b> {
    /// The decisions that hold.
    pub facts: &'a [&'b str],
    pub log: &'a mut Vec<String>,
}

impl Senses<'_, '_> {
    pub fn note(&mut self, action: &str, dt: Duration) {
        self.log.push(format!("{action} {}", dt.as_millis()));
    }

    pub fn knows(&mut self, fact: &str) -> bool {
        self.log.push(format!("{fact}?"));
        self.facts.contains(&fact)
    }
}

pub type Action = fn(&mut Senses, Duration);
pub type Decision = fn(&mut Senses) -> bool;
pub type Brain = Blueprint<Action, Decision>;

pub fn registry() -> Registry<Action, Decision> {
    Registry::<Action, Decision>::new()
        .action("patrol", |senses, dt| senses.note("patrol", dt))
        .action("chase", |senses, dt| senses.note("chase", dt))
        .action("attack", |senses, dt| senses.note("attack", dt))
        .decision("sees_target", |senses| senses.knows("sees_target"))
        .decision("target_destroyed", |senses| senses.knows("target_destroyed"))
}

#[track_caller]
pub fn load(name: &str, contents: impl Into<Vec<u8>>) -> Brain {
    registry().load(&Source::new(name, contents)).unwrap()
}

#[track_caller]
pub fn problems(name: &str, contents: impl Into<Vec<u8>>) -> Vec<String> {
    let error = registry().load(&Source::new(name, contents)).unwrap_err();
    error.to_string().lines().map(str::to_owned).collect()
}

/// A file that begins in `A`, whose states start on line 4.
pub fn machine(states: &str) -> String {
    format!("version = 1\ninitial = \"A\"\n[states]\n{states}")
}

#[track_caller]
pub fn agent_in(brain: &Brain, state: &str) -> Agent {
    brain.start_in(state, &mut Senses { facts: &[], log: &mut Vec::new() }).unwrap()
}

/// Everything that one tick did: its calls in order, then its transition.
pub fn tick(brain: &Brain, agent: &mut Agent, millis: u64, facts: &[&str]) -> String {
    let mut log = Vec::new();
    let dt = Duration::from_millis(millis);
    let transition = brain.tick(agent, dt, &mut Senses { facts, log: &mut log });
    log.extend(transition.map(|transition| transition.to_string()));
    log.join(", ")
}
