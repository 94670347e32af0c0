//! A named timer keeps its progress through edits, and through gaining or losing its name.

use crate::chart::ms;
use crate::edited_timers::{Log, run};
use crate::formats::{reload, to_postcard, to_value};
use fsm_core::{Machine, StateMachine};
use serde::{Deserialize, Serialize};

/// A machine of one state, with the first rows on the enum and the others on the state.
macro_rules! table {
    ($(#[$shared:meta])* $name:ident: $(#[$row:meta])*) => {
        #[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
        #[fsm(context = Log, event = char, allow(dead_end))]
        $(#[$shared])*
        enum $name {
            #[initial]
            #[on('!' => Waiting)]
            $(#[$row])*
            Waiting,
        }
    };
}

/// Loads from JSON and from postcard, which must agree.
macro_rules! load {
    ($table:ty, $saved:expr) => {{
        let loaded = reload::<$table>(&$saved);
        assert_eq!(postcard::from_bytes(&to_postcard(&$saved)).as_ref(), Ok(&loaded));
        loaded
    }};
}

table! { Unnamed:
    #[every(300ms, ctx.push('e'))]
    #[after(1s => { ctx.push('a'); })]
    #[after(1s => { ctx.push('b'); })]
}

table! { Named:
    #[every(beat: 300ms, ctx.push('e'))]
    #[after(first: 1s => { ctx.push('a'); })]
    #[after(second: 1s => { ctx.push('b'); })]
    #[on('r' => { first.restart(); })]
    #[on('c' => { second.cancel(); })]
}

#[test]
fn version_1_loads_into_a_table_whose_timers_have_gained_names() {
    let (mut old, mut new) = (Machine::resume(Unnamed::Waiting), Machine::resume(Named::Waiting));
    assert_eq!((run(&mut old, 1000, 1), run(&mut new, 1000, 1)), ("ea".into(), "ea".into()));
    assert!(to_value(&old)["version_1"].is_object() && to_value(&new)["version_2"].is_object());
    assert_eq!(load!(Named, old), new);
    assert_eq!(load!(Unnamed, new), old);

    table! { OnlyTheLast: #[after(last: 1s => { ctx.push('b'); })] }
    assert_eq!(run(&mut load!(OnlyTheLast, old), 0, 9), "b");
}

#[test]
fn a_name_outlasts_edits_of_the_duration_guard_body_and_order() {
    table! { Edited:
        #[after(1s => { ctx.push('a'); })]
        #[after(second: 1s => { ctx.push('a'); })]
        #[after(first: 2s if ctx.is_empty() => { ctx.push('A'); })]
    }
    let mut old = Machine::resume(Named::Waiting);
    run(&mut old, 400, 1);
    old.send('r', &mut Log::new()).unwrap();
    old.send('c', &mut Log::new()).unwrap();
    let mut new = load!(Edited, old);
    assert_eq!(run(&mut new, 1999, 9), "a");
    assert_eq!(run(&mut new, 1, 9), "A");
    assert_eq!(new.next_deadline(), None);
}

#[test]
fn a_cancelled_after_stays_silent_without_its_name() {
    let mut old = Machine::resume(Named::Waiting);
    old.send('c', &mut Log::new()).unwrap();
    assert_eq!(run(&mut load!(Unnamed, old), 1000, 9), "ea");
}

#[test]
fn an_after_that_has_fired_runs_again_as_an_every() {
    table! { Repeating: #[every(first: 2s, ctx.push('A'))] }
    let mut old = Machine::resume(Named::Waiting);
    run(&mut old, 1000, 9);
    assert_eq!(run(&mut load!(Repeating, old), 1000, 9), "A");
}

table! {
    #[every(beat: 300ms, ctx.push('e'))]
    #[after(soon: 100ms => { ctx.push('a'); })]
    #[after(late: 1s => { ctx.push('b'); })]
    AllNamed:
}

table! {
    #[every(300ms, ctx.push('e'))]
    #[after(100ms => { ctx.push('a'); })]
    #[after(1s => { ctx.push('b'); })]
    NoneNamed:
}

#[test]
fn a_timer_on_the_enum_keeps_its_progress_when_it_is_named() {
    let mut old = Machine::resume(NoneNamed::Waiting);
    let mut new = Machine::resume(AllNamed::Waiting);
    assert_eq!((run(&mut old, 400, 9), run(&mut new, 400, 9)), ("ea".into(), "ea".into()));
    assert_eq!(load!(AllNamed, old), new);
    assert_eq!(load!(NoneNamed, new), Machine::resume(NoneNamed::Waiting));
}

#[test]
fn it_does_so_beside_a_timer_that_had_a_name_already() {
    table! {
        #[every(300ms, ctx.push('e'))]
        #[after(100ms => { ctx.push('a'); })]
        #[after(late: 1s => { ctx.push('b'); })]
        OneNamed:
    }
    let mut old = Machine::resume(OneNamed::Waiting);
    run(&mut old, 50, 1);
    old.send('!', &mut Log::new()).unwrap();
    assert_eq!(run(&mut old, 400, 9), "ea");
    let mut new = load!(AllNamed, old);
    assert_eq!(new.next_deadline(), Some(ms(200)));
    assert_eq!(run(&mut new, 549, 9), "e");
    assert_eq!(run(&mut new, 1, 9), "b");
}

#[test]
fn long_units_leave_the_saved_names_in_seconds() {
    table! { Long: #[every(60s, ())] #[every(1min, ())] #[after(1.5h => Waiting)] }
    let save = to_value(&Machine::resume(Long::Waiting));
    let timers = save["version_1"]["active"][1]["self"]["timers"].as_array().unwrap();
    let names: Vec<_> = timers.iter().map(|timer| &timer["name"]).collect();
    assert_eq!(names, ["every 60s", "every 60s", "after 5400s"]);
}
