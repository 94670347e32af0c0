//! `after`, `every`, `elapsed` and `next_deadline`.

use crate::ms;
use fsm_core::{Machine, StateMachine};
use std::time::Duration;

#[derive(StateMachine)]
enum Lights {
    #[initial]
    #[after(1.5s => Amber)]
    Green,
    #[after(250ms => Red)]
    Amber,
    #[after(1_040us => Green)]
    Red,
}

#[test]
fn literals_are_exact() {
    let deadline = |state| Machine::resume(state).next_deadline().unwrap().as_micros();
    assert_eq!(
        [Lights::Green, Lights::Amber, Lights::Red].map(deadline),
        [1_500_000, 250_000, 1_040]
    );
}

#[derive(StateMachine)]
enum Flasher {
    #[initial]
    #[after(100ms => Dark)]
    Lit,
    #[after(100ms => Lit)]
    Dark,
}

#[test]
fn a_chain_of_timers_does_not_drift() {
    let mut flasher = Machine::<Flasher>::start(&mut ());
    let changes = (0..10_000).filter(|_| flasher.tick(ms(7), &mut ()).transitioned()).count();
    assert_eq!((changes, flasher.elapsed()), (700, Some(ms(0))));
}

#[test]
fn a_long_pause_is_not_made_up_for() {
    let mut flasher = Machine::<Flasher>::start(&mut ());
    flasher.tick(ms(60_000), &mut ());
    assert_eq!(flasher.next_deadline(), Some(Duration::ZERO));
    assert_eq!((0..5).filter(|_| flasher.tick(ms(1), &mut ()).transitioned()).count(), 1);
}

#[test]
fn states_that_are_never_active_together_share_one_clock() {
    assert_eq!(size_of::<Machine<Lights>>(), size_of::<(Option<Lights>, u64)>());
}

#[derive(Default)]
struct Oven {
    beeps: Vec<Duration>,
    door_shut: bool,
    total: Duration,
}

#[derive(StateMachine)]
#[fsm(context = Oven)]
enum Bake {
    #[initial]
    #[every(100ms, ctx.beeps.push(elapsed))]
    #[after(if *minutes > 0 { ms(*minutes) } else { ms(1) } if ctx.door_shut => Cooling)]
    Baking { minutes: u64 },
    #[update(ctx.total = ctx.total.saturating_add(dt))]
    #[when(ctx.total == Duration::ZERO => Resting)]
    Cooling,
    #[when(elapsed == Duration::MAX => Cooling)]
    Resting,
}

#[test]
fn every_keeps_its_phase_and_runs_once_a_tick_at_most() {
    let (mut bake, mut oven) = (Machine::resume(Bake::Baking { minutes: 9_999 }), Oven::default());
    for dt in [70, 70, 70, 350, 10, 30] {
        bake.tick(ms(dt), &mut oven);
    }
    assert_eq!(oven.beeps, [140, 210, 560, 600].map(ms));
}

#[test]
fn next_deadline_is_the_soonest_timer_that_still_waits_on_time() {
    let (mut bake, mut oven) = (Machine::resume(Bake::Baking { minutes: 130 }), Oven::default());
    let mut sleeps = Vec::new();
    for _ in 0..4 {
        sleeps.push(bake.next_deadline().unwrap());
        bake.tick(sleeps[sleeps.len() - 1], &mut oven);
    }
    assert_eq!(sleeps, [0, 100, 30, 70].map(ms), "the computed time needs a first tick");
    oven.door_shut = true;
    assert_eq!(bake.tick(ms(1), &mut oven).target(), BakeTag::Cooling);
    assert_eq!((bake.elapsed(), bake.next_deadline()), (None, None));
}

#[test]
fn time_saturates() {
    let (mut bake, mut oven) = (Machine::resume(Bake::Resting), Oven::default());
    bake.tick(ms(5), &mut oven);
    assert_eq!(bake.elapsed(), Some(ms(5)));
    assert!(bake.tick(Duration::MAX, &mut oven).transitioned());
    bake.tick(Duration::MAX, &mut oven);
    assert_eq!(oven.total, Duration::MAX);
}

#[derive(StateMachine)]
#[fsm(context = Vec<u8>)]
enum Reminders {
    #[initial]
    #[after(10ms => {
        ctx.push(1);
    })]
    #[after(10ms => {
        ctx.push(2);
    })]
    #[after(50ms => Round)]
    Round,
}

#[test]
fn each_after_fires_once_for_each_entry_and_ends_its_tick() {
    let (mut reminders, mut fired) = (Machine::resume(Reminders::Round), Vec::new());
    reminders.tick(ms(20), &mut fired);
    assert_eq!((&fired[..], reminders.next_deadline()), (&[1][..], Some(Duration::ZERO)));
    for _ in 0..6 {
        reminders.tick(ms(10), &mut fired);
    }
    assert_eq!(fired, [1, 2, 1, 2]);
}

#[test]
fn a_saturated_clock_has_no_more_periods_to_wake_for() {
    #[derive(StateMachine)]
    #[fsm(context = u8)]
    enum Beacon {
        #[initial]
        #[every(1s, *ctx += 1)]
        #[when(*ctx > 1 => Lit)]
        Lit,
    }
    let (mut beacon, mut flashes) = (Machine::resume(Beacon::Lit), 0);
    beacon.tick(Duration::MAX, &mut flashes);
    assert_eq!((flashes, beacon.next_deadline()), (1, None));
}
