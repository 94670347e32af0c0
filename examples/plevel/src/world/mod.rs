//! The rules of the game, which are the same whichever style the AI is in.

mod army;
mod camps;
mod catalog;
mod point;
mod stages;
mod turn;
mod unit;

pub use camps::TooFewPoints;
pub use catalog::{Enemy, Kind, Side, Soldier, Weapon};
pub use point::Point;
pub(crate) use stages::SPAWN_POINTS;
pub use turn::{BASE_REACH, GOAL_REACH, SPOT_REACH, Turn};
pub use unit::{Unit, UnitId};

use crate::{Brain, StateName};
use army::Army;
use camps::{Camps, Policy};
use fastrand::Rng;
use stages::Stages;
use std::time::Duration;

/// The game time that one tick covers.
pub const TICK: Duration = Duration::from_millis(20);
/// Where the base is.
pub const BASE: Point = Point::new(-14.84, -2.5);

pub(crate) const HEARTS: u32 = 3;

/// How a battle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Ticks played.
    pub ticks: u64,
    /// Hearts that the base has left, out of three.
    pub hearts: u32,
    /// From 1 to 10, or 0 in a sandbox.
    pub stage: usize,
    /// Soldiers whose corpses have been removed.
    pub soldiers_killed: u32,
    /// Enemies whose corpses have been removed.
    pub enemies_killed: u32,
}

/// One battle, with every unit's AI in the style `B`. The same seed gives the same battle.
#[derive(Clone, Debug)]
pub struct World<B> {
    soldiers: Army<B>,
    enemies: Army<B>,
    camps: Camps,
    policy: Option<Policy>,
    stages: Option<Stages>,
    hearts: u32,
    ticks: u64,
    spawned: u32,
    rng: Rng,
}

impl<B: Brain> World<B> {
    /// A battle that plays itself: a seeded policy orders the training.
    pub fn new(seed: u64) -> Self {
        let mut world = Self::with_player(seed);
        world.policy = Some(Policy::new(world.rng.fork()));
        world
    }

    /// A battle whose only soldiers are those ordered with [`train`](Self::train).
    pub fn with_player(seed: u64) -> Self {
        Self { stages: Some(Stages::new()), ..Self::sandbox(seed) }
    }

    /// An empty field with no stages and no policy, on which to [`spawn`](Self::spawn) a scene.
    pub fn sandbox(seed: u64) -> Self {
        Self {
            soldiers: Army::new(),
            enemies: Army::new(),
            camps: Camps::new(),
            policy: None,
            stages: None,
            hearts: HEARTS,
            ticks: 0,
            spawned: 0,
            rng: Rng::with_seed(seed),
        }
    }

    /// Plays one tick, unless the game is over.
    pub fn tick(&mut self) {
        self.tick_observed(|_, _| {});
    }

    /// [`tick`](Self::tick), handing `observe` the report of each call to a unit's AI.
    pub fn tick_observed(&mut self, mut observe: impl FnMut(UnitId, B::Report)) {
        if !self.is_over() {
            self.begin_tick();
            self.run_ai(&mut observe);
            self.remove_corpses(&mut observe);
        }
    }

    /// The first phase of a tick: camps, stage, movement and timers.
    pub fn begin_tick(&mut self) {
        self.ticks += 1;
        if let Some(policy) = &mut self.policy {
            policy.advance(TICK, self.soldiers.roster.units.len(), &mut self.camps);
        }
        for (rank, weapon) in self.camps.advance(TICK).into_iter().flatten() {
            self.spawn(rank, weapon, rank.camp());
        }
        let field_is_clear = self.enemies.roster.units.is_empty();
        let due = self.stages.as_mut().and_then(|stages| stages.advance(TICK, field_is_clear));
        if let Some((breed, weapon)) = due {
            let position = pick(SPAWN_POINTS, &mut self.rng);
            self.spawn(breed, weapon, position);
        }
        for army in [&mut self.soldiers, &mut self.enemies] {
            army.roster.units.iter_mut().for_each(|unit| unit.advance(TICK));
        }
    }

    /// The second phase of a tick: the AI of each living soldier, then of each living enemy.
    #[inline]
    pub fn run_ai(&mut self, mut observe: impl FnMut(UnitId, B::Report)) {
        for side in [Side::Soldiers, Side::Enemies] {
            self.each_turn(side, |brain, turn| {
                if turn.me.is_alive() {
                    observe(turn.me.id, brain.think(TICK, turn));
                }
            });
        }
    }

    /// The last phase of a tick: old corpses go, and each of their opponents is told.
    pub fn remove_corpses(&mut self, mut observe: impl FnMut(UnitId, B::Report)) {
        for (side, told) in [(Side::Soldiers, Side::Enemies), (Side::Enemies, Side::Soldiers)] {
            while let Some(corpse) = self.army_mut(side).remove_corpse() {
                self.each_turn(told, |brain, turn| {
                    observe(turn.me.id, brain.opponent_removed(corpse, turn));
                });
            }
        }
    }

    /// Pays for a soldier, who joins the queue at the camp of that rank.
    pub fn train(&mut self, rank: Soldier, weapon: Weapon) -> Result<(), TooFewPoints> {
        self.camps.order(rank, weapon)
    }

    /// Puts a unit on the field at once, for nothing.
    pub fn spawn(&mut self, kind: impl Into<Kind>, weapon: Weapon, position: Point) -> UnitId {
        let (id, kind) = (UnitId(self.spawned), kind.into());
        self.spawned += 1;
        self.army_mut(kind.side()).enlist(Unit::new(id, kind, weapon, position));
        id
    }

    /// Moves a unit at once, if it is on the field.
    pub fn teleport(&mut self, id: UnitId, position: Point) {
        if let Some(unit) = self.unit_mut(id) {
            unit.position = position;
        }
    }

    /// Turns a unit into a corpse, if it is on the field.
    pub fn kill(&mut self, id: UnitId) {
        if let Some(unit) = self.unit_mut(id) {
            unit.hurt(unit.hit_points);
        }
    }

    /// Every unit on the field and its state: soldiers, then enemies, each in order of arrival.
    pub fn units(&self) -> impl Iterator<Item = (&Unit, StateName)> {
        self.soldiers.members().chain(self.enemies.members())
    }

    /// The AI of a unit, if it is on the field.
    pub fn brain(&self, id: UnitId) -> Option<&B> {
        self.soldiers.brain(id).or(self.enemies.brain(id))
    }

    /// The points in hand for training.
    pub fn points(&self) -> u32 {
        self.camps.points
    }

    /// How many soldiers of this rank are paid for and not yet on the field.
    pub fn in_training(&self, rank: Soldier) -> usize {
        self.camps.in_training(rank)
    }

    /// Whether the base has lost its last heart.
    pub fn is_over(&self) -> bool {
        self.hearts == 0
    }

    /// How the battle stands now.
    pub fn outcome(&self) -> Outcome {
        Outcome {
            ticks: self.ticks,
            hearts: self.hearts,
            stage: self.stages.as_ref().map_or(0, |stages| stages.number),
            soldiers_killed: self.soldiers.killed,
            enemies_killed: self.enemies.killed,
        }
    }

    fn army_mut(&mut self, side: Side) -> &mut Army<B> {
        match side {
            Side::Soldiers => &mut self.soldiers,
            Side::Enemies => &mut self.enemies,
        }
    }

    fn unit_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.soldiers.roster.get_mut(id).or(self.enemies.roster.get_mut(id))
    }

    #[inline]
    fn each_turn(&mut self, side: Side, mut act: impl FnMut(&mut B, &mut Turn)) {
        let (army, opponents) = match side {
            Side::Soldiers => (&mut self.soldiers, &mut self.enemies.roster),
            Side::Enemies => (&mut self.enemies, &mut self.soldiers.roster),
        };
        for (me, brain) in army.roster.units.iter_mut().zip(&mut army.brains) {
            act(brain, &mut Turn { me, opponents, hearts: &mut self.hearts, rng: &mut self.rng });
        }
    }
}

/// Draws a `u8`, since a `usize` would make the battle depend on the platform.
fn pick<T: Copy>(options: [T; 3], rng: &mut Rng) -> T {
    options[usize::from(rng.u8(..3))]
}
