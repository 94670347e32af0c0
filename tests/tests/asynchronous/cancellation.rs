//! Dropping a future counts as a panic at the `.await` where it stood.

use crate::{Log, finish, ms, poll_times};
use fsm_core::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

#[derive(Debug, StateMachine)]
#[fsm(async, event = char, context = Log, queue = 1)]
#[group(Before = [Source], exit(ctx.wait("-before").await))]
#[group(After = [Target], enter(ctx.wait("+after").await))]
enum Ferry {
    #[initial]
    #[exit(ctx.wait("-source").await)]
    #[update(ctx.wait("update").await)]
    #[on('t' if ctx.ask(true).await => {
        ctx.wait("body").await;
        Target { cargo: Some(cargo) }
    })]
    #[on('l' => {
        ctx.wait("body").await;
        Target { cargo: None }
    })]
    #[on('s' => {
        ctx.wait(Rc::strong_count(cargo)).await;
    })]
    #[on('c' =>
        {
            ctx.wait("choice").await;
            Some(Way::Target { cargo: None })
        } -> enum Way { Target }
    )]
    #[on('m' =>
        move {
            ctx.wait("choice").await;
            Way::Target { cargo: Some(cargo) }
        } -> enum Way
    )]
    #[on('q' => {
        queue.raise('l').unwrap();
        ctx.wait("raised").await;
    })]
    #[after(1ms => {
        ctx.wait("body").await;
        Target { cargo: Some(cargo) }
    })]
    Source { cargo: Rc<()> },

    #[terminal]
    #[enter(ctx.wait("+target").await)]
    Target { cargo: Option<Rc<()>> },
}

/// Drops the call at each `.await` in turn, and says where it stood and what was left.
fn drop_at_each_await(call: impl AsyncFn(&mut Machine<Ferry>, &mut Log)) -> Vec<String> {
    let mut found = Vec::new();
    for polls in 1.. {
        let (mut log, cargo) = (Log::default(), Rc::new(()));
        let mut ferry = Machine::resume(Ferry::Source { cargo: cargo.clone() });
        if poll_times(polls, call(&mut ferry, &mut log)).is_some() {
            break;
        }
        let state = (!ferry.is_poisoned()).then(|| ferry.state());
        let holds_cargo =
            matches!(state, Some(Ferry::Source { .. } | Ferry::Target { cargo: Some(_) }));
        assert_eq!(Rc::strong_count(&cargo), 1 + usize::from(holds_cargo), "{:?}", log.notes);

        let left = state.map_or("poisoned".into(), |_| ferry.tag().to_string());
        found.push(format!("{}: {left}", log.notes[polls - 1]));
    }
    found
}

fn drop_send(event: char) -> String {
    let found = drop_at_each_await(async |ferry, log| {
        ferry.send_async(event, log).await.unwrap();
    });
    found.join(", ")
}

const EXITS: &str = "-source: Source, -before: Source";
const ENTRIES: &str = "+after: Target, +target: Target";

#[test]
fn only_a_body_that_has_taken_the_state_poisons() {
    assert_eq!(drop_send('t'), format!("guard: Source, {EXITS}, body: poisoned, {ENTRIES}"));
    assert_eq!(drop_send('l'), format!("{EXITS}, body: Source, {ENTRIES}"));
    assert_eq!(drop_send('s'), "2: Source");
}

#[test]
fn only_a_move_choice_poisons() {
    assert_eq!(drop_send('c'), format!("choice: Source, {EXITS}, {ENTRIES}"));
    assert_eq!(drop_send('m'), format!("{EXITS}, choice: poisoned, {ENTRIES}"));
}

#[test]
fn a_queued_event_is_dropped_like_a_sent_one() {
    assert_eq!(drop_send('q'), format!("raised: Source, {EXITS}, body: Source, {ENTRIES}"));
}

#[test]
fn a_tick_is_dropped_like_a_send() {
    let found = drop_at_each_await(async |ferry, log| {
        ferry.tick_async(ms(1), log).await;
    });
    assert_eq!(found.join(", "), format!("update: Source, {EXITS}, body: poisoned, {ENTRIES}"));
}

#[test]
fn a_dropped_force_leaves_its_target() {
    let found = drop_at_each_await(async |ferry, log| {
        ferry.force_async(Ferry::Target { cargo: None }, log).await;
    });
    assert_eq!(found.join(", "), ENTRIES);
}

fn ferry() -> Machine<Ferry> {
    Machine::resume(Ferry::Source { cargo: Rc::new(()) })
}

#[test]
fn a_future_that_is_never_polled_does_nothing() {
    let (mut log, mut ferry) = (Log::default(), ferry());
    drop(ferry.send_async('t', &mut log));
    assert_eq!((ferry.tag(), log.take()), (FerryTag::Source, String::new()));
}

#[test]
fn an_event_that_was_raised_before_the_drop_runs_in_the_next_call() {
    let (mut log, mut ferry) = (Log::default(), ferry());
    assert!(poll_times(1, ferry.send_async('q', &mut log)).is_none());
    assert_eq!(ferry.next_deadline(), Some(ms(0)));
    assert_eq!(finish(ferry.tick_async(ms(0), &mut log)).target(), FerryTag::Target);
}

#[test]
fn a_poisoned_machine_says_so_until_it_is_forced() {
    let (mut log, mut ferry) = (Log::default(), ferry());
    assert!(poll_times(4, ferry.send_async('t', &mut log)).is_none());

    let panic = catch_unwind(AssertUnwindSafe(|| finish(ferry.send_async('s', &mut log))));
    assert!(panic.unwrap_err().downcast_ref::<&str>().unwrap().contains("poisoned"));

    finish(ferry.force_async(Ferry::Source { cargo: Rc::new(()) }, &mut log));
    assert_eq!(finish(ferry.send_async('t', &mut log)).unwrap().target(), FerryTag::Target);
}

#[test]
fn a_dropped_start_or_stop_frees_the_state() {
    let (mut log, cargo) = (Log::default(), Rc::new(()));
    for polls in 1..=2 {
        let target = Ferry::Target { cargo: Some(cargo.clone()) };
        assert!(poll_times(polls, Machine::start_in_async(target, &mut log)).is_none());
        let ferry = Machine::resume(Ferry::Source { cargo: cargo.clone() });
        assert!(poll_times(polls, ferry.stop_async(&mut log)).is_none());
        assert_eq!(Rc::strong_count(&cargo), 1);
    }
}

#[derive(Debug, StateMachine)]
#[fsm(async, event = char, context = Log)]
enum Port {
    #[initial]
    #[done(Closed)]
    Open(#[region] Machine<Ferry>),
    #[terminal]
    Closed,
}

#[test]
fn a_drop_inside_a_region_poisons_the_parent_only_if_it_poisons_the_child() {
    let poisoned = [1, 2, 3, 4, 5, 6].map(|polls| {
        let mut port = Machine::resume(Port::Open(ferry()));
        assert!(poll_times(polls, port.send_async('t', &mut Log::default())).is_none());
        port.is_poisoned()
    });
    assert_eq!(poisoned, [false, false, false, true, false, false]);
}

#[test]
fn a_done_that_a_drop_cut_off_fires_on_the_next_tick() {
    let (mut log, mut port) = (Log::default(), Machine::resume(Port::Open(ferry())));
    assert!(poll_times(6, port.send_async('t', &mut log)).is_none());
    assert_eq!(finish(port.tick_async(ms(0), &mut log)).target(), PortTag::Closed);
}
