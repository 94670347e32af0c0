//! Inside a function or `macro_rules!`. Each page of the manual tests a doc test.

use fsm_core::{Machine, StateMachine};
use std::time::Duration;

#[test]
fn inside_a_function_with_local_types() {
    #[derive(Debug)]
    enum Input {
        Go,
    }
    struct Token(u8);
    fn pick() -> Option<Next> {
        Some(Next::There(Token(4)))
    }
    #[derive(StateMachine)]
    #[fsm(event = Input, typestate)]
    #[group(Everywhere = [Here, There])]
    enum Local {
        #[initial]
        #[on(Go => pick() -> enum Next { There })]
        Here,
        #[terminal]
        There(Token),
    }
    let LocalHereOnGo::There(there) = LocalHere::new().go() else { panic!("the choice stayed") };
    assert_eq!(there.0.0, 4);
    assert!(Machine::from(there).is_in(LocalGroup::Everywhere));
}

#[derive(Debug)]
pub enum Pulse {
    Add(u32),
    Stop,
}

macro_rules! counter {
    (
        $visibility:vis $name:ident, $event:ty, $context:ty, $count:ty, $field:ident, $end:ident,
        pattern: $pattern:pat, guard: $guard:expr, step: $step:expr, stop: $stop:path,
        time: $time:expr, literal: $literal:literal, hook: $hook:block, $(#[$row:meta])* rows: $($rest:tt)*
    ) => {
        #[derive(Debug, PartialEq, StateMachine)]
        #[fsm(event = $event, context = $context)]
        $visibility enum $name {
            #[initial]
            #[exit($hook)]
            #[exit(ctx.push(*$field))]
            #[on($pattern if $guard => { *$field += $step * 2; })]
            #[on($stop => $end($field))]
            #[update(ctx.push(dt.subsec_millis() + elapsed.subsec_millis()))]
            #[after($time => $end(0))]
            #[every($literal, ctx.clear())]
            $(#[$row])*
            $($rest)*
            Counting { $field: $count },
            #[terminal]
            $end($count),
        }
    };
}

counter!(
    pub(crate) Counter, Pulse, Vec<u32>, u32, total, Stopped,
    pattern: Add(amount), guard: amount > 0 && *total < 100 && ctx.is_empty(), step: amount + 1, stop: Pulse::Stop,
    time: Duration::from_secs(2) - Duration::from_secs(1), literal: 5s, hook: { ctx.push(*total + 1000) },
    #[when(*total == 77 => Stopped(total))]
    rows: #[when(dt > elapsed => Stopped(format!("{total}").len() as u32))]
);

#[test]
fn out_of_macro_rules_with_names_from_both_sides() {
    let mut log = Vec::new();
    let mut counter = Machine::resume(Counter::Counting { total: 0 });
    counter.send(Pulse::Add(3), &mut log).unwrap();
    assert_eq!(
        counter.state(),
        &Counter::Counting { total: 8 },
        "`$step * 2` keeps its precedence"
    );
    counter.tick(Duration::from_millis(5), &mut log);
    assert_eq!(counter.next_deadline(), Some(Duration::from_millis(995)));
    counter.send(Pulse::Stop, &mut log).unwrap();
    assert_eq!((counter.into_state(), log), (Counter::Stopped(8), vec![10, 1008, 8]));
}

macro_rules! toggle {
    ($name:ident: $($state:ident => $body:expr),+) => {
        #[derive(StateMachine)]
        #[fsm(event = $crate::places::Pulse, context = u32, allow(unused_event), typestate)]
        enum $name {
            #[initial]
            $(#[on(Stop => $body)] $state,)+
        }
    };
}

toggle!(Toggle: Low => High { }, High => { *ctx += 1; Low });

#[test]
fn a_whole_body_may_be_a_macro_argument() {
    let mut laps = 0;
    let _: ToggleLow = ToggleLow::new(&mut laps).stop(&mut laps).stop(&mut laps);
    assert_eq!(laps, 1);
}

#[test]
fn a_fragment_may_be_called_or_indexed_or_be_a_format_string() {
    macro_rules! tally {
        ($accepts:expr, $weights:expr, $message:literal) => {
            #[derive(StateMachine)]
            #[fsm(event = usize, context = String)]
            enum Tally {
                #[initial]
                #[on(at if $accepts(at) => { *sum += $weights[at]; })]
                #[on(_ => { *ctx = format!($message); Open { sum: 0 } })]
                Open { sum: u8 },
            }
        };
    }
    const WEIGHTS: Option<&[u8; 2]> = Some(&[3, 4]);
    tally!(|at: usize| at < 2, *WEIGHTS.unwrap(), "{sum} in all");
    let (mut tally, mut report) = (Machine::resume(Tally::Open { sum: 0 }), String::new());
    for at in 0..3 {
        tally.send(at, &mut report).unwrap();
    }
    assert_eq!(report, "7 in all");
}
