//! `advance` ends, and lets all its time pass, even if a deadline stays at zero.

use crate::ms;
use fsm_core::{Machine, StateMachine};
use std::time::Duration;

/// The `dt` of each tick.
type Ticks = Vec<Duration>;

#[derive(StateMachine)]
#[fsm(event = char, context = Ticks, queue = 1, allow(unreachable, dead_end, trap))]
#[update(ctx.push(dt))]
enum Stuck {
    #[initial]
    #[when(!ctx.is_empty() => {})]
    #[after(10ms => Free)]
    Hidden,
    #[every(Duration::ZERO, ())]
    NoPeriod,
    #[after(again: 0s => {
        again.restart();
    })]
    Restarting,
    #[after(0s => Looping)]
    Looping,
    #[after(10ms => {
        queue.raise('e').unwrap();
    })]
    #[on('e' => {
        queue.raise('e').unwrap();
    })]
    Echoing,
    #[always(ctx.len() < 100 => Bouncing)]
    Bouncing,
    #[after(10ms if ctx.len() > 5 => Free)]
    Declining,
    Nested(#[region] Machine<Spinner>),
    #[terminal]
    Free,
}

#[derive(StateMachine)]
#[fsm(context = Ticks)]
enum Spinner {
    #[initial]
    #[after(0s => Turn)]
    Turn,
}

/// Gives the number of ticks in a second, the last one's time, and whether the call overran.
#[track_caller]
fn run(state: Stuck) -> (usize, Duration, bool) {
    let mut ticks = Ticks::new();
    let step = Machine::resume(state).advance(ms(1_000), &mut ticks);
    assert_eq!(ticks.iter().sum::<Duration>(), ms(1_000));
    (ticks.len(), ticks[ticks.len() - 1], step.overran())
}

#[test]
fn if_nothing_moves_the_rest_passes_in_one_tick() {
    assert_eq!(run(Stuck::Hidden), (3, ms(990), false));
    assert_eq!(run(Stuck::NoPeriod), (3, ms(1_000), false));
    assert_eq!(run(Stuck::Restarting), (2, ms(1_000), false));
}

#[test]
fn a_thousand_transitions_in_no_time_overrun() {
    assert_eq!(run(Stuck::Looping), (1_001, ms(1_000), true));
    assert_eq!(run(Stuck::Nested(Machine::resume(Spinner::Turn))), (1_001, ms(1_000), true));
}

#[test]
fn a_tick_that_overruns_is_not_repeated() {
    assert_eq!(run(Stuck::Echoing), (2, ms(990), true));
    assert_eq!(run(Stuck::Bouncing), (1, ms(1_000), true));
}

#[test]
fn an_after_that_has_declined_sets_no_deadline_and_is_tried_on_every_tick() {
    assert_eq!(run(Stuck::Declining), (2, ms(990), false));
    let (mut stuck, mut ticks) = (Machine::resume(Stuck::Declining), Ticks::new());
    let moves = [10; 6].map(|millis| stuck.advance(ms(millis), &mut ticks).transitioned());
    assert_eq!(moves, [false, false, false, false, false, true]);
}

#[test]
fn transitions_with_time_between_them_have_no_limit() {
    #[derive(StateMachine)]
    #[fsm(context = u32)]
    enum Fast {
        #[initial]
        #[after(1ms => Count)]
        Wait,
        #[after(0s => {
            *ctx += 1;
            Wait
        })]
        Count,
    }
    let mut count = 0;
    let step = Machine::resume(Fast::Wait).advance(ms(5_000), &mut count);
    assert_eq!((count, step.overran()), (5_000, false));
}
