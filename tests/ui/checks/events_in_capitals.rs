use fsm_core::StateMachine;

#[derive(PartialEq)]
enum Key {
    Digit(u8),
    ESC,
    Enter,
}

impl Key {
    const ZERO: Self = Self::Digit(0);
}

#[derive(StateMachine)]
#[fsm(event = Key)]
enum Menu {
    #[initial]
    #[on(Digit(_) | Key::ESC => Open)]
    Open,
}

#[derive(StateMachine)]
#[fsm(event = Key, allow(unused_event))]
enum Dial {
    #[initial]
    #[on(ESC | ZERO => Ready)]
    Ready,
}

fn main() {}
