//! The kinds of unit and weapon, and their figures.

use super::Point;
use std::fmt;
use std::time::Duration;

/// The two armies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// They hold the base.
    Soldiers,
    /// They march on it.
    Enemies,
}

/// A rank of soldier. Each has its own camp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soldier {
    /// The weakest and cheapest.
    Rookie,
    /// The middle rank.
    Sergeant,
    /// The strongest and dearest.
    Captain,
}

impl Soldier {
    /// Every rank, weakest first.
    pub const ALL: [Self; 3] = [Self::Rookie, Self::Sergeant, Self::Captain];

    /// The points that training costs, without the weapon.
    pub fn cost(self) -> u32 {
        match self {
            Self::Rookie => 5,
            Self::Sergeant => 7,
            Self::Captain => 10,
        }
    }

    /// How long training takes.
    pub fn training_time(self) -> Duration {
        Duration::from_secs(match self {
            Self::Rookie => 3,
            Self::Sergeant => 4,
            Self::Captain => 5,
        })
    }

    /// Where a soldier of this rank appears.
    pub fn camp(self) -> Point {
        match self {
            Self::Rookie => Point::new(2.44, 10.67),
            Self::Sergeant => Point::new(-24.22, -2.68),
            Self::Captain => Point::new(-12.01, 4.02),
        }
    }
}

/// A breed of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enemy {
    /// Sent in stages 1 to 3.
    Elf,
    /// Sent in stages 4 to 6.
    Troll,
    /// Sent in stages 7 to 9.
    Ogre,
}

impl Enemy {
    /// Every breed, weakest first.
    pub const ALL: [Self; 3] = [Self::Elf, Self::Troll, Self::Ogre];
}

/// What a unit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A defender.
    Soldier(Soldier),
    /// An attacker.
    Enemy(Enemy),
}

impl Kind {
    /// The army that it fights for.
    #[inline]
    pub fn side(self) -> Side {
        match self {
            Self::Soldier(_) => Side::Soldiers,
            Self::Enemy(_) => Side::Enemies,
        }
    }

    /// Its hit points when unhurt.
    pub fn full_hit_points(self) -> u32 {
        match self {
            Self::Soldier(Soldier::Rookie) => 10,
            Self::Soldier(Soldier::Sergeant) => 20,
            Self::Soldier(Soldier::Captain) => 30,
            Self::Enemy(Enemy::Elf) => 5,
            Self::Enemy(Enemy::Troll) => 15,
            Self::Enemy(Enemy::Ogre) => 20,
        }
    }

    /// Metres a second.
    pub fn speed(self) -> f32 {
        match self {
            Self::Soldier(Soldier::Rookie) => 3.0,
            Self::Soldier(Soldier::Sergeant) => 3.2,
            Self::Soldier(Soldier::Captain) => 3.4,
            Self::Enemy(Enemy::Elf) => 3.0,
            Self::Enemy(Enemy::Troll) => 3.1,
            Self::Enemy(Enemy::Ogre) => 3.3,
        }
    }

    /// The chance, from 0 to 1, that its first shot is a critical hit.
    pub fn critical_rate(self) -> f32 {
        match self {
            Self::Soldier(_) => 0.0,
            Self::Enemy(Enemy::Elf) => 0.1,
            Self::Enemy(Enemy::Troll) => 0.2,
            Self::Enemy(Enemy::Ogre) => 0.4,
        }
    }
}

impl From<Soldier> for Kind {
    fn from(rank: Soldier) -> Self {
        Self::Soldier(rank)
    }
}

impl From<Enemy> for Kind {
    fn from(breed: Enemy) -> Self {
        Self::Enemy(breed)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Soldier(rank) => fmt::Debug::fmt(rank, f),
            Self::Enemy(breed) => fmt::Debug::fmt(breed, f),
        }
    }
}

/// What a unit fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    /// The weakest and cheapest.
    Gun,
    /// The middle weapon.
    Rifle,
    /// The strongest and dearest.
    Rocket,
}

impl Weapon {
    /// Every weapon, weakest first.
    pub const ALL: [Self; 3] = [Self::Gun, Self::Rifle, Self::Rocket];

    /// The hit points that an ordinary shot takes.
    pub fn damage(self) -> u32 {
        match self {
            Self::Gun => 2,
            Self::Rifle => 4,
            Self::Rocket => 8,
        }
    }

    /// How far it reaches, in metres.
    #[inline]
    pub fn range(self) -> f32 {
        match self {
            Self::Gun => 4.0,
            Self::Rifle => 7.0,
            Self::Rocket => 10.0,
        }
    }

    /// The points that it adds to the cost of training.
    pub fn cost(self) -> u32 {
        match self {
            Self::Gun => 5,
            Self::Rifle => 7,
            Self::Rocket => 10,
        }
    }
}
