//! A sandbox with one unit of interest, played a phase at a time.

// Each test file uses its own share of this.
#![allow(dead_code)]

use plevel::{Brain, Enemy, Point, Side, Soldier, StateName, Unit, UnitId, Weapon, World};

/// The ticks for which a corpse lies on the field.
pub const CORPSE_TICKS: u32 = 75;

/// The point this many metres east of the centre.
pub const fn east(x: f32) -> Point {
    Point::new(x, 0.0)
}

pub struct Scene<B> {
    pub world: World<B>,
    pub hero: UnitId,
}

impl<B: Brain> Scene<B> {
    /// A Captain at the centre, with a rifle: 4 damage within 7 m.
    pub fn soldier() -> Self {
        let mut world = World::sandbox(1);
        let hero = world.spawn(Soldier::Captain, Weapon::Rifle, east(0.0));
        Self { world, hero }
    }

    /// An Ogre at the centre, with a rifle.
    pub fn enemy() -> Self {
        let mut world = World::sandbox(1);
        let hero = world.spawn(Enemy::Ogre, Weapon::Rifle, east(0.0));
        Self { world, hero }
    }

    /// Adds an opponent with 20 hit points and a gun, which reaches only 4 m.
    pub fn opponent(&mut self, position: Point) -> UnitId {
        match self.me().kind.side() {
            Side::Soldiers => self.world.spawn(Enemy::Ogre, Weapon::Gun, position),
            Side::Enemies => self.world.spawn(Soldier::Sergeant, Weapon::Gun, position),
        }
    }

    /// Runs only the AI, so that nobody moves, and returns the hero's state.
    pub fn think(&mut self) -> StateName {
        self.world.run_ai(|_, _| {});
        self.state()
    }

    /// Runs only the AI, `N` times.
    pub fn thoughts<const N: usize>(&mut self) -> [StateName; N] {
        [(); N].map(|()| self.think())
    }

    /// Kills a unit and waits, with no AI running, until its corpse is removed.
    pub fn remove(&mut self, unit: UnitId) {
        self.world.kill(unit);
        (0..CORPSE_TICKS).for_each(|_| self.world.begin_tick());
        self.world.remove_corpses(|_, _| {});
        assert!(self.world.units().all(|(other, _)| other.id != unit));
    }

    /// Plays whole ticks.
    pub fn play(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.world.tick());
    }

    pub fn put_me(&mut self, position: Point) {
        self.world.teleport(self.hero, position);
    }

    pub fn me(&self) -> Unit {
        self.unit(self.hero)
    }

    pub fn state(&self) -> StateName {
        self.find(self.hero).1
    }

    pub fn unit(&self, id: UnitId) -> Unit {
        *self.find(id).0
    }

    fn find(&self, id: UnitId) -> (&Unit, StateName) {
        self.world.units().find(|(unit, _)| unit.id == id).expect("the unit is on the field")
    }
}
