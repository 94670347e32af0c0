//! Logs through a real defmt logger, and decodes the bytes with this program's own symbols.

#![cfg(target_os = "linux")]

use defmt::Format;
use defmt_decoder::Table;
use fsm_core::{Machine, StateMachine};
use std::cell::RefCell;
use std::sync::LazyLock;
use std::time::Duration;

thread_local!(static WIRE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

#[defmt::global_logger]
struct Logger;

// SAFETY: each thread has a buffer of its own, so there is nothing to lock.
unsafe impl defmt::Logger for Logger {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        WIRE.with_borrow_mut(|wire| wire.extend(bytes));
    }
}

defmt::timestamp!("");

fn logged(value: impl Format) -> String {
    static STRINGS: LazyLock<Table> = LazyLock::new(|| {
        let program = std::fs::read(std::env::current_exe().unwrap()).unwrap();
        Table::parse(&program).unwrap().unwrap()
    });
    defmt::println!("{}", value);
    let bytes = WIRE.take();
    let (frame, length) = STRINGS.decode(&bytes).unwrap();
    assert_eq!(length, bytes.len());
    frame.display_message().to_string()
}

#[derive(Debug, Format)]
enum Input {
    Coin(u8),
    Push,
    Service,
    Back,
}

#[derive(Format)]
struct Jammed;

/// It derives nothing else, since logging asks nothing of the enum.
#[derive(StateMachine)]
#[fsm(event = Input, context = Result<(), Jammed>, error = Jammed, queue = 1, stack = 1)]
enum Gate {
    #[initial]
    #[on(Coin(0) => {})]
    #[on(Coin(cents) if cents >= 50 => Open)]
    #[on(Service => push(Serviced))]
    Locked,
    #[on(Push => try {
        std::mem::replace(ctx, Ok(()))?;
        Locked
    })]
    Open,
    #[defer(Coin(_))]
    #[on(Service => push(Serviced))]
    #[on(Back => pop)]
    Serviced,
}

fn send(gate: &mut Machine<Gate>, input: Input) -> String {
    gate.try_send(input, &mut Ok(())).map_or_else(logged, logged)
}

#[test]
fn a_step_names_its_states_and_its_row() {
    let mut gate = Machine::resume(Gate::Locked);
    let idle = gate.try_tick(Duration::ZERO, &mut Ok(()));
    assert_eq!(idle.map_or_else(logged, logged), "Locked stays");
    assert_eq!(send(&mut gate, Input::Coin(0)), "Locked stays (row 0)");
    assert_eq!(send(&mut gate, Input::Coin(50)), "Locked -> Open (row 1)");

    let step = gate.try_send(Input::Push, &mut Ok(())).ok().unwrap();
    assert_eq!(logged(step), format!("Open -> Locked (row {})", step.row().unwrap().index()));
}

#[test]
fn a_rejection_names_its_state_event_and_reason() {
    let mut gate = Machine::resume(Gate::Locked);
    let mut check = |input, expected: &str| assert_eq!(send(&mut gate, input), expected);
    check(Input::Back, "state `Locked` does not take the event `Back`: no row matches it");
    check(Input::Coin(5), "state `Locked` does not take the event `Coin(5)`: a guard is false");
    check(Input::Service, "Locked -> Serviced (row 2)");
    check(
        Input::Service,
        "state `Serviced` does not take the event `Service`: \
         the stack is full for a push, or empty for a pop",
    );
    check(Input::Coin(1), "Serviced stays (row 4)");
    check(Input::Coin(2), "state `Serviced` does not take the event `Coin(2)`: the queue is full");
}

#[test]
fn a_failure_is_its_error() {
    let failure = Machine::resume(Gate::Open).try_send(Input::Push, &mut Err(Jammed)).unwrap_err();
    assert_eq!(logged(failure), "Jammed");
}
