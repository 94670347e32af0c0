use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char, queue = 2)]
enum Arm {
    #[initial]
    #[on('f' => Folded)]
    Raised,
    #[terminal]
    Folded,
}

#[derive(StateMachine)]
#[fsm(event = bool, queue = 2)]
enum Robot {
    #[initial]
    #[done(Parked)]
    Driving(#[region(on(true => 'f'), bubble)] Machine<Arm>),
    #[terminal]
    Parked,
}

fn main() {}
