use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char)]
enum Arm {
    #[initial]
    #[on('f' => Folded)]
    Raised,
    #[terminal]
    Folded,
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Robot {
    #[initial]
    #[done(Parked)]
    Driving(#[region] Machine<Arm>), // at fault: char
    #[terminal]
    Parked,
}

fn main() {}
