//! A group has a clock of its own.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log)]
#[group(
    Shift = [Walk, Look],
    after(100ms => Rest),
    on('r' => Shift),
    on('l' => Look),
)]
enum Patrol {
    #[initial]
    #[after(30ms => Look)]
    Walk,
    #[on('w' => Walk)]
    Look,
    #[after(50ms => Shift)]
    Rest,
}

#[test]
fn a_groups_clock_runs_on_while_its_members_change() {
    let mut log = Log::default();
    let mut patrol = Machine::<Patrol>::start(&mut log);
    for _ in 0..9 {
        patrol.tick(ms(11), &mut log);
        log.send(&mut patrol, ['l', 'w']);
    }
    assert_eq!((patrol.tag(), patrol.elapsed()), (PatrolTag::Walk, Some(ms(0))));
    assert_eq!(patrol.tick(ms(1), &mut log).target(), PatrolTag::Rest);
}

#[test]
fn re_entering_a_group_zeroes_its_clock() {
    let mut log = Log::default();
    let mut patrol = Machine::resume(Patrol::Look);
    patrol.tick(ms(90), &mut log);
    log.send(&mut patrol, ['r', 'l']);
    assert_eq!(patrol.next_deadline(), Some(ms(100)));
}

#[test]
fn next_deadline_is_the_soonest_of_the_state_and_its_groups() {
    let mut log = Log::default();
    let mut patrol = Machine::<Patrol>::start(&mut log);
    assert_eq!(patrol.next_deadline(), Some(ms(30)));
    patrol.tick(ms(80), &mut log);
    assert_eq!((patrol.elapsed(), patrol.next_deadline()), (None, Some(ms(20))));
    log.send(&mut patrol, ['w']);
    assert_eq!(patrol.next_deadline(), Some(ms(20)));
}

#[test]
fn the_outer_timer_wins_and_its_overshoot_reaches_each_clock_that_is_entered() {
    let mut log = Log::default();
    let mut patrol = Machine::<Patrol>::start(&mut log);
    assert_eq!(patrol.tick(ms(104), &mut log).target(), PatrolTag::Rest);
    patrol.tick(ms(53), &mut log);
    assert_eq!((patrol.tag(), patrol.elapsed()), (PatrolTag::Walk, Some(ms(7))));
    log.send(&mut patrol, ['l']);
    assert_eq!(patrol.next_deadline(), Some(ms(93)));
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log)]
#[after(25ms => {
    ctx.note("idle");
})]
#[group(
    Lit = [Dim, Bright],
    every(10ms, ctx.note(format_args!("{elapsed:?}"))),
    after(15ms => Bright),
)]
enum Lamp {
    #[initial]
    Dim,
    #[on('d' => Dim)]
    Bright,
}

#[test]
fn a_groups_timer_to_a_member_fires_once_for_each_entry_of_the_group() {
    let mut log = Log::default();
    let mut lamp = Machine::<Lamp>::start(&mut log);
    assert_eq!(lamp.tick(ms(15), &mut log).target(), LampTag::Bright);
    log.send(&mut lamp, ['d']);
    assert!(!lamp.tick(ms(20), &mut log).transitioned());
}

#[test]
fn a_groups_rows_read_its_clock_and_the_enums_read_the_states() {
    let mut log = Log::default();
    let mut lamp = Machine::<Lamp>::start(&mut log);
    for _ in 0..8 {
        lamp.tick(ms(5), &mut log);
    }
    assert_eq!(log.take(), "10ms 20ms 30ms idle", "`Bright` was entered at 15 ms");
}
