//! `can` has only `&ctx`, so it must be able to borrow a region's context from that.

use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char, context = u8, query)]
enum Gate {
    #[initial]
    #[on('x' => Shut)]
    Open,
    #[terminal]
    Shut,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Box<u8>, query)]
enum Yard {
    #[initial]
    #[on('r' => Running)]
    Running(#[region(context = ctx.as_mut())] Machine<Gate>),
}

fn main() {}
