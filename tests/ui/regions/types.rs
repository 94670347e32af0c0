use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char, context = u8)]
enum Arm {
    #[initial]
    #[on('f' => Folded)]
    Raised,
    #[terminal]
    Folded,
}

#[derive(StateMachine)]
#[fsm(event = u8, context = u8)]
enum WrongEvent {
    #[initial]
    #[done(Parked)]
    Driving(#[region(on(0 => 0), on(1 => 'f'))] Machine<Arm>),
    #[terminal]
    Parked,
}

#[derive(StateMachine)]
#[fsm(event = char, context = (u8, u16))]
enum WrongContext {
    #[initial]
    #[done(Parked)]
    Driving(#[region(context = &mut ctx.1)] Machine<Arm>),
    #[terminal]
    Parked,
}

#[derive(StateMachine)]
#[fsm(event = char, context = u8, queue = 2)]
enum ChildHasNoQueue {
    #[initial]
    #[done(Parked)]
    Driving(#[region(bubble)] Machine<Arm>),
    #[terminal]
    Parked,
}

fn main() {}
