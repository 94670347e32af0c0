//! A typo in the error type is reported once.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = &'static str, error = Fualt)]
enum Prompt {
    #[initial]
    #[on(line => try { let number = line.parse::<u8>()?; Answered(number) })]
    #[enter("1".parse::<u8>()?)]
    Asking,
    #[terminal]
    Answered(u8),
}

fn main() {}
