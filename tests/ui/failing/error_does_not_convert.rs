//! The error of each `?` must convert to the machine's.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = &'static str, error = std::fmt::Error)]
enum Prompt {
    #[initial]
    #[on(line => try { let number = line.parse::<u8>()?; Answered(number) })]
    #[enter("1".parse::<u8>()?)]
    Asking,
    #[terminal]
    Answered(u8),
}

fn main() {}
