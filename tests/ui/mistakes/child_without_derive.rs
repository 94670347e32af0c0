use fsm_core::{Machine, StateMachine};

enum Arm {
    Folded,
}

#[derive(StateMachine)]
#[fsm(event = char)]
enum Robot {
    #[initial]
    #[done(Parked)]
    Driving(#[region] Machine<Arm>), // at fault: Arm
    #[on('d' => Driving)]
    #[after(1s => Parked)]
    Parked,
}

fn main() {}
