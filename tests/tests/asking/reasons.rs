//! A rejection gives the first of `QueueFull`, `Stack`, `Guard` and `NoRow` that any row met.

use fsm_core::{Machine, Reason, StateMachine};

#[derive(StateMachine)]
#[fsm(event = u8, queue = 1, stack = 1)]
enum Child {
    #[initial]
    #[on(1..=3 if false => {})]
    #[on(2..=3 => pop)]
    #[defer(3)]
    #[on(9 => push(Only))]
    Only,
}

#[derive(StateMachine)]
#[fsm(event = u8)]
#[on(2..=4 if false => Running)]
enum Parent {
    #[initial]
    Running(#[region] Machine<Child>),
}

fn reasons<S: fsm_core::Start + fsm_core::Handle<u8, ()>>() -> [Reason; 5] {
    let mut machine = Machine::<S>::start(&mut ());
    machine.send(3, &mut ()).unwrap();
    [0, 1, 2, 3, 4].map(|event| machine.send(event, &mut ()).unwrap_err().reason())
}

#[test]
fn the_reason_is_the_weightiest_met_here_or_in_a_region() {
    use Reason::*;
    assert_eq!(reasons::<Child>(), [NoRow, Guard, Stack, QueueFull, NoRow]);
    assert_eq!(reasons::<Parent>(), [NoRow, Guard, Stack, QueueFull, Guard]);
}

#[test]
fn only_the_alternate_form_prints_the_reason() {
    let rejected = Machine::resume(Child::Only).send(1, &mut ()).unwrap_err();
    assert_eq!(format!("{rejected}"), "state `Only` does not take the event `1`");
    assert_eq!(
        format!("{rejected:#}"),
        "state `Only` does not take the event `1`: a guard is false"
    );
    let failure = Machine::resume(Child::Only).try_send(1, &mut ()).unwrap_err();
    assert_eq!(format!("{failure:#}"), format!("{rejected:#}"));
}
