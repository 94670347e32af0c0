//! The state pattern with trait objects: each state is a type that owns its variables.
//!
//! A state returns its successor, so it needs no pointer back to its owner. Nothing lists the
//! states, so a new one touches only those that lead to it.

use crate::{BASE, BASE_REACH, Brain, GOAL_REACH, Point, StateName, Turn, UnitId};
use std::time::Duration;

/// The state to change to, or `None` to stay.
type Next = Option<Box<dyn State>>;

fn go(state: impl State + 'static) -> Next {
    Some(Box::new(state))
}

trait State {
    fn name(&self) -> StateName;

    fn update(&mut self, dt: Duration, turn: &mut Turn) -> Next;

    fn removed(&self, _unit: UnitId) -> Next {
        None
    }
}

struct Idle;

impl State for Idle {
    fn name(&self) -> StateName {
        StateName::Idle
    }

    fn update(&mut self, _: Duration, turn: &mut Turn) -> Next {
        if !turn.sees_opponents() && turn.is_enemy() {
            return go(Move { walking: false });
        }
        let target = turn.nearest_living()?;
        if turn.in_range(target) { go(Attack { target }) } else { go(Chase { target, goal: None }) }
    }
}

struct Chase {
    target: UnitId,
    goal: Option<Point>,
}

impl State for Chase {
    fn name(&self) -> StateName {
        StateName::Chase
    }

    fn update(&mut self, _: Duration, turn: &mut Turn) -> Next {
        let target = self.target;
        if turn.has_lost(target) {
            return go(Idle);
        }
        if turn.in_range(target) {
            turn.stop();
            return go(Attack { target });
        }
        match self.goal {
            None => self.goal = Some(turn.walk_towards(target)),
            Some(goal) if turn.is_within(GOAL_REACH, goal) => return go(Idle),
            Some(_) => {}
        }
        None
    }

    fn removed(&self, unit: UnitId) -> Next {
        if unit == self.target { go(Idle) } else { None }
    }
}

struct Attack {
    target: UnitId,
}

impl State for Attack {
    fn name(&self) -> StateName {
        StateName::Attack
    }

    fn update(&mut self, dt: Duration, turn: &mut Turn) -> Next {
        let target = self.target;
        if turn.has_lost(target) {
            return go(Idle);
        }
        if !turn.in_range(target) {
            return go(Chase { target, goal: None });
        }
        turn.fire_when_ready(target, dt);
        None
    }

    fn removed(&self, unit: UnitId) -> Next {
        if unit == self.target { go(Idle) } else { None }
    }
}

struct Move {
    walking: bool,
}

impl State for Move {
    fn name(&self) -> StateName {
        StateName::Move
    }

    fn update(&mut self, _: Duration, turn: &mut Turn) -> Next {
        if turn.sees_opponents() {
            return go(Idle);
        }
        if !self.walking {
            turn.walk_to_base();
            self.walking = true;
        } else if turn.is_within(BASE_REACH, BASE) {
            turn.storm_base();
            return go(Idle);
        }
        None
    }
}

/// The AI as a `Box<dyn State>`.
pub struct Boxed(Box<dyn State>);

impl Brain for Boxed {
    const STYLE: &'static str = "Box<dyn State>";
    type Report = ();

    fn new() -> Self {
        Self(Box::new(Idle))
    }

    #[inline]
    fn think(&mut self, dt: Duration, turn: &mut Turn) {
        if let Some(next) = self.0.update(dt, turn) {
            self.0 = next;
        }
    }

    fn opponent_removed(&mut self, unit: UnitId, _: &mut Turn) {
        if let Some(next) = self.0.removed(unit) {
            self.0 = next;
        }
    }

    fn state(&self) -> StateName {
        self.0.name()
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.0)
    }
}
