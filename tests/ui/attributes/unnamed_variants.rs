use fsm_core::StateMachine;

enum Input {
    Push,
}

trait Device {
    type Event;
}

impl Device for () {
    type Event = Input;
}

#[derive(StateMachine)]
#[fsm(event = <() as Device>::Event)]
enum Projected {
    #[initial]
    #[on(Push => Shut)]
    Shut,
}

#[derive(StateMachine)]
#[fsm(event = &Input, typestate)]
enum Borrowed {
    #[initial]
    #[on(Push => Shut)]
    Shut,
}

fn main() {}
