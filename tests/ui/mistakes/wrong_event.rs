use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char)]
enum Prompt {
    #[initial]
    #[on('q' => Closed)]
    Open,
    #[terminal]
    Closed,
}

fn main() {
    let mut prompt = Machine::<Prompt>::start(&mut ());
    let _ = prompt.send("q", &mut ()); // at fault: &str
}
