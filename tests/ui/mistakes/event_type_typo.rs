use fsm_core::StateMachine;

enum Input {
    Open,
    Close(u8),
}

#[derive(StateMachine)]
#[fsm(event = Inptu)] // at fault: Inptu
enum Door {
    #[initial]
    #[on(Open => Ajar)]
    Shut,
    #[on(Close(_) => Shut)]
    Ajar,
}

fn main() {}
