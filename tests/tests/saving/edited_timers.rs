//! Each saved timer finds its own row after the table is edited.

use crate::chart::ms;
use crate::formats::reload;
use fsm_core::{Machine, Run, StateMachine};
use serde::{Deserialize, Serialize};

/// The letters that rows have written.
pub type Log = String;

/// A machine of one state, with these rows.
macro_rules! table {
    ($name:ident: $(#[$row:meta])*) => {
        #[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
        #[fsm(context = Log, allow(dead_end))]
        enum $name {
            #[initial]
            $(#[$row])*
            Waiting,
        }
    };
}

/// Lets `millis` pass, then ticks `rows - 1` more times, since a tick fires one row at most.
pub fn run<S: Run<Log>>(machine: &mut Machine<S>, millis: u64, rows: usize) -> Log {
    let mut log = Log::new();
    machine.tick(ms(millis), &mut log);
    for _ in 1..rows {
        machine.tick(ms(0), &mut log);
    }
    log
}

table! { Before:
    #[after(1s => { ctx.push('a'); })]
    #[after(1s => { ctx.push('b'); })]
    #[after(1s => { ctx.push('c'); })]
}

/// `a` and `b` have fired, and `c` has not.
fn before() -> Machine<Before> {
    let mut machine = Machine::resume(Before::Waiting);
    assert_eq!(run(&mut machine, 1000, 2), "ab");
    machine
}

#[test]
fn reordered_and_respelled() {
    table! { After:
        #[after(1000ms => { ctx.push('c'); })]
        #[after(1.0s => {ctx . push( 'b' ) ;})]
        #[after(1s => { ctx.push('a'); })]
    }
    assert_eq!(run(&mut reload::<After>(&before()), 0, 9), "c");
}

#[test]
fn added_in_front() {
    table! { After:
        #[after(2s => { ctx.push('y'); })]
        #[after(1s => { ctx.push('x'); })]
        #[after(1s => { ctx.push('a'); })]
        #[after(1s => { ctx.push('b'); })]
        #[after(1s => { ctx.push('c'); })]
    }
    let mut loaded = reload::<After>(&before());
    assert_eq!(run(&mut loaded, 999, 9), "xc");
    assert_eq!(run(&mut loaded, 1, 9), "y");
}

#[test]
fn an_edited_timer_does_not_take_the_place_of_an_unedited_one() {
    table! { After:
        #[after(1s => { ctx.push('c'); })]
        #[after(1s => { ctx.push('A'); })]
        #[after(1s => { ctx.push('b'); })]
    }
    assert_eq!(run(&mut reload::<After>(&before()), 0, 9), "c");
}

#[test]
fn edited_timers_match_in_order() {
    table! { After:
        #[after(1s => { ctx.push('A'); })]
        #[after(1s => { ctx.push('B'); })]
        #[after(1s => { ctx.push('C'); })]
    }
    assert_eq!(run(&mut reload::<After>(&before()), 0, 9), "C");
}

#[test]
fn a_fired_timer_that_now_always_leaves_fires_again() {
    table! { After: #[after(1s => { ctx.push('A'); Waiting })] }
    assert_eq!(run(&mut reload::<After>(&before()), 0, 9), "A");
}

#[test]
fn removed() {
    table! { After: #[after(1s => { ctx.push('c'); })] }
    assert_eq!(run(&mut reload::<After>(&before()), 0, 9), "c");
}

#[test]
fn another_duration_makes_another_timer() {
    table! { After: #[after(1.5s => { ctx.push('a'); })] }
    let mut loaded = reload::<After>(&before());
    assert_eq!(loaded.next_deadline(), Some(ms(500)));
    assert_eq!(run(&mut loaded, 500, 9), "a");
}

#[test]
fn identical_timers_each_keep_their_own_progress() {
    table! { Thrice:
        #[after(1s => { ctx.push('a'); })]
        #[after(1s => { ctx.push('a'); })]
        #[after(1s => { ctx.push('a'); })]
    }
    let mut machine = Machine::resume(Thrice::Waiting);
    assert_eq!(run(&mut machine, 1000, 2), "aa");
    let mut loaded = reload::<Thrice>(&machine);
    assert_eq!(loaded, machine);
    assert_eq!(run(&mut loaded, 0, 9), "a");
}

#[test]
fn periods_keep_their_phase_and_computed_durations_their_value() {
    table! { Old:
        #[every(300ms, ctx.push('a'))]
        #[after(ms(1000 + 1000 * ctx.len() as u64) => { ctx.push('b'); })]
    }
    table! { New:
        #[after(ms(1000 + 1000 * ctx.len() as u64) => { ctx.push('B'); })]
        #[every(60s, ctx.push('x'))]
        #[every(300ms, ctx.push('A'))]
    }
    let mut machine = Machine::resume(Old::Waiting);
    assert_eq!(run(&mut machine, 400, 1), "a");
    let mut loaded = reload::<New>(&machine);
    assert_eq!(loaded.next_deadline(), Some(ms(200)));
    assert_eq!(run(&mut loaded, 1599, 9), "A");
    assert_eq!(run(&mut loaded, 1, 9), "B");
}
