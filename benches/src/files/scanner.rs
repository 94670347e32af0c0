//! A file of version 1: the scanner, whose functions are plain pointers.

use crate::crowd::{Body, contender, steps};
use fsm_core::dynamic::{Registry, Source};
use fsm_core::{Machine, StateMachine};
use harness::Comparison;
use std::rc::Rc;
use std::time::Duration;

const FILE: &str = include_str!("../../../examples/scenarios/examples/scanner.toml");

/// Actions are an addition or two and decisions a comparison, so the machines are what is timed.
#[derive(Clone, Hash)]
pub struct Guard {
    /// The target is in sight while the top two bits are clear. It wraps every few seconds.
    sweep: u32,
    sweep_speed: u32,
    walked: u32,
    target_health: u32,
}

impl Body for Guard {
    fn numbered(number: u32) -> Self {
        let scrambled = (number + 1).wrapping_mul(0x9E37_79B9);
        let sweep_speed = u32::MAX / (120 + scrambled % 400);
        Self { sweep: scrambled, sweep_speed, walked: 0, target_health: 100 }
    }

    fn sense(&mut self) {
        self.sweep = self.sweep.wrapping_add(self.sweep_speed);
    }
}

impl Guard {
    fn patrol(&mut self, dt: Duration) {
        self.walked = self.walked.wrapping_add(dt.subsec_nanos());
        self.target_health = 100;
    }

    fn chase(&mut self, dt: Duration) {
        self.walked = self.walked.wrapping_add(2 * dt.subsec_nanos());
    }

    fn attack(&mut self) {
        self.target_health -= 1;
    }

    fn sees_target(&self) -> bool {
        self.sweep >> 30 == 0
    }

    fn target_destroyed(&self) -> bool {
        self.target_health == 0
    }
}

#[derive(StateMachine)]
#[fsm(context = Guard)]
enum Scanner {
    #[initial]
    #[update(ctx.patrol(dt))]
    #[when(ctx.sees_target() => Chase)]
    Patrol,

    #[update(ctx.chase(dt))]
    #[update(ctx.attack())]
    #[when(ctx.target_destroyed() => Patrol)]
    #[when(!ctx.sees_target() => Alert)]
    Chase,

    #[when(ctx.sees_target() => Chase)]
    #[after(4s => Patrol)]
    Alert,
}

type Action = fn(&mut Guard, Duration);
type Decision = fn(&mut Guard) -> bool;

pub fn registry() -> Registry<Action, Decision> {
    Registry::<Action, Decision>::new()
        .action("patrol", Guard::patrol)
        .action("chase", Guard::chase)
        .action("attack", |guard, _| guard.attack())
        .decision("sees_target", |guard| guard.sees_target())
        .decision("target_destroyed", |guard| guard.target_destroyed())
}

pub fn tick(name: String, size: usize) -> Comparison {
    Comparison::new(name, steps(size), move || {
        let blueprint = Rc::new(registry().load(&Source::new("scanner.toml", FILE)).unwrap());
        let (ticks, names) = (blueprint.clone(), blueprint.clone());
        vec![
            contender(
                "derived",
                size,
                Machine::<Scanner>::start,
                |machine, dt, guard| machine.tick(dt, guard).transitioned(),
                |machine| machine.tag().to_string(),
            ),
            contender(
                "loaded",
                size,
                |guard| blueprint.start(guard),
                move |agent, dt, guard| ticks.tick(agent, dt, guard).is_some(),
                move |agent| names.state(agent).to_owned(),
            ),
        ]
    })
}
