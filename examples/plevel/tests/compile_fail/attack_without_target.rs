//! The book's first bug: Chase goes to Attack and does not set the attack target.

use fsm_core::StateMachine;
use plevel::{Turn, UnitId};

#[derive(StateMachine)]
#[fsm(context = Turn<'_>)]
enum Ai {
    #[initial]
    #[when(ctx.in_range(*target) => { ctx.stop(); Attack })]
    Chase { target: UnitId },

    #[when(!ctx.in_range(*target) => Chase { target })]
    Attack { target: UnitId },
}

fn main() {}
