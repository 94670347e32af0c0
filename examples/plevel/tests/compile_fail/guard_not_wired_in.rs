//! Guard is added, but neither the row that leads to it nor the row that leaves it.

use fsm_core::StateMachine;
use plevel::Turn;

#[derive(StateMachine)]
#[fsm(context = Turn<'_>)]
enum Ai {
    #[initial]
    #[when(!ctx.sees_opponents() && ctx.is_enemy() => Move)]
    Idle,

    #[when(ctx.sees_opponents() => Idle)]
    Move,

    #[update({ ctx.stroll(); })]
    Guard,
}

fn main() {}
