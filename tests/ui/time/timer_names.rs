use fsm_core::StateMachine;

#[derive(StateMachine)]
enum BuiltIn {
    #[initial]
    #[after(elapsed: 1s => Off)]
    Idle,
    #[terminal]
    Off,
}

#[derive(StateMachine)]
enum Field {
    #[initial]
    #[after(hold: 1s => Off)]
    Idle { hold: u8 },
    #[terminal]
    Off,
}

#[derive(StateMachine)]
enum Twice {
    #[initial]
    #[after(hold: 1s => Off)]
    #[every(hold: 1ms, {})]
    Idle,
    #[terminal]
    Off,
}

#[derive(StateMachine)]
#[every(hold: 1ms, {})]
enum Outer {
    #[initial]
    #[after(hold: 1s => Off)]
    Idle,
    #[terminal]
    Off,
}

#[derive(StateMachine)]
enum NoDuration {
    #[initial]
    #[after(hold: => Off)]
    Idle,
    #[terminal]
    Off,
}

fn main() {}
