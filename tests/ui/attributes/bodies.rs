use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, context = Vec<char>)]
#[when(ctx.len() > 80 => { ctx.clear(); })]
enum Prompt {
    #[initial]
    #[on('a' => Closed;)]
    #[on('b' => ctx.push('b'))]
    #[on('c' => { if ctx.is_empty() { Closed } else { Open } })]
    #[on('d' => Finished)]
    #[on('e' => closed)]
    Open,
    #[terminal]
    Closed,
}

fn main() {}
