//! The book's third bug: a march begins with the "already moving" flag of the one before.

use fsm_core::StateMachine;
use plevel::Turn;

#[derive(StateMachine)]
#[fsm(context = Turn<'_>)]
enum Ai {
    #[initial]
    #[when(!ctx.sees_opponents() => Move { walking })]
    Idle,

    #[when(ctx.sees_opponents() => Idle)]
    #[when(!*walking => { ctx.walk_to_base(); *walking = true; })]
    Move { walking: bool },
}

fn main() {}
