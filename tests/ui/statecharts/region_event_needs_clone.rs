use fsm_core::{Machine, StateMachine};

enum Input {
    Poke,
}

#[derive(StateMachine)]
#[fsm(event = Input)]
enum Arm {
    #[initial]
    #[on(Poke => Waving)]
    Waving,
}

#[derive(StateMachine)]
#[fsm(event = Input)]
enum Robot {
    #[initial]
    #[on(Poke => Running)]
    Running(#[region] Machine<Arm>),
}

fn main() {}
