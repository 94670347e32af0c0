use fsm_core::{Machine, StateMachine};

#[derive(Clone, PartialEq)]
enum Input {
    Poke,
}

const POKE: Input = Input::Poke;

#[derive(StateMachine)]
#[fsm(event = Input, typestate, queue = 4)]
enum Queued {
    #[initial]
    #[on(Poke => Idle)]
    Idle,
}

#[derive(StateMachine)]
#[fsm(event = Input, typestate)]
enum Nested {
    #[initial]
    #[on(Poke => Running)]
    Running(#[region] Machine<Queued>),
}

#[derive(StateMachine)]
#[fsm(event = char, typestate)]
enum Typed {
    #[initial]
    #[on('a' => Idle)]
    Idle,
}

#[derive(StateMachine)]
#[fsm(event = Input, typestate)]
enum Constant {
    #[initial]
    #[on(self::POKE => Idle)]
    Idle,
}

fn main() {}
