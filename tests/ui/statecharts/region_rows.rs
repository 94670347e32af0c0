use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
enum Arm {
    #[initial]
    #[after(1s => Folded)]
    Folding,
    #[terminal]
    Folded,
}

#[derive(StateMachine)]
enum Robot {
    #[initial]
    #[done(Parked)]
    #[done(Driving)]
    Driving(#[region] Machine<Arm>),
    #[terminal]
    Parked(#[region] Machine<Arm>),
}

fn main() {}
