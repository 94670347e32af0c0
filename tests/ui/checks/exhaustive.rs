use fsm_core::StateMachine;

enum Input {
    Open,
    Close,
}

#[derive(StateMachine)]
#[fsm(event = Input, context = bool, exhaustive)]
enum Door {
    #[initial]
    #[on(Open => Ajar)]
    Shut,
    #[on(Open => {})]
    #[on(Close if *ctx => Shut)]
    Ajar,
}

fn main() {}
