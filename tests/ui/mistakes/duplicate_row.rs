use fsm_core::StateMachine;

enum Input {
    Open,
    Close,
}

#[derive(StateMachine)]
#[fsm(event = Input)]
enum Door {
    #[initial]
    #[on(Open => Ajar)]
    #[on(Open => Shut)] // at fault: Open
    Shut,
    #[on(Close => Shut)]
    Ajar,
}

fn main() {}
