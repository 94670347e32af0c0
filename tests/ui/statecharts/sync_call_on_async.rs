use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char, async)]
enum Prompt {
    #[initial]
    #[on(_ => Open)]
    Open,
}

fn main() {
    let _ = Machine::resume(Prompt::Open).send('q', &mut ());
}
