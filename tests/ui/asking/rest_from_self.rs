//! `..self` needs each missing field in the source, where nothing hides it.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = u8, stack = 1)]
#[on(0 => Walking { ..self })]
enum Hero {
    #[initial]
    #[on(1 => Walking { ..self })]
    Standing,
    #[on(1 => push(Running { ..self }))]
    #[on(2 => { let speed = 1; Running { ..self } })]
    #[on(speed @ 3 => Running { ..self })]
    Walking { speed: u8 },
    Running { speed: u8 },
}

fn main() {}
