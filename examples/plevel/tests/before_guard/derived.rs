//! `#[derive(StateMachine)]`: each state owns its variables, and its attributes are its rows.
//!
//! A tick runs the first row of the current state that applies.

// The fields are described by their states.
#![allow(missing_docs)]

use crate::{BASE, BASE_REACH, Brain, GOAL_REACH, Point, StateName, Turn, UnitId};
use fsm_core::{Machine, StateMachine, Step};
use std::time::Duration;

/// What the world tells a unit.
#[derive(Clone, Copy, Debug)]
pub enum News {
    /// The corpse of this opponent has been removed.
    Removed(UnitId),
}

/// The states and their table.
#[derive(Clone, Debug, StateMachine)]
#[fsm(event = News, context = Turn<'_>)]
pub enum Ai {
    /// Choosing what to do.
    #[initial]
    #[when(!ctx.sees_opponents() && ctx.is_enemy() => Move { walking: false })]
    #[update(engage_nearest(ctx) -> enum Engage { Attack, Chase })]
    Idle,

    /// Walking to `goal`, where `target` was when the chase began.
    #[when(ctx.has_lost(*target) => Idle)]
    #[when(ctx.in_range(*target) => {
        ctx.stop();
        Attack { target }
    })]
    #[when(goal.is_none() => {
        *goal = Some(ctx.walk_towards(*target));
    })]
    #[when(goal.is_some_and(|at| ctx.is_within(GOAL_REACH, at)) => Idle)]
    #[on(Removed(unit) if unit == *target => Idle)]
    Chase { target: UnitId, goal: Option<Point> },

    /// Firing at `target`.
    #[when(ctx.has_lost(*target) => Idle)]
    #[when(!ctx.in_range(*target) => Chase { target, goal: None })]
    #[update(ctx.fire_when_ready(*target, dt))]
    #[on(Removed(unit) if unit == *target => Idle)]
    Attack { target: UnitId },

    /// Marching on the base, once `walking`.
    #[when(ctx.sees_opponents() => Idle)]
    #[when(!*walking => {
        ctx.walk_to_base();
        *walking = true;
    })]
    #[when(ctx.is_within(BASE_REACH, BASE) => {
        ctx.storm_base();
        Idle
    })]
    Move { walking: bool },
}

/// The derive declares `Engage` with only the two states that Idle's row lists.
#[inline]
fn engage_nearest(turn: &Turn) -> Option<Engage> {
    let target = turn.nearest_living()?;
    Some(if turn.in_range(target) {
        Engage::Attack { target }
    } else {
        Engage::Chase { target, goal: None }
    })
}

/// The AI as a derived machine.
#[derive(Clone, Debug)]
pub struct Derived(pub(crate) Machine<Ai>);

impl Brain for Derived {
    const STYLE: &'static str = "derive";
    /// `None` for news that no row takes.
    type Report = Option<Step<Ai>>;

    fn new() -> Self {
        Self(Machine::resume(Ai::Idle))
    }

    #[inline]
    fn think(&mut self, dt: Duration, turn: &mut Turn) -> Self::Report {
        Some(self.0.tick(dt, turn))
    }

    fn opponent_removed(&mut self, unit: UnitId, turn: &mut Turn) -> Self::Report {
        self.0.send(News::Removed(unit), turn).ok()
    }

    fn state(&self) -> StateName {
        match self.0.tag() {
            AiTag::Idle => StateName::Idle,
            AiTag::Chase => StateName::Chase,
            AiTag::Attack => StateName::Attack,
            AiTag::Move => StateName::Move,
        }
    }
}
