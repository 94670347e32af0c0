//! With `query`, a guard only reads.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, query)]
enum Field {
    #[initial]
    #[on(_ if { *count += 1; *count > 3 } => Shut)]
    Open { count: u8 },
    #[terminal]
    Shut,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Vec<u8>, query)]
enum Context {
    #[initial]
    #[on(_ if ctx.pop().is_some() => Shut)]
    Open,
    #[terminal]
    Shut,
}

fn main() {}
