use fsm_core::StateMachine;

#[derive(PartialEq)]
enum Command {
    Set(u8),
    RESET,
}

impl Command {
    const OFF: Self = Self::Set(0);
}

#[derive(StateMachine)]
#[fsm(event = Command, typestate(Set(level: u8)))]
enum Dimmer {
    #[initial]
    #[on(Command::OFF => Dark)]
    #[on(Command::RESET => Dark)]
    #[on(Set(_) => Lit)]
    Dark,
    #[terminal]
    Lit,
}

fn main() {}
