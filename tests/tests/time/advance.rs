//! `advance` lets time pass exactly.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::time::Duration;

#[derive(StateMachine)]
#[fsm(context = Log)]
enum Blinker {
    #[initial]
    #[update(ctx.note_time(dt))]
    #[after(30ms => Dark)]
    Lit,
    #[update(ctx.note_time(dt))]
    #[after(20ms => Lit)]
    Dark,
}

#[test]
fn it_ticks_to_each_deadline_and_then_what_is_left() {
    let log = &mut Log::default();
    let mut blinker = Machine::<Blinker>::start(log);
    assert_eq!(log.advance(&mut blinker, 10), "10ms");
    assert_eq!(log.advance(&mut blinker, 75), "20ms 20ms 30ms 5ms");
    assert_eq!(log.advance(&mut blinker, 0), "0ns");
}

#[test]
fn a_deadline_at_the_very_end_fires_and_no_empty_tick_follows() {
    let log = &mut Log::default();
    let mut blinker = Machine::<Blinker>::start(log);
    assert_eq!(log.advance(&mut blinker, 50), "30ms 20ms");
    assert_eq!((blinker.tag(), blinker.elapsed()), (BlinkerTag::Lit, Some(ms(0))));
}

#[test]
fn its_step_runs_from_the_first_source_to_the_last_target() {
    let log = &mut Log::default();
    let step = Machine::<Blinker>::start(log).advance(ms(55), log);
    assert_eq!((step.to_string().as_str(), step.overran()), ("Lit -> Lit (after 30ms)", false));
}

#[derive(StateMachine)]
#[fsm(context = Log)]
enum Metronome {
    #[initial]
    #[after(10ms => {
        ctx.note("first");
    })]
    #[after(10ms => {
        ctx.note("second");
    })]
    #[every(10ms if ctx.open, ctx.note_time(elapsed))]
    #[after(1s => Stopped)]
    Beating,
    #[terminal]
    Stopped,
}

#[test]
fn tick_still_fires_one_row_and_drops_periods() {
    let log = &mut Log { open: true, ..Log::default() };
    let mut metronome = Machine::<Metronome>::start(log);
    let ticks = [35, 0, 0, 0].map(|millis| log.tick(&mut metronome, millis));
    assert_eq!(ticks, ["first", "second", "35ms", ""]);
}

#[test]
fn all_that_is_due_at_the_very_end_runs_and_no_period_is_dropped() {
    let log = &mut Log { open: true, ..Log::default() };
    let mut metronome = Machine::<Metronome>::start(log);
    assert_eq!(log.advance(&mut metronome, 10), "first second 10ms");
    assert_eq!(log.advance(&mut metronome, 35), "20ms 30ms 40ms");
}

#[test]
fn a_period_whose_guard_is_false_is_skipped_and_the_phase_is_kept() {
    let log = &mut Log::default();
    let mut metronome = Machine::<Metronome>::start(log);
    assert_eq!(log.advance(&mut metronome, 25), "first second");
    log.open = true;
    assert_eq!(log.advance(&mut metronome, 1), "");
    assert_eq!(log.advance(&mut metronome, 14), "30ms 40ms");
}

#[test]
fn any_amount_of_time_may_follow_the_last_deadline() {
    let log = &mut Log::default();
    assert_eq!(
        Machine::<Metronome>::start(log).advance(Duration::MAX, log).target(),
        MetronomeTag::Stopped
    );
}

#[derive(StateMachine)]
#[fsm(context = Log)]
enum Backoff {
    #[initial]
    #[after(ms(*millis) => {
        ctx.note(millis);
        Wait { millis: millis * 2 }
    })]
    Wait { millis: u64 },
}

#[test]
fn a_computed_duration_is_evaluated_at_the_instant_of_entry() {
    let log = &mut Log::default();
    let mut backoff = Machine::resume(Backoff::Wait { millis: 1 });
    assert_eq!(log.advance(&mut backoff, 15), "1 2 4 8");
    assert_eq!(backoff.next_deadline(), Some(ms(16)));
}

#[derive(StateMachine)]
#[fsm(context = Log)]
#[group(Round = [Left, Right], after(25ms => Left), after(100ms => Over))]
enum Bout {
    #[initial]
    #[enter(ctx.note("left"))]
    #[after(10ms => Right)]
    Left,
    Right,
    #[terminal]
    Over,
}

#[test]
fn a_groups_after_to_its_own_member_does_not_start_again() {
    let log = &mut Log::default();
    let mut bout = Machine::<Bout>::start(log);
    assert_eq!(log.advance(&mut bout, 99), "left left");
    assert_eq!(bout.next_deadline(), Some(ms(1)));
}

#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(context = Log)]
#[observe(ctx.note(step))]
enum Spark {
    #[initial]
    #[every(2ms, ctx.note("crackle"))]
    #[after(7ms => Gone)]
    Flying,
    #[terminal]
    Gone,
}

#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(context = Log)]
#[observe(ctx.note(step))]
enum Fire {
    #[initial]
    #[after(3ms => {
        ctx.note("flare");
    })]
    #[done(Ember)]
    Flame(#[region] Machine<Spark>),
    #[after(5ms => Flame)]
    Ember,
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(context = Log)]
#[observe(ctx.note(step))]
#[every(bell: 9ms, ctx.note("bell"))]
#[group(
    Awake = [Cook, Eat],
    after(nap: 31ms => {
        nap.restart();
        Sleep
    }),
    exit(ctx.note("yawn"))
)]
enum Camp {
    #[initial]
    #[after(20ms => Eat)]
    Cook(#[region] Machine<Fire>, #[region] Machine<Spark>),
    #[after(16ms => Wash)]
    Eat,
    #[always(Cook)]
    Wash,
    #[after(4ms => history(Awake))]
    Sleep,
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_split_of_the_same_time_gives_the_same_hooks(parts in prop::collection::vec(0..40_u64, 1..20)) {
        let (whole_log, split_log) = (&mut Log::default(), &mut Log::default());
        let (mut whole, mut split) = (Machine::<Camp>::start(whole_log), Machine::<Camp>::start(split_log));
        whole.advance(ms(parts.iter().sum()), whole_log);
        for &part in &parts {
            split.advance(ms(part), split_log);
        }
        prop_assert_eq!((whole, whole_log.take()), (split, split_log.take()));
    }
}

#[test]
fn sleeping_on_next_deadline_gives_the_same_hooks_too() {
    let log = &mut Log::default();
    let mut camp = Machine::<Camp>::start(log);
    let exact = log.advance(&mut camp, 300);
    assert!(exact.contains("Sleep -> Eat") && exact.contains("Flame -> Ember"), "{exact}");

    let (mut camp, mut left) = (Machine::<Camp>::start(log), ms(300));
    while let Some(wait) = camp.next_deadline().filter(|&wait| wait <= left) {
        camp.tick(wait, log);
        left -= wait;
    }
    assert_eq!(log.take(), exact);
}
