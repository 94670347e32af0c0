//! A `?` cannot stand in code that runs once the state has been left.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = &'static str, error = std::num::ParseIntError)]
enum Prompt {
    #[initial]
    #[on("a" => { "1".parse::<u8>()?; Answered(0) })]
    #[on("b" => try { Answered("1".parse()?) })]
    #[on("c" => move Next::Answered("1".parse()?) -> enum Next { Answered })]
    Asking,
    #[terminal]
    Answered(u8),
}

fn main() {}
