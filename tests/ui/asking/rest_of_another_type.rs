//! A field that `..self` carries must have the target's type.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Hero {
    #[initial]
    #[on(_ => Running { ..self })]
    Walking { speed: u8 },
    #[terminal]
    Running { speed: f32 },
}

fn main() {}
