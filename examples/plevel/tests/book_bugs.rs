//! The three bugs of the book's switch-case AI: each reproduced, and each tried on the derive.

mod scene;

use plevel::StateName::{Attack, Chase, Guard, Idle, Move};
use plevel::compare::{DEFAULT_TICKS, Style, play};
use plevel::styles::{Derived, SwitchCase};
use plevel::{BASE, BASE_REACH, Brain, GOAL_REACH, Point, SPOT_REACH, StateName, Turn, UnitId};
use scene::{Scene, east};
use std::time::Duration;

/// A switch-case AI. Each parameter, when `false`, leaves out one line that the book leaves out.
struct Book<const SETS_TARGET: bool, const CLEARS_CHASING: bool, const CLEARS_MOVING: bool> {
    state: StateName,
    chase_target: Option<UnitId>,
    chase_goal: Point,
    chasing: bool,
    attack_target: Option<UnitId>,
    moving: bool,
    guard_spot: Option<Point>,
}

type Mended = Book<true, true, true>;
type TargetNotSet = Book<false, true, true>;
type ChasingNotCleared = Book<true, false, true>;
type MovingNotCleared = Book<true, true, false>;

impl<const SETS_TARGET: bool, const CLEARS_CHASING: bool, const CLEARS_MOVING: bool> Brain
    for Book<SETS_TARGET, CLEARS_CHASING, CLEARS_MOVING>
{
    const STYLE: &'static str = "book";
    type Report = ();

    fn new() -> Self {
        Self {
            state: Idle,
            chase_target: None,
            chase_goal: Point::default(),
            chasing: false,
            attack_target: None,
            moving: false,
            guard_spot: None,
        }
    }

    fn think(&mut self, dt: Duration, turn: &mut Turn) {
        if CLEARS_CHASING && self.state != Chase {
            self.chasing = false;
        }
        if CLEARS_MOVING && self.state != Move {
            self.moving = false;
        }
        let living = |target: Option<UnitId>| target.filter(|&target| !turn.has_lost(target));
        match self.state {
            Idle if !turn.sees_opponents() && turn.is_enemy() => self.state = Move,
            Idle if !turn.sees_opponents() => (self.state, self.guard_spot) = (Guard, None),
            Idle => match turn.nearest_living() {
                Some(target) if turn.in_range(target) => {
                    (self.state, self.attack_target) = (Attack, Some(target));
                }
                Some(target) => (self.state, self.chase_target) = (Chase, Some(target)),
                None => {}
            },
            Chase => match living(self.chase_target) {
                None => self.state = Idle,
                Some(target) if turn.in_range(target) => {
                    turn.stop();
                    self.state = Attack;
                    if SETS_TARGET {
                        self.attack_target = Some(target);
                    }
                }
                Some(target) if !self.chasing => {
                    (self.chasing, self.chase_goal) = (true, turn.walk_towards(target));
                }
                Some(_) if turn.is_within(GOAL_REACH, self.chase_goal) => self.state = Idle,
                Some(_) => {}
            },
            Attack => match living(self.attack_target) {
                None => self.state = Idle,
                Some(target) if turn.in_range(target) => turn.fire_when_ready(target, dt),
                Some(target) => (self.state, self.chase_target) = (Chase, Some(target)),
            },
            Move | Guard if turn.sees_opponents() => self.state = Idle,
            Move if !self.moving => {
                turn.walk_to_base();
                self.moving = true;
            }
            Move if turn.is_within(BASE_REACH, BASE) => {
                turn.storm_base();
                self.state = Idle;
            }
            Guard if self.guard_spot.is_none_or(|spot| turn.is_within(SPOT_REACH, spot)) => {
                self.guard_spot = Some(turn.stroll());
            }
            Move | Guard => {}
        }
    }

    fn opponent_removed(&mut self, unit: UnitId, _: &mut Turn) {
        match self.state {
            Chase if self.chase_target == Some(unit) => self.state = Idle,
            Attack if self.attack_target == Some(unit) => self.state = Idle,
            _ => {}
        }
    }

    fn state(&self) -> StateName {
        self.state
    }
}

/// The states of a soldier whose quarry has just come into range.
fn after_catching_up<B: Brain>() -> [StateName; 3] {
    let mut scene = Scene::<B>::soldier();
    let target = scene.opponent(east(10.0));
    assert_eq!(scene.thoughts(), [Chase, Chase]);
    scene.world.teleport(target, east(5.0));
    scene.thoughts()
}

#[test]
fn chase_to_attack_never_sets_the_attack_target() {
    assert_eq!(after_catching_up::<TargetNotSet>(), [Attack, Idle, Attack]);
    assert_eq!(after_catching_up::<SwitchCase>(), [Attack; 3]);
    assert_eq!(after_catching_up::<Derived>(), [Attack; 3]);
}

/// Where a soldier is walking, some way into a second chase.
fn second_chase<B: Brain>() -> Option<Point> {
    let mut scene = Scene::<B>::soldier();
    let target = scene.opponent(east(10.0));
    assert_eq!(scene.thoughts(), [Chase, Chase]);
    scene.world.teleport(target, east(5.0));
    assert_eq!(scene.think(), Attack);
    scene.world.teleport(target, east(-20.0));
    assert_eq!(scene.thoughts(), [Chase; 100]);
    scene.me().destination
}

#[test]
fn the_chasing_flag_is_never_cleared_so_a_unit_chases_once() {
    assert_eq!(second_chase::<ChasingNotCleared>(), None);
    assert_eq!(second_chase::<SwitchCase>(), Some(east(-20.0)));
    assert_eq!(second_chase::<Derived>(), Some(east(-20.0)));
}

/// The hearts left a minute after a marching enemy has turned aside and won a fight.
fn hearts_after_a_diversion<B: Brain>() -> u32 {
    let mut scene = Scene::<B>::enemy();
    assert_eq!(scene.thoughts(), [Move, Move]);
    let soldier = scene.opponent(east(10.0));
    assert_eq!(scene.thoughts(), [Idle, Chase, Chase]);
    scene.world.kill(soldier);
    scene.play(3000);
    scene.world.outcome().hearts
}

#[test]
fn the_moving_flag_is_never_cleared_so_a_diverted_enemy_never_marches_on() {
    assert_eq!(hearts_after_a_diversion::<MovingNotCleared>(), 3);
    assert_eq!(hearts_after_a_diversion::<SwitchCase>(), 2);
    assert_eq!(hearts_after_a_diversion::<Derived>(), 2);
}

#[test]
fn each_bug_alone_changes_a_real_battle_and_nothing_else_does() {
    let agrees = |book: Style| {
        (0..10).all(|seed| play(&[Style::of::<Derived>(), book], seed, DEFAULT_TICKS).is_ok())
    };
    assert!(agrees(Style::of::<Mended>()));
    assert!(!agrees(Style::of::<TargetNotSet>()));
    assert!(!agrees(Style::of::<ChasingNotCleared>()));
    assert!(!agrees(Style::of::<MovingNotCleared>()));
}

#[test]
fn the_derive_refuses_them() {
    trybuild::TestCases::new().compile_fail("tests/compile_fail/*.rs");
}
