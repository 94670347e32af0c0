use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = String, error = std::num::ParseIntError)]
enum Prompt {
    #[initial]
    #[on(line if line.parse::<u8>()? > 0 => Answered)]
    Asking,
    #[terminal]
    Answered,
}

fn main() {
    let mut prompt = Machine::resume(Prompt::Asking);
    let _ = prompt.send("7".to_owned(), &mut ()); // at fault: try_
}
