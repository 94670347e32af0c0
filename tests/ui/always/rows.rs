use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(context = u8)]
enum Stays {
    #[initial]
    #[always(*ctx > 0 => { *ctx -= 1; })]
    #[after(1s => Off)]
    Idle,
    #[terminal]
    Off,
}

#[derive(StateMachine)]
#[fsm(context = u8)]
enum Guarded {
    #[initial]
    #[always(*ctx > 0 if *ctx < 9 => Off)]
    Idle,
    #[terminal]
    Off,
}

#[derive(StateMachine)]
enum Empty {
    #[initial]
    #[always()]
    Idle,
    #[terminal]
    Off,
}

#[derive(StateMachine)]
#[fsm(event = Input, typestate)]
enum LeavesInitial {
    #[initial]
    #[always(1 < 2 => Off)]
    #[on(Stop => Off)]
    Idle,
    #[terminal]
    Off,
}

enum Input {
    Stop,
}

fn main() {}
