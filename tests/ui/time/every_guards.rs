use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Missing {
    #[initial]
    #[every(1s if, {})]
    #[after(2s => Off)]
    Idle,
    #[terminal]
    Off,
}

#[derive(StateMachine)]
#[fsm(context = u8)]
enum NotBool {
    #[initial]
    #[every(1s if *ctx, {})]
    #[after(2s => Off)]
    Idle,
    #[terminal]
    Off,
}

fn main() {}
