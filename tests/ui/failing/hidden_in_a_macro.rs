//! The derive cannot see a `?` inside a macro, so the compiler rejects it.

use fsm_core::StateMachine;

macro_rules! number {
    ($text:expr) => {
        $text.parse::<u8>()?
    };
}

#[derive(StateMachine)]
#[fsm(event = &'static str, error = std::num::ParseIntError)]
enum Prompt {
    #[initial]
    #[on(line => Answered(number!(line)))]
    Asking,
    #[terminal]
    Answered(u8),
}

#[derive(StateMachine)]
#[fsm(event = &'static str, error = std::num::ParseIntError, async)]
enum SlowPrompt {
    #[initial]
    #[on(line => Answered(number!(line)))]
    Asking,
    #[terminal]
    Answered(u8),
}

fn main() {}
