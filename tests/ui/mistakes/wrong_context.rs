use fsm_core::{Machine, StateMachine};

struct Log(Vec<char>);

#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
enum Prompt {
    #[initial]
    #[on(key => { ctx.0.push(key); Closed })]
    Open,
    #[terminal]
    Closed,
}

fn main() {
    let mut prompt = Machine::<Prompt>::start(&mut Log(Vec::new()));
    let _ = prompt.send('q', &mut ()); // at fault: Log
}
