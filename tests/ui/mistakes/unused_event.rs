use fsm_core::StateMachine;

enum Input {
    Open,
    Close,
    Knock,
}

#[derive(StateMachine)]
#[fsm(event = Input)] // at fault: Knock
enum Door {
    #[initial]
    #[on(Open => Ajar)]
    Shut,
    #[on(Close => Shut)]
    Ajar,
}

fn main() {}
