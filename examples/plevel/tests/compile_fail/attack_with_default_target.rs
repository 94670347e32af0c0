//! Nor can `..` cover up the first bug, since there is no default target.

use fsm_core::StateMachine;
use plevel::{Turn, UnitId};

#[derive(StateMachine)]
#[fsm(context = Turn<'_>)]
enum Ai {
    #[initial]
    #[when(ctx.in_range(*target) => { ctx.stop(); Attack { .. } })]
    Chase { target: UnitId },

    #[when(!ctx.in_range(*target) => Chase { target })]
    Attack { target: UnitId },
}

fn main() {}
