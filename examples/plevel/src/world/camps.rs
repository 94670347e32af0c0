//! Points, training, and the policy that stands in for a player.

use super::{Soldier, Weapon};
use fastrand::Rng;
use std::collections::VecDeque;
use std::time::Duration;
use std::{error, fmt};

/// The policy orders nothing while this many soldiers are on the field. A larger army never loses.
const GARRISON: usize = 5;
const POINTS_CAP: u32 = 100;
const INCOME: u32 = 10;
const INCOME_PERIOD: Duration = Duration::from_secs(3);

/// An order for training that the player cannot pay for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooFewPoints {
    /// The cost of the soldier and the weapon.
    pub cost: u32,
    /// The points in hand.
    pub points: u32,
}

impl fmt::Display for TooFewPoints {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "training costs {} points, and only {} are left", self.cost, self.points)
    }
}

impl error::Error for TooFewPoints {}

#[derive(Clone, Debug)]
pub(super) struct Camps {
    pub points: u32,
    since_income: Duration,
    /// In the order of `Soldier::ALL`.
    camps: [Camp; 3],
}

/// Trains one soldier at a time.
#[derive(Clone, Debug, Default)]
struct Camp {
    orders: VecDeque<Weapon>,
    progress: Duration,
}

impl Camps {
    pub fn new() -> Self {
        Self { points: POINTS_CAP, since_income: Duration::ZERO, camps: Default::default() }
    }

    pub fn order(&mut self, rank: Soldier, weapon: Weapon) -> Result<(), TooFewPoints> {
        let (cost, points) = (rank.cost() + weapon.cost(), self.points);
        self.points = points.checked_sub(cost).ok_or(TooFewPoints { cost, points })?;
        self.camps[rank as usize].orders.push_back(weapon);
        Ok(())
    }

    pub fn in_training(&self, rank: Soldier) -> usize {
        self.camps[rank as usize].orders.len()
    }

    /// Returns the soldier, if any, that each camp has finished.
    pub fn advance(&mut self, dt: Duration) -> [Option<(Soldier, Weapon)>; 3] {
        self.since_income += dt;
        if self.since_income >= INCOME_PERIOD {
            self.since_income -= INCOME_PERIOD;
            self.points = (self.points + INCOME).min(POINTS_CAP);
        }
        Soldier::ALL.map(|rank| Some((rank, self.camps[rank as usize].train(rank, dt)?)))
    }
}

impl Camp {
    fn train(&mut self, rank: Soldier, dt: Duration) -> Option<Weapon> {
        self.orders.front()?;
        self.progress += dt;
        if self.progress < rank.training_time() {
            return None;
        }
        self.progress = Duration::ZERO;
        self.orders.pop_front()
    }
}

/// Orders a random squad, then looks away for a while: long enough, at times, to lose a heart.
#[derive(Clone, Debug)]
pub(super) struct Policy {
    rng: Rng,
    wait: Duration,
}

impl Policy {
    pub fn new(rng: Rng) -> Self {
        Self { rng, wait: Duration::ZERO }
    }

    pub fn advance(&mut self, dt: Duration, soldiers: usize, camps: &mut Camps) {
        self.wait = self.wait.saturating_sub(dt);
        if !self.wait.is_zero() || soldiers >= GARRISON {
            return;
        }
        for _ in 0..self.rng.u8(1..=4) {
            let rank = super::pick(Soldier::ALL, &mut self.rng);
            let weapon = super::pick(Weapon::ALL, &mut self.rng);
            if camps.order(rank, weapon).is_err() {
                break;
            }
        }
        self.wait = Duration::from_secs(self.rng.u64(5..=35));
    }
}
