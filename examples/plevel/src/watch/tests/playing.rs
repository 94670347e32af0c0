use super::*;
use crate::styles::derived::{AiTag, Derived};
use crate::watch::battle::LOG_LENGTH;
use ratatui::crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};
use std::time::Duration;

/// The ticks played in two seconds of real time.
fn two_seconds(battle: &mut Battle) -> u64 {
    let before = battle.world.outcome().ticks;
    (0..80).for_each(|_| battle.advance(Duration::from_millis(25)));
    battle.world.outcome().ticks - before
}

fn chosen(battle: &Battle) -> Option<String> {
    battle.chosen().map(|(unit, _)| unit.to_string())
}

#[test]
fn watching_does_not_change_the_battle() {
    let (mut battle, mut world) = (Battle::new(7, Trainer::Computer), World::<Derived>::new(7));
    type_in(&mut battle, "++++");
    (0..two_seconds(&mut battle)).for_each(|_| world.tick());
    assert!(world.units().count() > 0 && battle.world.units().eq(world.units()));
}

#[test]
fn space_pauses_and_resumes_and_s_plays_one_tick() {
    let battle = &mut skirmish();
    type_in(battle, " ");
    assert_eq!(two_seconds(battle), 0);
    assert_shows(battle, &["paused", "time 0.00s"]);
    type_in(battle, " ");
    assert_eq!(two_seconds(battle), 100);
    type_in(battle, "sS");
    assert_eq!(two_seconds(battle), 0);
    assert_shows(battle, &["paused", "time 2.04s"]);
}

#[test]
fn speed_doubles_and_halves_within_limits() {
    for (keys, ticks, label) in
        [("+", 200, " 2x"), ("-", 50, " 0.5x"), ("=+++++++", 1600, " 16x"), ("-----+", 50, " 0.5x")]
    {
        let battle = &mut skirmish();
        type_in(battle, keys);
        assert_eq!(two_seconds(battle), ticks, "{keys}");
        assert_shows(battle, &[label]);
    }
}

#[test]
fn a_stall_is_not_made_up_for() {
    let battle = &mut skirmish();
    battle.advance(Duration::from_secs(3600));
    assert_eq!(battle.world.outcome().ticks, 12);
}

#[test]
fn arrows_and_tab_go_round_the_units() {
    let battle = &mut skirmish();
    battle.step();
    for (key, unit) in [
        (KeyCode::Down, "Troll #1"),
        (KeyCode::Tab, "Elf #2"),
        (KeyCode::Down, "Captain #0"),
        (KeyCode::Up, "Elf #2"),
        (KeyCode::BackTab, "Troll #1"),
    ] {
        press(battle, key);
        assert_eq!(chosen(battle).unwrap(), unit);
    }
}

#[test]
fn an_empty_field_has_nobody_to_choose_and_a_skip_on_it_ends() {
    let battle = &mut Battle::new(1, Trainer::Player);
    battle.world = World::sandbox(1);
    press(battle, KeyCode::Up);
    type_in(battle, "n");
    assert_shows(battle, &["The field is empty.", "time 60.00s"]);
}

#[test]
fn the_choice_stays_on_a_corpse_and_moves_on_when_it_is_removed() {
    let battle = &mut skirmish();
    battle.step();
    battle.world.kill(battle.chosen().unwrap().0.id);
    battle.step();
    assert_shows(battle, &["▸ † Captain #0", "when it died"]);
    (0..75).for_each(|_| battle.step());
    assert_eq!(chosen(battle).unwrap(), "Troll #1");
}

#[test]
fn n_plays_to_the_chosen_units_next_transition_or_its_death() {
    let battle = &mut skirmish();
    battle.step();
    type_in(battle, "n");
    let (latest, ticks) = (battle.log().next().unwrap(), battle.world.outcome().ticks);
    assert_eq!((latest.step.source(), latest.tick), (AiTag::Attack, ticks));
    assert!(battle.paused && ticks > 10 && battle.log().count() == 2);

    press(battle, KeyCode::Up);
    type_in(battle, "n");
    assert_shows(battle, &["▸ † Elf #2"]);
}

#[test]
fn the_log_keeps_only_the_newest_transitions() {
    let battle = &mut skirmish();
    for tick in 0..40 {
        // In and out of range, too briefly for either to fire.
        let captain = battle.world.units().next().unwrap().0.id;
        battle.world.teleport(captain, Point::new([-4.0, -20.0][tick % 2], -8.0));
        battle.step();
    }
    let ticks: Vec<_> = battle.log().map(|entry| entry.tick).collect();
    assert_eq!(ticks, (1..=40).rev().take(LOG_LENGTH).collect::<Vec<_>>());
}

#[test]
fn digits_train_each_rank_with_the_weapon_that_w_picks() {
    let battle = &mut Battle::new(1, Trainer::Player);
    type_in(battle, "1w2w3");
    assert_shows(battle, &["points 56", "with a Rocket", "20 points  1 due", "Ordered: Captain"]);
    (0..250).for_each(|_| battle.step());
    let army: Vec<_> = battle.world.units().map(|(unit, _)| (unit.kind, unit.weapon)).collect();
    let ordered = Soldier::ALL.map(Into::into).into_iter().zip(Weapon::ALL);
    assert_eq!(army[..3], ordered.collect::<Vec<_>>());
    type_in(battle, "w");
    assert_eq!(battle.weapon, Weapon::Gun);
}

#[test]
fn an_order_that_cannot_be_paid_for_says_so() {
    let battle = &mut Battle::new(1, Trainer::Player);
    type_in(battle, "3333333");
    assert_shows(battle, &["Needed 15 points, had 10", "6 due", "points 10"]);
}

#[test]
fn an_undefended_base_falls_takes_no_orders_and_r_plays_again() {
    let battle = &mut Battle::new(1, Trainer::Player);
    (0..3000).for_each(|_| battle.step());
    type_in(battle, "1");
    assert_shows(battle, &["♡ ♡ ♡", "The base has fallen", "points 100"]);
    type_in(battle, "r");
    assert_shows(battle, &["♥ ♥ ♥", "time 0.00s", "The field is empty."]);
}

#[test]
fn q_escape_and_control_c_quit() {
    let control_c = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
    for key in [KeyCode::Char('q').into(), KeyCode::Esc.into(), control_c] {
        assert!(keys::press(&mut skirmish(), key).is_break(), "{key:?}");
    }
}

#[test]
fn releases_and_other_keys_do_nothing() {
    let release = KeyEvent { kind: KeyEventKind::Release, ..KeyCode::Char(' ').into() };
    let control_s = KeyEvent::new(KeyCode::Char('s'), KeyModifiers::CONTROL);
    for key in [release, control_s, KeyCode::Char('c').into(), KeyCode::F(1).into()] {
        let battle = &mut skirmish();
        assert!(keys::press(battle, key).is_continue());
        assert_eq!(render(battle, 80, 24), render(&skirmish(), 80, 24), "{key:?}");
    }
}
