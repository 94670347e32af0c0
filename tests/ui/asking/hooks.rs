//! `before` needs events, and stands on the enum.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[before(|event| drop(event))]
enum Clock {
    #[initial]
    #[after(1s => Ticking)]
    Ticking,
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Door {
    #[initial]
    #[before(|event| assert!(*event > 0))]
    #[on(_ => Open)]
    Open,
}

fn main() {}
