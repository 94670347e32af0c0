use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char)]
enum Prompt {
    #[initial]
    #[on('y' => Answered)]
    Asking,
    #[terminal]
    Answered,
}

fn main() {
    let prompt = Machine::<Prompt>::start(&mut ());
    prompt.can('y', &()); // at fault: #[fsm(query)]
}
