//! The uses of a stack that cannot work.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, context = u8, stack = 2)]
#[group(Game = [Playing, Paused], enter(*ctx += 1))]
#[suspend(*ctx += 1)]
enum Screen {
    #[initial]
    #[on('p' => push(Paused))]
    Playing,
    #[on('p' => pop)]
    Paused,
}

#[derive(StateMachine)]
#[fsm(stack = 0)]
enum Empty {
    #[initial]
    #[after(1s => Only)]
    Only,
}

#[derive(StateMachine)]
#[fsm(stack = 2, typestate)]
enum Typed {
    #[initial]
    #[after(1s => Only)]
    Only,
}

fn main() {}
