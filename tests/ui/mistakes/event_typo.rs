use fsm_core::StateMachine;

enum Input {
    Open,
    Close,
}

#[derive(StateMachine)]
#[fsm(event = Input)]
enum Door {
    #[initial]
    #[on(Opne => Ajar)] // at fault: Opne
    Shut,
    #[on(Close => Shut)]
    Ajar,
}

fn main() {}
