//! The waves of enemies.

use super::{Enemy, Point, Weapon};
use std::time::Duration;

pub(crate) const SPAWN_POINTS: [Point; 3] =
    [Point::new(18.45, -6.23), Point::new(12.01, -11.83), Point::new(6.55, -16.52)];

const SPAWN_PERIOD: Duration = Duration::from_secs(3);
const LAST_STAGE: usize = 10;
const SQUAD: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Stages {
    /// From 1. The last stage repeats under the same number.
    pub number: usize,
    sent: usize,
    since_spawn: Duration,
}

impl Stages {
    pub fn new() -> Self {
        Self { number: 1, sent: 0, since_spawn: Duration::ZERO }
    }

    /// Returns the enemy to spawn now, if one is due.
    pub fn advance(&mut self, dt: Duration, field_is_clear: bool) -> Option<(Enemy, Weapon)> {
        let Some(next) = self.next_enemy() else {
            if field_is_clear {
                *self = Self { number: (self.number + 1).min(LAST_STAGE), ..Self::new() };
            }
            return None;
        };
        self.since_spawn += dt;
        if self.since_spawn < SPAWN_PERIOD {
            return None;
        }
        self.since_spawn -= SPAWN_PERIOD;
        self.sent += 1;
        Some(next)
    }

    fn next_enemy(&self) -> Option<(Enemy, Weapon)> {
        if self.number == LAST_STAGE {
            return Enemy::ALL.get(self.sent / SQUAD).map(|&breed| (breed, Weapon::Rocket));
        }
        let (stage, weapons) = (self.number - 1, Weapon::ALL.len());
        (self.sent < SQUAD).then(|| (Enemy::ALL[stage / weapons], Weapon::ALL[stage % weapons]))
    }
}
