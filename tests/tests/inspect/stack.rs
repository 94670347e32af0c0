//! The recorder follows regions through a stack, and through calls that fail.

use crate::embedded;
use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use std::time::Duration;

#[derive(Clone, StateMachine)]
#[fsm(event = char, context = Recorder)]
#[observe(ctx.record("game", step))]
enum Sky {
    #[initial]
    #[on('n' => Dusk)]
    Day,
    #[on('n' => Night)]
    Dusk,
    #[on('n' => Day)]
    Night,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Recorder, stack = 3)]
#[observe(ctx.record("game", step))]
#[on('m' => push(Menu))]
#[on('d' => push(Level))]
#[on('b' => pop)]
#[on('q' => pop_all(Menu))]
#[group(World = [Level], on('x' => Menu))]
enum Game {
    #[initial]
    Level(#[region] Machine<Sky>),
    #[on('h' => history(World))]
    #[on('s' => Level)]
    Menu,
}

fn totals_of(recorder: &Recorder, name: &str) -> Value {
    let recording = embedded(recorder);
    let mut types = recording["types"].as_array().unwrap().iter();
    types.find(|machine_type| machine_type["name"] == name).unwrap()["totals"].clone()
}

/// Plays with a different wait after each letter, and holds the recorder's times to the real ones.
fn assert_times_are_real(letters: &str) {
    let mut recorder = Recorder::new();
    let mut game = Machine::<Game>::start(&mut recorder);
    game.send('n', &mut recorder).unwrap();
    recorder.record_state("game", &game);
    let (mut in_game, mut in_sky) = ([0; 2], [0; 3]);
    for (letter, wait) in letters.chars().zip(1_u64..) {
        let _ = game.send(letter, &mut recorder);
        recorder.advance(Duration::from_nanos(wait));
        in_game[game.tag() as usize] += wait;
        if let Game::Level(sky) = game.state() {
            in_sky[sky.tag() as usize] += wait;
        }
    }
    game.send('q', &mut recorder).unwrap();
    assert_eq!(totals_of(&recorder, "Game")["nanos"], json!(in_game), "{letters}");
    assert_eq!(totals_of(&recorder, "Sky")["nanos"], json!(in_sky), "{letters}");
}

#[test]
fn a_region_wakes_where_it_was_suspended() {
    assert_times_are_real("mb");
    assert_times_are_real("dndbbb");
}

#[test]
fn a_push_records_no_history() {
    assert_times_are_real("mh");
}

#[test]
fn popping_and_unwinding_record_history() {
    assert_times_are_real("mdnnbh");
    assert_times_are_real("dnnqh");
}

proptest! {
    #![proptest_config(Config { cases: 4, rng_seed: RngSeed::Fixed(7), ..Config::default() })]

    #[test]
    fn every_time_is_the_real_one(letters in "[nnmdbbqxhhs]{300}") {
        assert_times_are_real(&letters);
    }
}

#[test]
fn a_row_that_the_stack_holds_back_is_not_covered() {
    let mut recorder = Recorder::new();
    let mut game = Machine::<Game>::start(&mut recorder);
    for letter in "bmmmdqsxh".chars() {
        let _ = game.send(letter, &mut recorder);
    }
    let unfired: Vec<_> = recorder.unfired::<Game>().iter().map(ToString::to_string).collect();
    assert_eq!(unfired, ["Game: on 'd' => push(Level)", "Game: on 'b' => pop to Level | Menu"]);
}

#[test]
fn a_deep_stack_stays_within_the_memory_limit() {
    #[derive(StateMachine)]
    #[fsm(event = char, context = Recorder, stack = 2000)]
    enum Dream {
        #[initial]
        #[on('d' => push(Level))]
        #[on('b' => pop)]
        Level(#[region] Machine<Sky>),
    }
    const LIMIT: usize = 16 << 10;
    let mut recorder = Recorder::with_memory_limit(LIMIT);
    let mut dream = Machine::<Dream>::start(&mut recorder);
    let mut send = |letter| {
        let step = dream.send(letter, &mut recorder).unwrap();
        recorder.record("game", step);
    };
    send('d');
    let counted = allocation_counter::measure(|| (1..2000).for_each(|_| send('d')));
    assert!(counted.bytes_current <= LIMIT as i64, "{counted:?}");
    (0..2000).for_each(|_| send('b'));
    assert_eq!(totals_of(&recorder, "Dream")["rows"], json!([2000, 2000]));
}

fn fault() -> Result<(), char> {
    Err('!')
}

#[derive(StateMachine)]
#[fsm(event = char, context = Recorder, error = char)]
#[observe(ctx.record("observed", step))]
enum Camera {
    #[initial]
    #[on('t' => try {
        fault()?;
        Off
    })]
    #[on('s' => {
        fault()?;
    })]
    #[on('o' => Off)]
    Filming(#[region] Machine<Sky>),
    #[enter(fault()?)]
    #[on('f' => Filming)]
    Off,
}

#[test]
fn a_row_that_fails_is_not_covered_and_one_whose_hook_fails_is() {
    let mut recorder = Recorder::new();
    let mut camera = Machine::<Camera>::try_start(&mut recorder).unwrap();
    for letter in "tso".chars() {
        assert!(camera.try_send(letter, &mut recorder).is_err());
    }
    assert_eq!(totals_of(&recorder, "Camera")["rows"], json!([0, 0, 1, 0]));
}

#[test]
fn record_state_after_an_error_stops_the_regions_of_the_state_that_was_left() {
    let mut recorder = Recorder::new();
    let mut camera = Machine::<Camera>::try_start(&mut recorder).unwrap();
    for letter in "nofno".chars() {
        match camera.try_send(letter, &mut recorder) {
            Ok(step) => recorder.record("game", step),
            Err(_) => recorder.record_state("game", &camera),
        }
        recorder.advance(Duration::from_nanos(10));
    }
    let recording = embedded(&recorder);
    assert_eq!(recording["machines"][0]["totals"]["nanos"], json!([10, 20, 0]));
}
