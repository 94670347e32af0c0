//! Hooks that are closures see the other end of a transition, the event or the step.

use crate::{Log, drain, secs};
use fsm_core::prelude::*;
use std::fmt::Display;

fn note(log: &mut Log, word: &str, tag: Option<impl Display>) {
    log.push(format!("{word} {}", tag.map_or("none".into(), |tag| tag.to_string())));
}

#[derive(Clone, StateMachine)]
#[fsm(context = Log, allow(dead_end))]
enum Fan {
    #[initial]
    #[enter(|from| note(ctx, "fan from", from))]
    #[exit(|to| note(ctx, "fan to", to))]
    Turning,
}

#[derive(Clone, StateMachine)]
#[fsm(event = char, context = Log)]
#[group(Indoors = [Hall, Study], exit(|to| note(ctx, "out to", to)), on('g' => Garden))]
enum Walk {
    #[initial]
    #[enter(|from| note(ctx, "hall from", from))]
    #[exit(|to| note(ctx, "hall to", to))]
    #[on('s' => Some(Way::Study) -> enum Way { Study, Garden })]
    #[on('m' => move Way::Garden -> enum Way)]
    #[on('n' => move Near::Garden -> enum Near { Garden })]
    Hall,
    #[enter(|from| note(ctx, "study from", from))]
    #[after(1s => Landing)]
    Study,
    #[always(Cellar)]
    Landing,
    #[enter(|from: Option<WalkTag>| note(ctx, "cellar from", from))]
    #[on('g' => Garden)]
    Cellar(#[region] Machine<Fan>),
    #[exit(|to| note(ctx, "garden to", to))]
    #[on('h' => history(Indoors))]
    #[on('i' => Indoors)]
    Garden,
}

fn walk(state: Walk, events: &str) -> String {
    let (mut walk, mut log) = (Machine::resume(state), Log::new());
    for event in events.chars() {
        log.clear();
        walk.send(event, &mut log).unwrap();
    }
    drain(&mut log)
}

#[test]
fn the_other_end_is_the_state_that_a_choice_a_group_or_history_comes_to() {
    assert_eq!(walk(Walk::Hall, "s"), "hall to Study, study from Hall");
    assert_eq!(walk(Walk::Hall, "g"), "hall to Garden, out to Garden");
    assert_eq!(walk(Walk::Study, "gi"), "garden to Hall, hall from Garden");
    assert_eq!(walk(Walk::Garden, "h"), "garden to Hall, hall from Garden");
    assert_eq!(walk(Walk::Study, "gh"), "garden to Study, study from Garden");
}

#[test]
fn exits_that_run_before_a_move_choice_see_none() {
    assert_eq!(walk(Walk::Hall, "m"), "hall to none, out to Garden");
    assert_eq!(walk(Walk::Hall, "n"), "hall to none, out to none");
}

#[test]
fn start_force_and_stop_have_no_other_end() {
    let mut log = Log::new();
    let mut walk = Machine::<Walk>::start(&mut log);
    walk.force(Walk::Study, &mut log);
    walk.stop(&mut log);
    assert_eq!(drain(&mut log), "hall from none, study from none, out to none");
}

#[test]
fn each_row_of_a_call_has_its_own_ends_and_a_region_sees_none() {
    let (mut walk, mut log) = (Machine::resume(Walk::Study), Log::new());
    walk.tick(secs(1), &mut log);
    walk.send('g', &mut log).unwrap();
    assert_eq!(drain(&mut log), "out to Landing, cellar from Landing, fan from none, fan to none");
}

#[derive(Debug)]
enum Job<'a> {
    Print(&'a str),
}

#[derive(StateMachine)]
#[fsm(event = Job<'_>, context = Log, typestate(Print(text: &str)))]
#[before(|Job::Print(text)| ctx.push(format!("before {text}")))]
#[observe(|seen| ctx.push(seen.target().to_string()))]
enum Printer {
    #[initial]
    #[exit(|to| note(ctx, "to", to))]
    #[on(Print(_) => Printed)]
    Idle,
    #[terminal]
    #[enter(|| ctx.push("no parameter".into()))]
    Printed,
}

#[test]
fn a_typestate_runs_the_same_closures() {
    let mut log = Log::new();
    PrinterIdle::new(&mut log).print("hi", &mut log);
    assert_eq!(drain(&mut log), "before hi, to Printed, no parameter, Printed");
}

#[derive(StateMachine)]
#[fsm(event = u8, context = Log, queue = 2, async)]
#[before(|event| {
    tokio::task::yield_now().await;
    ctx.push(event.to_string());
})]
enum Spooler {
    #[initial]
    #[defer(1)]
    #[on(2 => {
        queue.raise(3).unwrap();
        Warm
    })]
    #[exit(|to| {
        tokio::task::yield_now().await;
        note(ctx, "to", to);
    })]
    Cold,
    #[on(1 => Cold)]
    Warm,
}

#[tokio::test]
async fn before_sees_rejected_deferred_and_raised_events() {
    let task = tokio::spawn(async {
        let (mut spooler, mut log) = (Machine::resume(Spooler::Cold), Log::new());
        for event in [0, 1, 2] {
            assert_eq!(spooler.send_async(event, &mut log).await.is_ok(), event > 0);
        }
        drain(&mut log)
    });
    assert_eq!(task.await.unwrap(), "0, 1, 2, to Warm, 1, 3");
}

#[derive(StateMachine)]
#[fsm(event = u8, context = u32)]
#[before(|event| *ctx += u32::from(*event))]
enum Toggle {
    #[initial]
    #[on(1 => On)]
    Off,
    #[on(2 => Off)]
    On,
}

#[test]
fn before_runs_in_a_machine_whose_rows_run_no_code() {
    let (mut toggle, mut sum) = (Machine::resume(Toggle::Off), 0);
    assert_eq!([1, 4, 2].map(|event| toggle.send(event, &mut sum).is_ok()), [true, false, true]);
    assert_eq!(sum, 7);
}
