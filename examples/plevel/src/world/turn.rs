//! What a unit can sense and do. Every style is written against this and nothing else.

use super::army::Roster;
use super::{BASE, Point, Side, Unit, UnitId};
use fastrand::Rng;
use std::time::Duration;

/// How near a chasing unit must come to its goal, in metres.
pub const GOAL_REACH: f32 = 0.2;
/// How near a marching enemy must come to the base, in metres.
pub const BASE_REACH: f32 = 1.5;
/// How near a guard must come to its spot, in metres.
pub const SPOT_REACH: f32 = 0.5;

const STROLL: f32 = 3.0;

/// One unit's view of the world, lent to its AI for one call.
pub struct Turn<'world> {
    pub(super) me: &'world mut Unit,
    pub(super) opponents: &'world mut Roster,
    pub(super) hearts: &'world mut u32,
    pub(super) rng: &'world mut Rng,
}

impl Turn<'_> {
    /// Whether this unit has a base to attack.
    #[inline]
    pub fn is_enemy(&self) -> bool {
        self.me.kind.side() == Side::Enemies
    }

    /// Whether any opponent is on the field. Corpses count.
    #[inline]
    pub fn sees_opponents(&self) -> bool {
        !self.opponents.units.is_empty()
    }

    /// The nearest living opponent, and the first of them on a tie.
    #[inline]
    pub fn nearest_living(&self) -> Option<UnitId> {
        let living = self.opponents.units.iter().filter(|unit| unit.is_alive());
        let distances = living.map(|unit| (self.me.position.distance(unit.position), unit.id));
        distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }

    /// Whether `target` is dead or removed.
    #[inline]
    pub fn has_lost(&self, target: UnitId) -> bool {
        !self.opponents.get(target).is_some_and(Unit::is_alive)
    }

    /// Whether this unit's weapon reaches `target`.
    #[inline]
    pub fn in_range(&self, target: UnitId) -> bool {
        let range = self.me.weapon.range();
        self.opponents.get(target).is_some_and(|unit| self.is_within(range, unit.position))
    }

    /// Whether this unit is no further than `reach` from `place`.
    #[inline]
    pub fn is_within(&self, reach: f32, place: Point) -> bool {
        self.me.position.distance(place) <= reach
    }

    /// Stands still.
    #[inline]
    pub fn stop(&mut self) {
        self.me.destination = None;
    }

    /// Sets off for where `target` is now, and returns that place. A removed target is nowhere, so
    /// the unit then stays where it is.
    #[inline]
    pub fn walk_towards(&mut self, target: UnitId) -> Point {
        let goal = self.opponents.get(target).map_or(self.me.position, |unit| unit.position);
        *self.me.destination.insert(goal)
    }

    /// Sets off for the base.
    #[inline]
    pub fn walk_to_base(&mut self) {
        self.me.destination = Some(BASE);
    }

    /// Sets off for a random spot up to 3 m away on each axis, and returns it.
    #[inline]
    pub fn stroll(&mut self) -> Point {
        let Point { x, y } = self.me.position;
        let mut offset = || (self.rng.f32() * 2.0 - 1.0) * STROLL;
        *self.me.destination.insert(Point::new(x + offset(), y + offset()))
    }

    /// Counts down the cooldown, and at zero fires at `target` and resets it.
    #[inline]
    pub fn fire_when_ready(&mut self, target: UnitId, dt: Duration) {
        self.me.cooldown = self.me.cooldown.saturating_sub(dt);
        if !self.me.cooldown.is_zero() {
            return;
        }
        if let Some(victim) = self.opponents.get_mut(target) {
            self.me.fire_at(victim, self.rng);
        }
    }

    /// Takes a heart from the base if this unit is alive, and dies.
    #[inline]
    pub fn storm_base(&mut self) {
        if self.me.is_alive() {
            *self.hearts = self.hearts.saturating_sub(1);
        }
        self.me.hurt(self.me.hit_points);
    }
}
