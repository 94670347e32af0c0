//! The body of a unit: everything about it but its AI.

use super::{Kind, Point, Weapon};
use fastrand::Rng;
use std::fmt;
use std::time::Duration;

const COOLDOWN: Duration = Duration::from_secs(1);
const CORPSE_TIME: Duration = Duration::from_millis(1500);
const CRITICAL_FACTOR: u32 = 5;

/// Names one unit for a whole battle, and is never reused.
///
/// It has no `Default`, so an AI cannot make up a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId(pub(super) u32);

impl UnitId {
    /// How many units, of either side, appeared before this one.
    #[inline]
    pub fn number(self) -> u32 {
        self.0
    }
}

impl fmt::Display for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// A soldier or an enemy, alive or dead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    /// Who it is.
    pub id: UnitId,
    /// What it is.
    pub kind: Kind,
    /// What it fires.
    pub weapon: Weapon,
    /// Where it is.
    pub position: Point,
    /// Where it is walking. It goes on walking, whatever its state, until it arrives or is stopped.
    pub destination: Option<Point>,
    /// Zero for a corpse.
    pub hit_points: u32,
    /// The time that it must still spend attacking before its next shot.
    pub cooldown: Duration,
    /// The chance, from 0 to 1, that its next shot is a critical hit.
    pub critical_rate: f32,
    dead_for: Duration,
}

impl Unit {
    pub(super) fn new(id: UnitId, kind: Kind, weapon: Weapon, position: Point) -> Self {
        Self {
            id,
            kind,
            weapon,
            position,
            destination: None,
            hit_points: kind.full_hit_points(),
            cooldown: COOLDOWN,
            critical_rate: kind.critical_rate(),
            dead_for: Duration::ZERO,
        }
    }

    /// Whether it has any hit points left.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.hit_points > 0
    }

    pub(super) fn is_due_for_removal(&self) -> bool {
        self.dead_for >= CORPSE_TIME
    }

    pub(super) fn advance(&mut self, dt: Duration) {
        if !self.is_alive() {
            self.dead_for += dt;
        } else if let Some(goal) = self.destination {
            self.position = self.position.towards(goal, self.kind.speed() * dt.as_secs_f32());
            self.destination = (self.position != goal).then_some(goal);
        }
    }

    pub(super) fn hurt(&mut self, damage: u32) {
        self.hit_points = self.hit_points.saturating_sub(damage);
        if !self.is_alive() {
            self.destination = None;
        }
    }

    pub(super) fn fire_at(&mut self, victim: &mut Self, rng: &mut Rng) {
        let mut damage = self.weapon.damage();
        if rng.f32() < self.critical_rate {
            damage += CRITICAL_FACTOR * self.kind.full_hit_points();
            self.critical_rate /= 2.0;
        }
        victim.hurt(damage);
        self.cooldown = COOLDOWN;
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.id)
    }
}
