//! `#[fsm(clock)]`, `resume_after`, and the longer units.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};
use std::time::Duration;

#[derive(StateMachine)]
#[fsm(event = char, context = Log, clock)]
#[group(
    Held = [Lift, Carry],
    on('g' => {
        ctx.note_time(elapsed);
    }),
    exit(ctx.note_time(elapsed)),
    on('p' => Rest)
)]
#[on('e' => {
    ctx.note_time(elapsed);
})]
enum Crane {
    #[initial]
    #[on('n' if elapsed >= ms(10) => {
        ctx.note_time(elapsed);
        Carry
    })]
    Lift,
    #[enter(ctx.note_time(elapsed))]
    #[on('n' => Dropped)]
    Carry,
    #[on('h' => history(Held))]
    #[after(50ms => Carry)]
    Rest,
    #[terminal]
    Dropped,
}

#[test]
fn every_row_and_hook_reads_its_owners_clock_and_the_enums_read_the_states() {
    let log = &mut Log::default();
    let mut crane = Machine::<Crane>::start(log);
    log.advance(&mut crane, 9);
    assert!(crane.send('n', log).is_err());
    log.advance(&mut crane, 1);
    assert_eq!(log.send(&mut crane, "n"), "10ms 0ns");
    log.advance(&mut crane, 5);
    assert_eq!(log.send(&mut crane, "egn"), "5ms 15ms 15ms");
}

#[test]
fn an_enter_hook_sees_what_history_or_an_overshoot_brings() {
    let log = &mut Log::default();
    let mut crane = Machine::resume_after(Crane::Carry, ms(7));
    assert_eq!(log.send(&mut crane, "php"), "7ms 7ms 7ms");
    assert_eq!(log.tick(&mut crane, 53), "3ms");
}

#[test]
fn a_terminal_state_keeps_a_clock_too() {
    let mut crane = Machine::resume(Crane::Dropped);
    crane.advance(ms(8), &mut Log::default());
    assert_eq!((crane.elapsed(), crane.next_deadline()), (Some(ms(8)), None));
}

#[derive(StateMachine)]
enum Parking {
    #[initial]
    #[after(1.5min => Paid)]
    Free,
    #[after(2h => Towed)]
    Paid,
    #[terminal]
    Towed,
}

#[test]
fn minutes_and_hours() {
    let seconds = |state| Machine::<Parking>::resume(state).next_deadline().unwrap().as_secs();
    assert_eq!([Parking::Free, Parking::Paid].map(seconds), [90, 7_200]);
}

#[test]
fn an_after_that_is_overdue_fires_in_the_next_tick() {
    for age in [ms(90_000), ms(1_000_000), Duration::MAX] {
        let mut parking = Machine::resume_after(Parking::Free, age);
        assert_eq!(parking.next_deadline(), Some(ms(0)));
        assert_eq!(parking.tick(ms(0), &mut ()).target(), ParkingTag::Paid);
    }
}

#[test]
fn a_region_keeps_the_clocks_that_it_comes_with() {
    #[derive(StateMachine)]
    enum Garage {
        #[initial]
        #[after(1h => Open)]
        Open(#[region] Machine<Parking>),
    }
    let parking = Machine::resume_after(Parking::Free, ms(80_000));
    let garage = Machine::resume_after(Garage::Open(parking), ms(5_000));
    assert_eq!((garage.elapsed(), garage.next_deadline()), (Some(ms(5_000)), Some(ms(10_000))));
}
