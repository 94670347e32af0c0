//! A timer whose row fails is still due, and no time is lost.

use crate::{Fault, Log, NOW, ms};
use fsm_core::{Machine, StateMachine};

#[derive(Debug, StateMachine)]
#[fsm(context = Log, error = Fault, allow(unreachable, dead_end, trap))]
enum Timed {
    #[initial]
    #[after(1s => {
        ctx.step("row")?;
    })]
    Stays,
    #[after(1s if ctx.step("row")? => Over)]
    Guarded,
    #[after(1s => ctx.step("row")?.then_some(Pick::Over) -> enum Pick { Over })]
    Chooses,
    #[after(ctx.step("period").map(|_| ms(1_000))? => try {
        ctx.step("row")?;
        Over
    })]
    Computed,
    #[every(1s, ctx.step("row")?)]
    Repeats,
    #[every(1s if ctx.step("row")?, ())]
    RepeatsGuarded,
    #[after(once: 1s => {
        ctx.step("row")?;
    })]
    Named,
    #[after(once: 1s => try {
        ctx.step("row")?;
        Over
    })]
    NamedLeaves,
    #[every(beat: 1s, ctx.step("row")?)]
    NamedRepeats,
    #[after(retry: 1s => {
        retry.restart_with(ms(5_000));
        ctx.step("row")?;
    })]
    BacksOff,
    #[every(beat: 1s, {
        beat.restart_with(ms(5_000));
        ctx.step("row")?;
    })]
    RepeatsLater,
    #[after(retry: 1s => {
        retry.cancel();
        ctx.step("row")?;
    })]
    GivesUp,
    #[terminal]
    Over,
}

#[test]
fn each_kind_of_timer_is_tried_until_it_succeeds_once() {
    use Timed::*;
    for state in [
        Stays,
        Guarded,
        Chooses,
        Computed,
        Repeats,
        RepeatsGuarded,
        Named,
        NamedLeaves,
        NamedRepeats,
    ] {
        let (mut timed, mut log) = (Machine::resume(state), Log::failing(&["row"]));
        let tag = timed.tag();
        for dt in [ms(1_000), NOW] {
            assert_eq!(timed.try_tick(dt, &mut log), Err(Fault("row")), "{tag}");
            assert_eq!((timed.tag(), timed.next_deadline()), (tag, Some(NOW)));
        }
        log.mend();
        timed.try_advance(ms(999), &mut log).unwrap();
        assert_eq!(log.mend(), "row", "{tag}");
    }
}

#[test]
fn a_duration_that_fails_is_evaluated_again() {
    let (mut timed, mut log) = (Machine::resume(Timed::Computed), Log::failing(&["period"]));
    assert_eq!(timed.try_tick(ms(400), &mut log), Err(Fault("period")));
    timed.try_tick(NOW, &mut Log::default()).unwrap();
    assert_eq!(timed.next_deadline(), Some(ms(600)));
}

#[test]
fn a_row_that_restarts_or_cancels_its_timer_before_failing_keeps_that() {
    let later = Some(ms(5_000));
    for (state, deadline) in
        [(Timed::BacksOff, later), (Timed::RepeatsLater, later), (Timed::GivesUp, None)]
    {
        let mut timed = Machine::resume(state);
        assert_eq!(timed.try_tick(ms(1_000), &mut Log::failing(&["row"])), Err(Fault("row")));
        assert_eq!(timed.next_deadline(), deadline, "{}", timed.tag());
    }
}

#[derive(StateMachine)]
#[fsm(context = Log, error = Fault, clock)]
#[every(beat: 3s, ctx.step("beat")?)]
enum Blink {
    #[initial]
    #[after(1s => Off)]
    On,
    #[enter(ctx.step("off")?)]
    #[after(1s => On)]
    Off,
}

#[test]
fn the_rest_of_an_advance_goes_on_the_clocks_with_no_row_run() {
    let (mut blink, mut log) = (Machine::resume(Blink::On), Log::failing(&["off"]));
    assert_eq!(blink.try_advance(ms(3_500), &mut log), Err(Fault("off")));
    assert_eq!((blink.tag(), blink.elapsed()), (BlinkTag::Off, Some(ms(2_500))));
    assert_eq!(log.mend(), "off");
    assert_eq!(blink.try_tick(NOW, &mut log).unwrap().target(), BlinkTag::On);
    assert_eq!(log.mend(), "beat");
}
