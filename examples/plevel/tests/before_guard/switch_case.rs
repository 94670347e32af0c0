//! Switch-case: one `match` on a fieldless enum, with every state's variables kept in the unit.
//!
//! The variables outlive the states that use them. So a state that has any is entered only through
//! its `start_` method, which sets them all: that habit is what fixes the book's three bugs.

use crate::{BASE, BASE_REACH, Brain, GOAL_REACH, Point, StateName, Turn, UnitId};
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    Idle,
    Chase,
    Attack,
    Move,
}

/// The AI as a `match`.
#[derive(Clone, Debug, Default)]
pub struct SwitchCase {
    state: State,
    chase_target: Option<UnitId>,
    chase_goal: Point,
    chasing: bool,
    attack_target: Option<UnitId>,
    moving: bool,
}

impl SwitchCase {
    fn start_chase(&mut self, target: UnitId) {
        self.state = State::Chase;
        self.chase_target = Some(target);
        self.chasing = false;
    }

    fn start_attack(&mut self, target: UnitId) {
        self.state = State::Attack;
        self.attack_target = Some(target);
    }

    fn start_move(&mut self) {
        self.state = State::Move;
        self.moving = false;
    }
}

impl Brain for SwitchCase {
    const STYLE: &'static str = "switch-case";
    type Report = ();

    fn new() -> Self {
        Self::default()
    }

    #[inline]
    fn think(&mut self, dt: Duration, turn: &mut Turn) {
        match self.state {
            State::Idle => {
                if !turn.sees_opponents() && turn.is_enemy() {
                    self.start_move();
                } else if let Some(target) = turn.nearest_living() {
                    if turn.in_range(target) {
                        self.start_attack(target);
                    } else {
                        self.start_chase(target);
                    }
                }
            }
            State::Chase => match self.chase_target {
                Some(target) if !turn.has_lost(target) => {
                    if turn.in_range(target) {
                        turn.stop();
                        self.start_attack(target);
                    } else if !self.chasing {
                        self.chase_goal = turn.walk_towards(target);
                        self.chasing = true;
                    } else if turn.is_within(GOAL_REACH, self.chase_goal) {
                        self.state = State::Idle;
                    }
                }
                _ => self.state = State::Idle,
            },
            State::Attack => match self.attack_target {
                Some(target) if !turn.has_lost(target) => {
                    if turn.in_range(target) {
                        turn.fire_when_ready(target, dt);
                    } else {
                        self.start_chase(target);
                    }
                }
                _ => self.state = State::Idle,
            },
            State::Move => {
                if turn.sees_opponents() {
                    self.state = State::Idle;
                } else if !self.moving {
                    turn.walk_to_base();
                    self.moving = true;
                } else if turn.is_within(BASE_REACH, BASE) {
                    turn.storm_base();
                    self.state = State::Idle;
                }
            }
        }
    }

    fn opponent_removed(&mut self, unit: UnitId, _: &mut Turn) {
        let target = match self.state {
            State::Chase => self.chase_target,
            State::Attack => self.attack_target,
            _ => None,
        };
        if target == Some(unit) {
            self.state = State::Idle;
        }
    }

    fn state(&self) -> StateName {
        match self.state {
            State::Idle => StateName::Idle,
            State::Chase => StateName::Chase,
            State::Attack => StateName::Attack,
            State::Move => StateName::Move,
        }
    }
}
