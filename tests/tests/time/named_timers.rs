//! What each call on a state's named timer does.

use crate::{Log, ms};
use fsm_core::{Machine, NamedTimer, StateMachine};
use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
enum Egg {
    #[initial]
    #[after(ring: 100ms => {
        ctx.note("ring");
    })]
    #[on('r' => {
        ring.restart();
    })]
    #[on('w' => {
        ring.restart_with(ctx.period);
    })]
    #[on('s' => {
        snooze(ring);
    })]
    #[on('c' => {
        ring.cancel();
    })]
    #[on('?' => {
        ctx.note_time(ring.remaining());
    })]
    #[on('g' if ring.remaining() < Some(ms(50)) => {})]
    #[on('e' => Boil)]
    #[exit(ctx.note_time(ring.remaining()))]
    Boil,
}

fn snooze(timer: &mut NamedTimer) {
    timer.restart_with(ms(7));
}

#[test]
fn restart_counts_from_now_and_is_no_transition() {
    let log = &mut Log::default();
    let mut egg = Machine::<Egg>::start(log);
    log.advance(&mut egg, 60);
    assert!(!egg.send('r', log).unwrap().transitioned());
    assert_eq!((egg.elapsed(), egg.next_deadline()), (Some(ms(60)), Some(ms(100))));
    assert_eq!([99, 1].map(|millis| log.advance(&mut egg, millis)), ["", "ring"]);
}

#[test]
fn it_fires_once_until_it_is_restarted_or_entered_again() {
    let log = &mut Log::default();
    let mut egg = Machine::<Egg>::start(log);
    for event in ["r", "e", "r"] {
        assert_eq!(log.advance(&mut egg, 500), "ring");
        assert_eq!((log.send(&mut egg, "?").as_str(), egg.next_deadline()), ("none", None));
        log.send(&mut egg, event);
    }
}

#[test]
fn restart_with_lasts_until_the_next_restart() {
    let log = &mut Log { period: Some(ms(300)), ..Log::default() };
    let mut egg = Machine::<Egg>::start(log);
    assert_eq!(log.send(&mut egg, "?w?s?r?se?"), "100ms 300ms 7ms 100ms 7ms 100ms");
    log.send(&mut egg, "w");
    assert_eq!([299, 1].map(|millis| log.advance(&mut egg, millis)), ["", "ring"]);
}

#[test]
fn cancel_and_none_turn_it_off() {
    for off in ["c", "w"] {
        let log = &mut Log::default();
        let mut egg = Machine::<Egg>::start(log);
        log.send(&mut egg, off);
        assert_eq!((log.send(&mut egg, "?").as_str(), egg.next_deadline()), ("none", None));
        assert_eq!(log.advance(&mut egg, 500), "");
        assert_eq!(log.send(&mut egg, "r?"), "100ms");
    }
}

#[test]
fn a_guard_reads_it() {
    let log = &mut Log::default();
    let mut egg = Machine::<Egg>::start(log);
    log.advance(&mut egg, 50);
    assert!(egg.send('g', log).is_err());
    log.advance(&mut egg, 1);
    assert!(egg.send('g', log).is_ok());
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, allow(dead_end))]
enum Lease {
    #[initial]
    #[after(
        term: {
            ctx.note("asked");
            ctx.period
        } => {
            ctx.note("over");
        }
    )]
    #[on('r' => {
        term.restart();
    })]
    #[on('?' => {
        ctx.note_time(term.remaining());
    })]
    Held,
}

#[test]
fn an_expression_is_evaluated_in_the_tick_after_each_restart() {
    let log = &mut Log { period: Some(ms(10)), ..Log::default() };
    let mut lease = Machine::<Lease>::start(log);
    assert_eq!([4, 1].map(|millis| log.tick(&mut lease, millis)), ["asked", ""]);
    assert_eq!(
        (log.send(&mut lease, "?r?").as_str(), lease.next_deadline()),
        ("5ms none", Some(ms(0)))
    );
    log.period = Some(ms(30));
    assert_eq!((log.tick(&mut lease, 2).as_str(), lease.next_deadline()), ("asked", Some(ms(28))));
}

#[test]
fn an_expression_that_gives_none_is_off_until_a_restart() {
    let log = &mut Log::default();
    let mut lease = Machine::<Lease>::start(log);
    assert_eq!((log.advance(&mut lease, 50).as_str(), lease.next_deadline()), ("asked", None));
    log.period = Some(ms(10));
    assert_eq!(log.advance(&mut lease, 50), "");
    log.send(&mut lease, "r");
    assert_eq!(log.advance(&mut lease, 10), "asked over");
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, allow(unreachable, dead_end))]
enum Retry {
    #[initial]
    #[after(again: 10ms if ctx.open => {
        again.restart();
    })]
    Guarded,
    #[every(beat: 10ms, beat.restart_with(ms(20)))]
    #[on('c' => {
        beat.cancel();
    })]
    #[on('r' => {
        beat.restart();
    })]
    Slowing,
    #[every(beat: 10ms, {
        ctx.note("once");
        beat.cancel()
    })]
    Stopping,
    #[after(first: 10ms => {
        second.restart();
    })]
    #[after(second: 50ms => {})]
    Chained,
    #[after(fuse: 10ms => {
        assert!(ctx.open);
        ctx.note("bang");
    })]
    Panicking,
    #[after(poll: 10ms =>
        {
            poll.restart();
            ctx.open.then_some(Polled::Stopping)
        } -> enum Polled { Stopping }
    )]
    Polling,
    #[after(early: 10ms => Guarded)]
    #[after(late: 20ms => Stopping)]
    #[enter(early.cancel())]
    NotShadowed,
}

#[test]
fn in_its_own_row_now_is_its_deadline() {
    let log = &mut Log { open: true, ..Log::default() };
    let mut retry = Machine::resume(Retry::Guarded);
    let deadlines = [13, 13].map(|millis| {
        retry.tick(ms(millis), log);
        retry.next_deadline()
    });
    assert_eq!(deadlines, [Some(ms(7)), Some(ms(4))]);
}

#[test]
fn a_deadline_before_this_tick_or_another_timers_is_not_now() {
    let log = &mut Log::default();
    let mut late = Machine::resume(Retry::Guarded);
    log.tick(&mut late, 13);
    log.open = true;
    log.tick(&mut late, 4);
    assert_eq!(late.next_deadline(), Some(ms(10)));

    let mut chained = Machine::resume(Retry::Chained);
    log.tick(&mut chained, 13);
    assert_eq!(chained.next_deadline(), Some(ms(50)));
}

#[test]
fn an_every_changes_its_period_and_stops() {
    let log = &mut Log::default();
    let mut slowing = Machine::resume(Retry::Slowing);
    log.tick(&mut slowing, 13);
    assert_eq!(slowing.next_deadline(), Some(ms(17)));
    log.send(&mut slowing, "c");
    assert_eq!(slowing.next_deadline(), None);
    log.send(&mut slowing, "r");
    assert_eq!(slowing.next_deadline(), Some(ms(10)));
    assert_eq!(log.advance(&mut Machine::resume(Retry::Stopping), 100), "once");
}

#[test]
fn a_restart_in_a_choice_that_declines_is_kept() {
    let log = &mut Log::default();
    let mut retry = Machine::resume(Retry::Polling);
    log.advance(&mut retry, 25);
    log.open = true;
    assert!(!retry.advance(ms(4), log).transitioned());
    assert!(retry.advance(ms(1), log).transitioned());
}

#[test]
fn it_is_still_due_after_a_panic_in_its_row() {
    let log = &mut Log::default();
    let mut retry = Machine::resume(Retry::Panicking);
    assert!(catch_unwind(AssertUnwindSafe(|| retry.tick(ms(10), log))).is_err());
    log.open = true;
    assert_eq!(retry.next_deadline(), Some(ms(0)));
    assert_eq!(log.advance(&mut retry, 50), "bang");
}

#[test]
fn it_shadows_no_later_timer() {
    let log = &mut Log::default();
    let mut retry = Machine::start_in(Retry::NotShadowed, log);
    assert_eq!(retry.advance(ms(20), log).target(), RetryTag::Stopping);
}
