//! `dropped` needs a queue, and stands on the enum.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = u8)]
#[dropped(|rejected| println!("{rejected}"))]
enum Gate {
    #[initial]
    #[on(_ => Open)]
    Open,
}

#[derive(StateMachine)]
#[fsm(event = u8, queue = 2)]
enum Door {
    #[initial]
    #[dropped(|rejected| println!("{rejected}"))]
    #[on(_ => Open)]
    Open,
}

fn main() {}
