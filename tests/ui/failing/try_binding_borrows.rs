//! What a `try` body passes to its target may not borrow a field or the context.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, error = std::fmt::Error)]
enum Field {
    #[initial]
    #[exit(text.clear())]
    #[on(_ => try { let word = text.trim(); Done(word.len()) })]
    Typing { text: String },
    #[terminal]
    Done(usize),
}

#[derive(StateMachine)]
#[fsm(event = char, context = String, error = std::fmt::Error)]
enum Context {
    #[initial]
    #[exit(ctx.clear())]
    #[on(_ => try { let word = ctx.trim(); Done(word.len()) })]
    Typing,
    #[terminal]
    Done(usize),
}

fn main() {}
