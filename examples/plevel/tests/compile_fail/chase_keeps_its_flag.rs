//! The book's second bug: a chase begins, and "already chasing" is left as it was.

use fsm_core::StateMachine;
use plevel::{Turn, UnitId};

#[derive(StateMachine)]
#[fsm(context = Turn<'_>)]
enum Ai {
    #[initial]
    #[when(!ctx.in_range(*target) => Chase { target })]
    Attack { target: UnitId },

    #[when(ctx.in_range(*target) => Attack { target })]
    #[when(!*chasing => { ctx.walk_towards(*target); *chasing = true; })]
    Chase { target: UnitId, chasing: bool },
}

fn main() {}
