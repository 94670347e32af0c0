use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char, error = std::fmt::Error)]
enum Port {
    #[initial]
    #[on(_ => try { Err(std::fmt::Error)?; Open })]
    Open,
}

#[derive(StateMachine)]
#[fsm(event = char)]
enum Device {
    #[initial]
    #[on('r' => Running)]
    Running(#[region] Machine<Port>), // at fault: error
}

fn main() {}
