//! Plays one battle in several styles at once, checks that they agree, and measures each.

mod divergence;
mod meter;
mod timing;

pub use divergence::Divergence;

use crate::styles::{Boxed, Derived, Dispatched, SwitchCase};
use crate::{Brain, Outcome, StateName, World};
use divergence::Sighting;
use fnv::FnvHasher;
use meter::Metered;
use std::collections::BTreeSet;
use std::hash::Hasher;
use std::time::Duration;

/// The seed of the default battle.
pub const DEFAULT_SEED: u64 = 1;
/// The longest that the default battle runs: five minutes of game time.
pub const DEFAULT_TICKS: u64 = 15_000;

/// A [`Brain`] type as a value, so that styles can be listed.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    start: fn(u64) -> Box<dyn Battle>,
    ai_time: fn(u64, u64) -> Duration,
}

impl Style {
    /// The four styles of this crate.
    pub const ALL: [Self; 4] = [
        Self::of::<SwitchCase>(),
        Self::of::<Boxed>(),
        Self::of::<Dispatched>(),
        Self::of::<Derived>(),
    ];

    /// The style of `B`.
    pub const fn of<B: Brain>() -> Self {
        Self { start: |seed| Box::new(Recorded::<B>::new(seed)), ai_time: timing::ai_time::<B> }
    }

    /// Measures the time that this style spends in the AI phase of a battle. `ticks` is the length
    /// of the battle as played, from its [`Outcome`].
    pub fn ai_time(self, seed: u64, ticks: u64) -> Duration {
        (self.ai_time)(seed, ticks)
    }
}

/// What one style did in a battle.
#[derive(Clone, Debug)]
pub struct Record {
    /// The name of the style.
    pub style: &'static str,
    /// How the battle ended.
    pub outcome: Outcome,
    /// FNV-1a over every unit's id, state, position and hit points after every tick.
    pub hash: u64,
    /// The states that some unit was in after some tick.
    pub visited: BTreeSet<StateName>,
    /// How many times a living unit's AI ran.
    pub unit_ticks: u64,
    /// Changes of state.
    pub transitions: u64,
    /// Allocations made during calls to the AI. They are counted only in a program whose global
    /// allocator is [`stats_alloc::INSTRUMENTED_SYSTEM`], and then on all of its threads.
    pub allocations: usize,
    /// The most memory that one unit's AI occupied, heap included.
    pub bytes_per_unit: usize,
}

/// Plays the battle of `seed` in every style, for `ticks` or until the base falls, and returns a
/// record for each. Stops at the first tick after which a style differs from the first.
pub fn play(styles: &[Style], seed: u64, ticks: u64) -> Result<Vec<Record>, Box<Divergence>> {
    let mut battles: Vec<_> = styles.iter().map(|style| (style.start)(seed)).collect();
    for tick in 1..=ticks {
        battles.iter_mut().for_each(|battle| battle.tick());
        let differ = |other| Divergence::find(tick, [battles[0].field(), Battle::field(other)]);
        if let Some(divergence) = battles.iter().skip(1).map(Box::as_ref).find_map(differ) {
            return Err(Box::new(divergence));
        }
        if battles.iter().all(|battle| battle.record().outcome.hearts == 0) {
            break;
        }
    }
    Ok(battles.iter().map(|battle| battle.record().clone()).collect())
}

/// A battle in any style.
trait Battle {
    fn tick(&mut self);
    /// The name of the style, and what is on its field.
    fn field(&self) -> (&'static str, &[Sighting]);
    fn record(&self) -> &Record;
}

struct Recorded<B> {
    world: World<Metered<B>>,
    field: Vec<Sighting>,
    record: Record,
}

impl<B: Brain> Recorded<B> {
    fn new(seed: u64) -> Self {
        let world = World::new(seed);
        let record = Record {
            style: B::STYLE,
            outcome: world.outcome(),
            hash: FnvHasher::default().finish(),
            visited: BTreeSet::new(),
            unit_ticks: 0,
            transitions: 0,
            allocations: 0,
            bytes_per_unit: B::new().bytes(),
        };
        Self { world, field: Vec::new(), record }
    }
}

impl<B: Brain> Battle for Recorded<B> {
    fn tick(&mut self) {
        let Self { world, field, record } = self;
        world.tick_observed(|_, reading| {
            record.unit_ticks += u64::from(reading.thought);
            record.transitions += u64::from(reading.transitioned);
            record.allocations += reading.allocations;
            record.bytes_per_unit = record.bytes_per_unit.max(reading.bytes);
        });
        record.outcome = world.outcome();
        field.clear();
        field.extend(world.units().map(|(unit, state)| (*unit, state)));

        let mut hasher = FnvHasher::with_key(record.hash);
        let mut hash = |word: u32| hasher.write(&word.to_le_bytes());
        // The count marks where one tick ends and the next begins.
        hash(field.len() as u32);
        for &(unit, state) in &*field {
            let (x, y) = (unit.position.x.to_bits(), unit.position.y.to_bits());
            [unit.id.number(), state as u32, x, y, unit.hit_points].into_iter().for_each(&mut hash);
            record.visited.insert(state);
        }
        record.hash = hasher.finish();
    }

    fn field(&self) -> (&'static str, &[Sighting]) {
        (B::STYLE, &self.field)
    }

    fn record(&self) -> &Record {
        &self.record
    }
}
