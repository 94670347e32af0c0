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
#[fsm(event = char)]
enum NoQueue {
    #[initial]
    #[done(Parked)]
    Driving(#[region(bubble)] Machine<Arm>),
    #[terminal]
    Parked,
}

#[derive(StateMachine)]
#[fsm(context = ())]
enum NoEvent {
    #[initial]
    #[done(Parked)]
    Driving(#[region(on(0 => 'f'))] Machine<Arm>),
    #[terminal]
    Parked,
}

fn main() {}
