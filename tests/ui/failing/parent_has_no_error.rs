//! Each parent gives one error, though it calls its child in several places.

use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char, error = std::fmt::Error, query)]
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

#[derive(StateMachine)]
#[fsm(event = char, query, stack = 1)]
enum Asked {
    #[initial]
    #[on('r' => Running)]
    Running(#[region] Machine<Port>),
}

#[derive(StateMachine)]
#[fsm(event = char, async)]
enum Slow {
    #[initial]
    #[on('r' => Running)]
    Running(#[region] Machine<Port>),
}

#[derive(StateMachine)]
#[fsm(event = char, async)]
enum BothSlow {
    #[initial]
    #[on('r' => Running)]
    Running(#[region] Machine<SlowPort>),
}

fn main() {}
