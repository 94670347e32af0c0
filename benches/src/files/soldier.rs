//! A file of version 2, with groups, events, combined decisions and timers that stay. Its functions
//! take arguments, so each is an `Arc`.

use crate::crowd::{Body, contender, steps};
use fsm_core::dynamic::{Blueprint, Registry, Source};
use fsm_core::{Machine, StateMachine};
use harness::Comparison;
use serde::Deserialize;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

#[derive(Hash)]
struct Senses {
    /// The target is in sight for half of each sweep, and in range for a quarter.
    sweep: u32,
    sweep_speed: u32,
    walked: u32,
    health: u32,
    frames: u32,
}

impl Body for Senses {
    fn numbered(number: u32) -> Self {
        let scrambled = (number + 1).wrapping_mul(0x9E37_79B9);
        let sweep_speed = u32::MAX / (120 + scrambled % 400);
        Self { sweep: scrambled, sweep_speed, walked: 0, health: 100, frames: 0 }
    }

    fn sense(&mut self) {
        self.sweep = self.sweep.wrapping_add(self.sweep_speed);
    }
}

impl Senses {
    fn walk(&mut self, speed: u32, dt: Duration) {
        self.walked = self.walked.wrapping_add(speed * dt.subsec_nanos());
    }

    fn show(&mut self, frame: u32) {
        self.frames = self.frames.wrapping_add(frame);
    }

    fn heal(&mut self) {
        self.health = (self.health + 20).min(100);
    }

    fn sees(&self) -> bool {
        self.sweep >> 31 == 0
    }

    fn in_range(&self) -> bool {
        self.sweep >> 30 == 1
    }

    /// One of four events, in no order that a processor learns.
    fn event(&self) -> usize {
        ((self.sweep ^ (self.sweep >> 15)).wrapping_mul(0x85EB_CA6B) >> 30) as usize
    }
}

#[derive(Clone, Copy)]
enum Event {
    Hit,
    Heal,
    Noise,
    Wave,
}

const EVENTS: [Event; 4] = [Event::Hit, Event::Heal, Event::Noise, Event::Wave];
const EVENT_NAMES: [&str; 4] = ["hit", "heal", "noise", "wave"];

#[derive(StateMachine)]
#[fsm(context = Senses, event = Event)]
#[group(
    Alive = [Patrol, Fight, Flinch],
    on(Event::Hit if ctx.health < 20 => Dead),
    on(Event::Hit => {
        ctx.health -= 15;
        Flinch
    }),
    on(Event::Heal => {
        ctx.heal();
    }),
)]
#[group(Fight = [Chase, Shoot], enter(ctx.show(1)), when(!ctx.sees() => Patrol))]
enum Soldier {
    #[initial]
    #[update(ctx.walk(1, dt))]
    #[when(ctx.sees() => Fight)]
    #[on(Event::Noise => Fight)]
    #[on(Event::Wave => {
        ctx.show(7);
    })]
    Patrol,

    #[update(ctx.walk(2, dt))]
    #[when(ctx.in_range() && ctx.health >= 30 => Shoot)]
    Chase,

    #[after(100ms => {
        ctx.show(2);
    })]
    #[after(200ms => {
        ctx.show(3);
    })]
    #[after(300ms => {
        ctx.show(4);
    })]
    #[after(400ms => {
        ctx.show(5);
    })]
    #[after(500ms => {
        ctx.show(6);
    })]
    #[after(600ms => Chase)]
    Shoot,

    #[after(200ms => Fight)]
    #[on(Event::Noise => Patrol)]
    Flinch,

    #[on(Event::Heal => {
        ctx.heal();
        Alive
    })]
    Dead,
}

type Action = Arc<dyn Fn(&mut Senses, Duration)>;
type Decision = Arc<dyn Fn(&mut Senses) -> bool>;

#[derive(Deserialize)]
struct Points {
    points: u32,
}

#[derive(Deserialize)]
struct Speed {
    speed: u32,
}

#[derive(Deserialize)]
struct Frame {
    frame: u32,
}

fn blueprint() -> Rc<Blueprint<Action, Decision>> {
    let registry = (EVENT_NAMES.into_iter().fold(Registry::new(), Registry::event))
        .action_with("walk", |Speed { speed }| -> Action {
            Arc::new(move |senses, dt| senses.walk(speed, dt))
        })
        .action_with("show", |Frame { frame }| Arc::new(move |senses, _| senses.show(frame)))
        .action_with("hurt", |Points { points }| Arc::new(move |senses, _| senses.health -= points))
        .action("heal", Arc::new(|senses, _| senses.heal()))
        .decision_with("health_below", |Points { points }| -> Decision {
            Arc::new(move |senses| senses.health < points)
        })
        .decision("sees", Arc::new(|senses| senses.sees()))
        .decision("in_range", Arc::new(|senses| senses.in_range()));
    Rc::new(registry.load(&Source::new("soldier.toml", include_str!("soldier.toml"))).unwrap())
}

pub fn tick(name: String, size: usize) -> Comparison {
    Comparison::new(name, steps(size), move || {
        let blueprint = blueprint();
        let (ticks, names) = (blueprint.clone(), blueprint.clone());
        vec![
            contender(
                "derived",
                size,
                Machine::<Soldier>::start,
                |machine, dt, senses| machine.tick(dt, senses).transitioned(),
                |machine| machine.tag().to_string(),
            ),
            contender(
                "loaded",
                size,
                |senses| blueprint.start(senses),
                move |agent, dt, senses| {
                    ticks.tick(agent, dt, senses).is_some_and(|it| !it.is_stay())
                },
                move |agent| names.state(agent).to_owned(),
            ),
        ]
    })
}

pub fn send(name: String, size: usize) -> Comparison {
    Comparison::new(name, steps(size), move || {
        let blueprint = blueprint();
        let (sends, names) = (blueprint.clone(), blueprint.clone());
        let events = EVENT_NAMES.map(|name| blueprint.event(name).unwrap());
        vec![
            contender(
                "derived",
                size,
                Machine::<Soldier>::start,
                |machine, _, senses| machine.send(EVENTS[senses.event()], senses).is_ok(),
                |machine| machine.tag().to_string(),
            ),
            contender(
                "loaded",
                size,
                |senses| blueprint.start(senses),
                move |agent, _, senses| sends.send(agent, events[senses.event()], senses).is_some(),
                move |agent| names.state(agent).to_owned(),
            ),
        ]
    })
}
