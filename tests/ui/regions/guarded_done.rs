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
#[fsm(event = char)]
enum Malformed {
    #[initial]
    #[done(true => Parked)]
    #[done(if => Parked)]
    #[done(if true)]
    Driving(#[region] Machine<Arm>),
    #[terminal]
    Parked,
}

#[derive(StateMachine)]
#[fsm(event = char)]
enum Shadowed {
    #[initial]
    #[done(Parked)]
    #[done(if 1 < 2 => Driving)]
    Driving(#[region] Machine<Arm>),
    #[terminal]
    Parked,
}

fn main() {}
