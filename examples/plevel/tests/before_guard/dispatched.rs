//! The state pattern with `enum_dispatch`: each state is a type, and an enum holds any one of them.
//!
//! The macro turns each call on the enum into a `match`, so there is no heap and no virtual call.

use crate::{BASE, BASE_REACH, Brain, GOAL_REACH, Point, StateName, Turn, UnitId};
use enum_dispatch::enum_dispatch;
use std::time::Duration;

#[enum_dispatch(State)]
#[derive(Clone, Debug)]
enum AnyState {
    Idle,
    Chase,
    Attack,
    Move,
}

/// The state to change to, or `None` to stay.
type Next = Option<AnyState>;

fn go(state: impl Into<AnyState>) -> Next {
    Some(state.into())
}

#[enum_dispatch]
trait State {
    fn name(&self) -> StateName;

    fn update(&mut self, dt: Duration, turn: &mut Turn) -> Next;

    fn removed(&self, _unit: UnitId) -> Next {
        None
    }
}

#[derive(Clone, Debug)]
struct Idle;

impl State for Idle {
    fn name(&self) -> StateName {
        StateName::Idle
    }

    #[inline]
    fn update(&mut self, _: Duration, turn: &mut Turn) -> Next {
        if !turn.sees_opponents() && turn.is_enemy() {
            return go(Move { walking: false });
        }
        let target = turn.nearest_living()?;
        if turn.in_range(target) { go(Attack { target }) } else { go(Chase { target, goal: None }) }
    }
}

#[derive(Clone, Debug)]
struct Chase {
    target: UnitId,
    goal: Option<Point>,
}

impl State for Chase {
    fn name(&self) -> StateName {
        StateName::Chase
    }

    #[inline]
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

#[derive(Clone, Debug)]
struct Attack {
    target: UnitId,
}

impl State for Attack {
    fn name(&self) -> StateName {
        StateName::Attack
    }

    #[inline]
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

#[derive(Clone, Debug)]
struct Move {
    walking: bool,
}

impl State for Move {
    fn name(&self) -> StateName {
        StateName::Move
    }

    #[inline]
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

/// The AI as an enum of state types.
#[derive(Clone, Debug)]
pub struct Dispatched(AnyState);

impl Brain for Dispatched {
    const STYLE: &'static str = "enum_dispatch";
    type Report = ();

    fn new() -> Self {
        Self(Idle.into())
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
}
