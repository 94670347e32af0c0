use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = String, error = std::num::ParseIntError)]
enum Prompt {
    #[initial]
    #[on(line => Answered(line.parse()?))] // at fault: try
    Asking,
    #[terminal]
    Answered(u8),
}

fn main() {}
