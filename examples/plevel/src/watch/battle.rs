//! The battle being watched, and all that the player can do to it. No terminal is involved.

use crate::styles::derived::{Ai, Derived};
use crate::{Soldier, TICK, TooFewPoints, Unit, UnitId, Weapon, World};
use fsm_core::{Machine, Step};
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

/// Game time for each unit of real time.
const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;
/// After a stall, as when the process was stopped, the battle does not race to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// Transitions kept for each unit.
pub const LOG_LENGTH: usize = 16;
/// The most ticks that one skip plays: a minute.
const LONGEST_SKIP: u32 = 3000;

/// Who orders the training.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Trainer {
    /// The computer trains soldiers, and you may add more
    #[default]
    Computer,
    /// You alone train them
    Player,
}

/// A transition, and the tick in which it was made.
pub struct Entry {
    pub tick: u64,
    pub step: Step<Ai>,
}

/// The player's last order for training, and what came of it.
pub struct Order {
    pub rank: Soldier,
    pub weapon: Weapon,
    pub result: Result<(), TooFewPoints>,
}

pub struct Battle {
    pub world: World<Derived>,
    pub paused: bool,
    /// What the next soldier is trained with.
    pub weapon: Weapon,
    pub last_order: Option<Order>,
    seed: u64,
    trainer: Trainer,
    speed: usize,
    /// Game time that has passed and is too short for a tick.
    unplayed: Duration,
    chosen: Option<UnitId>,
    /// Newest first, and only for units on the field.
    logs: BTreeMap<UnitId, VecDeque<Entry>>,
}

impl Battle {
    pub fn new(seed: u64, trainer: Trainer) -> Self {
        Self {
            world: match trainer {
                Trainer::Computer => World::new(seed),
                Trainer::Player => World::with_player(seed),
            },
            paused: false,
            weapon: Weapon::Gun,
            last_order: None,
            seed,
            trainer,
            speed: NORMAL_SPEED,
            unplayed: Duration::ZERO,
            chosen: None,
            logs: BTreeMap::new(),
        }
    }

    pub fn restart(&mut self) {
        *self = Self { speed: self.speed, ..Self::new(self.seed, self.trainer) };
    }

    /// Plays the ticks that fit in this much real time.
    pub fn advance(&mut self, real_time: Duration) {
        if self.paused {
            return;
        }
        self.unplayed += real_time.min(LONGEST_FRAME).mul_f64(self.speed());
        while let Some(rest) = self.unplayed.checked_sub(TICK) {
            self.unplayed = rest;
            self.tick();
        }
    }

    /// Pauses, and plays one tick.
    pub fn step(&mut self) {
        self.paused = true;
        self.tick();
    }

    /// Pauses, and plays until the chosen unit makes a transition or dies, or another is chosen.
    pub fn skip(&mut self) {
        let latest = |battle: &Self| {
            let unit = battle.chosen().map(|(unit, _)| (unit.id, unit.is_alive()));
            (unit, battle.log().next().map(|entry| entry.tick))
        };
        let before = latest(self);
        for _ in 0..LONGEST_SKIP {
            self.step();
            if latest(self) != before {
                break;
            }
        }
    }

    fn tick(&mut self) {
        let tick = self.world.outcome().ticks + 1;
        self.world.tick_observed(|unit, step| {
            if let Some(step) = step.filter(Step::transitioned) {
                let log = self.logs.entry(unit).or_default();
                log.push_front(Entry { tick, step });
                log.truncate(LOG_LENGTH);
            }
        });
        self.logs.retain(|&unit, _| self.world.brain(unit).is_some());
        if self.chosen().is_none() {
            let living = self.world.units().find(|(unit, _)| unit.is_alive());
            self.chosen = living.map(|(unit, _)| unit.id);
        }
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, notches: isize) {
        self.speed = self.speed.saturating_add_signed(notches).min(SPEEDS.len() - 1);
    }

    /// Moves the choice along the list of units, and round its ends.
    pub fn choose(&mut self, places: isize) {
        let units: Vec<_> = self.world.units().map(|(unit, _)| unit.id).collect();
        let place = self.chosen_place().map_or(0, |place| place.cast_signed() + places);
        let place = place.checked_rem_euclid(units.len().cast_signed());
        self.chosen = place.map(|place| units[place.cast_unsigned()]);
    }

    pub fn chosen_place(&self) -> Option<usize> {
        self.world.units().position(|(unit, _)| Some(unit.id) == self.chosen)
    }

    pub fn chosen(&self) -> Option<(&Unit, &Machine<Ai>)> {
        let id = self.chosen?;
        Some((self.unit(id)?, &self.world.brain(id)?.0))
    }

    /// The chosen unit's transitions, newest first.
    pub fn log(&self) -> impl Iterator<Item = &Entry> {
        self.chosen.and_then(|id| self.logs.get(&id)).into_iter().flatten()
    }

    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.world.units().map(|(unit, _)| unit).find(|unit| unit.id == id)
    }

    /// Whom a unit is chasing or attacking.
    pub fn target_of(&self, id: UnitId) -> Option<&Unit> {
        match *self.world.brain(id)?.0.state() {
            Ai::Chase { target, .. } | Ai::Attack { target } => self.unit(target),
            Ai::Idle | Ai::Move { .. } | Ai::Guard { .. } => None,
        }
    }

    pub fn next_weapon(&mut self) {
        self.weapon = Weapon::ALL[(self.weapon as usize + 1) % Weapon::ALL.len()];
    }

    pub fn train(&mut self, rank: Soldier) {
        if !self.world.is_over() {
            let result = self.world.train(rank, self.weapon);
            self.last_order = Some(Order { rank, weapon: self.weapon, result });
        }
    }
}
