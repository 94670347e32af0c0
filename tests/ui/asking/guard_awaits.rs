//! `can` is not async, so with `query` a guard cannot wait.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, query, async)]
enum Gate {
    #[initial]
    #[on(_ if std::future::ready(true).await => Shut)]
    Open,
    #[terminal]
    Shut,
}

fn main() {}
