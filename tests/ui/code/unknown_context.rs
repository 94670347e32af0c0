use fsm_core::StateMachine;

enum Input {
    Open,
    Close,
}

#[derive(StateMachine)]
#[fsm(event = Input, context = Huose)]
enum Door {
    #[initial]
    #[on(Open => Ajar)]
    Shut,
    #[on(Close => Shut)]
    Ajar,
}

struct House;

fn main() {}
