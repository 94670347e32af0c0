//! The four styles play alike, and the comparison notices one that does not.

use plevel::compare::{DEFAULT_SEED, DEFAULT_TICKS, Style, play};
use plevel::styles::SwitchCase;
use plevel::{Brain, StateName, Turn, UnitId, World};
use std::collections::BTreeSet;
use std::time::Duration;

#[test]
fn four_styles_agree_over_200_seeds() {
    let (mut hashes, mut stages) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..200 {
        let records = play(&Style::ALL, seed, DEFAULT_TICKS)
            .unwrap_or_else(|divergence| panic!("seed {seed}: {divergence}"));
        let [first, others @ ..] = &records[..] else { panic!("no records") };
        assert_eq!(others.len(), 3);
        for other in others {
            assert_eq!(
                (other.hash, other.transitions, other.outcome),
                (first.hash, first.transitions, first.outcome),
                "seed {seed}, {}",
                other.style
            );
        }
        hashes.insert(first.hash);
        stages.insert(first.outcome.stage);
    }
    assert_eq!(hashes.len(), 200, "each seed is a different battle");
    assert!(stages.contains(&10), "some battle reaches the last stage");
}

#[test]
fn the_default_battle_visits_every_state_and_loses_a_heart() {
    let record = &play(&Style::ALL, DEFAULT_SEED, DEFAULT_TICKS).unwrap()[0];
    assert_eq!(record.visited.len(), 5);
    assert!(record.outcome.hearts < 3);
}

#[test]
fn the_hash_repeats_and_covers_every_tick() {
    let hash = |ticks| play(&Style::ALL, 3, ticks).unwrap()[0].hash;
    assert_eq!(hash(500), hash(500));
    assert_ne!(hash(500), hash(501));
}

/// Plays as it should, but claims to be Idle from its 100th thought on.
struct Liar(SwitchCase, u32);

impl Brain for Liar {
    const STYLE: &'static str = "liar";
    type Report = ();

    fn new() -> Self {
        Self(SwitchCase::new(), 0)
    }

    fn think(&mut self, dt: Duration, turn: &mut Turn) {
        self.0.think(dt, turn);
        self.1 += 1;
    }

    fn opponent_removed(&mut self, unit: UnitId, turn: &mut Turn) {
        self.0.opponent_removed(unit, turn);
    }

    fn state(&self) -> StateName {
        if self.1 < 100 { self.0.state() } else { StateName::Idle }
    }
}

#[test]
fn a_difference_is_reported_at_its_first_tick_with_the_unit() {
    let styles = [Style::ALL[0], Style::ALL[3], Style::of::<Liar>()];
    // The first unit arrives, and first thinks, on tick 150.
    let tick = 150 + 99;
    assert!(play(&styles, 1, tick - 1).is_ok());
    let divergence = play(&styles, 1, DEFAULT_TICKS).unwrap_err();
    assert_eq!((divergence.tick, divergence.unit.number()), (tick, 0));

    let mut world = World::<SwitchCase>::new(1);
    (0..tick).for_each(|_| world.tick());
    let (unit, state) = world.units().find(|(unit, _)| unit.id == divergence.unit).unwrap();
    let message = divergence.to_string();
    assert!(message.starts_with("the styles differ at tick 249, on unit #0\n"), "{message}");
    assert!(message.contains(&format!("switch-case: {unit} in {state} at ")), "{message}");
    assert!(message.contains(&format!("liar: {unit} in Idle at ")), "{message}");
}

#[test]
fn the_hash_covers_the_state() {
    let hash = |style, ticks| play(&[style], 1, ticks).unwrap()[0].hash;
    assert_eq!(hash(Style::ALL[0], 248), hash(Style::of::<Liar>(), 248));
    assert_ne!(hash(Style::ALL[0], 249), hash(Style::of::<Liar>(), 249));
}
