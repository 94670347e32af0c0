//! An error ends the call, and what would have followed waits for the next one.

use crate::{Fault, Log, NOW, failed};
use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char, context = Log, error = Fault, queue = 4)]
enum Desk {
    #[initial]
    #[defer('a' | 'b')]
    #[on('o' => Opening)]
    Shut,
    #[enter(ctx.step("unlock")?)]
    #[always(try {
        ctx.step("always")?;
        Open
    })]
    Opening,
    #[on('a' => {
        ctx.step("a")?;
    })]
    #[on('b' => {
        ctx.step("b")?;
    })]
    #[on('r' => {
        queue.raise('b').unwrap();
        ctx.step("raise")?;
    })]
    #[on('s' => Shut)]
    Open,
}

fn open(broken: &'static [&'static str]) -> (Machine<Desk>, Log) {
    let (mut desk, mut log) = (Machine::resume(Desk::Shut), Log::failing(broken));
    for event in ['a', 'b'] {
        desk.try_send(event, &mut log).unwrap();
    }
    assert_eq!(desk.try_send('o', &mut log), failed(broken[0]));
    assert_eq!((desk.next_deadline(), desk.overran()), (Some(NOW), true));
    (desk, log)
}

#[test]
fn always_rows_and_queued_events_wait_for_the_next_tick() {
    for (broken, before, after) in [
        (&["unlock"], "unlock", "always, a, b"),
        (&["always"], "unlock, always", "always, a, b"),
        (&["a"], "unlock, always, a", "b"),
    ] {
        let (mut desk, mut log) = open(broken);
        assert_eq!(log.mend(), before);
        desk.try_tick(NOW, &mut log).unwrap();
        assert_eq!((log.mend().as_str(), desk.next_deadline()), (after, None));
    }
}

#[test]
fn an_event_raised_before_the_error_is_kept() {
    let (mut desk, mut log) = (Machine::resume(Desk::Open), Log::failing(&["raise"]));
    assert_eq!(desk.try_send('r', &mut log), failed("raise"));
    desk.try_send('a', &mut log).unwrap();
    assert_eq!(log.mend(), "raise, a, b");
}

#[derive(StateMachine)]
#[fsm(event = (), context = Log, error = Fault)]
enum Gate {
    #[initial]
    #[on(() => Checking)]
    Idle,
    #[enter(ctx.step("enter")?)]
    #[always(ctx.step("condition")? => Idle)]
    Checking,
}

#[test]
fn an_always_with_a_condition_is_due_until_it_has_been_tried() {
    for broken in [&["enter"], &["condition"]] {
        let (mut gate, mut log) = (Machine::resume(Gate::Idle), Log::failing(broken));
        assert_eq!(gate.try_send((), &mut log), failed(broken[0]));
        assert_eq!(gate.next_deadline(), Some(NOW));

        log.broken = &["condition"];
        assert_eq!(gate.try_tick(NOW, &mut log), Err(Fault("condition")));
        assert_eq!(gate.next_deadline(), Some(NOW));

        gate.try_tick(NOW, &mut Log::default()).unwrap();
        assert_eq!((gate.tag(), gate.next_deadline()), (GateTag::Idle, None));
    }
}
