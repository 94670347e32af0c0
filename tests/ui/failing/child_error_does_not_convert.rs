//! Each parent gives one error, though it calls its child in several places.

use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char, error = std::fmt::Error)]
enum Port {
    #[initial]
    #[on(_ => try { Err(std::fmt::Error)?; Open })]
    Open,
}

#[derive(StateMachine)]
#[fsm(event = char, error = std::fmt::Error, async)]
enum SlowPort {
    #[initial]
    #[on(_ => try { Err(std::fmt::Error)?; Open })]
    Open,
}

struct Fault;

#[derive(StateMachine)]
#[fsm(event = char, error = Fault)]
enum Device {
    #[initial]
    #[on('r' => Running)]
    Running(#[region] Machine<Port>),
}

#[derive(StateMachine)]
#[fsm(event = char, error = Fault, async)]
enum SlowDevice {
    #[initial]
    #[on('r' => Running)]
    Running(#[region] Machine<SlowPort>),
}

fn main() {}
