//! `can` would give a wrong answer if it passed over a region that takes events.

use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char)]
enum Gate {
    #[initial]
    #[on('x' => Shut)]
    Open,
    #[terminal]
    Shut,
}

#[derive(StateMachine)]
#[fsm(event = char, async)]
enum SlowGate {
    #[initial]
    #[on('x' => Shut)]
    Open,
    #[terminal]
    Shut,
}

#[derive(StateMachine)]
#[fsm(event = char, query)]
enum Yard {
    #[initial]
    #[on('r' => Running)]
    Running(#[region] Machine<Gate>),
}

#[derive(StateMachine)]
#[fsm(event = char, query, async)]
enum SlowYard {
    #[initial]
    #[on('r' => Running)]
    Running(#[region] Machine<SlowGate>),
}

fn main() {}
