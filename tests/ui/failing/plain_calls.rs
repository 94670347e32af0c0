//! Each plain call on a machine that can fail says to use `try_`.

use fsm_core::{Machine, StateMachine};
use std::time::Duration;

#[derive(StateMachine)]
#[fsm(event = char, error = std::fmt::Error, query)]
enum Port {
    #[initial]
    #[on(_ => try { Err(std::fmt::Error)?; Open })]
    Open,
}

fn calls(mut port: Machine<Port>) {
    Machine::<Port>::start(&mut ());
    Machine::start_in(Port::Open, &mut ());
    let _ = port.send('a', &mut ());
    port.tick(Duration::ZERO, &mut ());
    port.advance(Duration::ZERO, &mut ());
    port.force(Port::Open, &mut ());
    port.can('a', &());
    port.stop(&mut ());
}

fn main() {}
