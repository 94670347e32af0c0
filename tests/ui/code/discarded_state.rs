use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = u8, context = bool)]
enum Door {
    #[initial]
    #[on(0 => { next_state(*ctx) })]
    #[on(1 => { DoorTag::Open })]
    #[update(decide(*ctx))]
    #[on(_ => decide(*ctx) -> enum Next { Open })]
    Shut,
    #[terminal]
    Open,
}

fn next_state(unlocked: bool) -> Door {
    if unlocked { Door::Open } else { Door::Shut }
}

fn decide(unlocked: bool) -> Option<Next> {
    unlocked.then_some(Next::Open)
}

fn main() {}
