//! `?` and `try` need `error`.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = &'static str)]
enum Prompt {
    #[initial]
    #[on("a" => try { Answered(0) })]
    #[on(line if line.parse::<u8>()? > 0 => Answered(1))]
    #[enter("1".parse::<u8>()?)]
    Asking,
    #[terminal]
    Answered(u8),
}

fn main() {}
