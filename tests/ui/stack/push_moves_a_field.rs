//! A `push` keeps its source, so its body only borrows the fields.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, stack = 2)]
enum Screen {
    #[initial]
    #[on('p' => push(Paused { name }))]
    Playing { name: String },
    #[on('p' => pop)]
    Paused { name: String },
}

fn main() {}
