use fsm_core::{Machine, StateMachine};

enum Plain {}

#[derive(StateMachine)]
#[fsm(event = char, context = u8, async)]
enum Arm {
    #[initial]
    #[on('f' => Folded)]
    Raised,
    #[terminal]
    Folded,
}

#[derive(StateMachine)]
#[fsm(event = char, context = u16, async)]
enum OtherContext {
    #[initial]
    #[done(Parked)]
    Driving(#[region] Machine<Arm>),
    #[terminal]
    Parked,
}

#[derive(StateMachine)]
#[fsm(event = bool, context = u8, async)]
enum OtherEvent {
    #[initial]
    #[done(Parked)]
    Driving(#[region] Machine<Arm>),
    #[terminal]
    Parked,
}

#[derive(StateMachine)]
#[fsm(event = char, async)]
enum NoDerive {
    #[initial]
    #[done(Parked)]
    Driving(#[region] Machine<Plain>),
    #[terminal]
    Parked,
}

fn main() {}
