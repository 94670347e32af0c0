//! Machines that are both compiled and read by the tool, so that its diagrams can be held to `TABLE`.

#![allow(dead_code)]

use fsm_core::{Machine, StateMachine};
use parts::Lamp as Light;

#[derive(Clone)]
pub enum Key {
    Digit(u8),
    Say(&'static str),
    Menu,
    Back,
}

mod parts {
    use super::*;

    #[derive(Clone, StateMachine)]
    #[fsm(event = Key, context = Vec<u8>, allow(unused_event))]
    pub enum Lamp {
        #[initial]
        #[on(Say("</svg> \"on\" `x` 灯") => Lit)]
        Dark,
        #[terminal]
        Lit,
    }
}

#[derive(Clone, StateMachine)]
#[fsm(event = Key, context = Vec<u8>, queue = 2, stack = 2)]
#[group(Busy = [Typing, Lighting], on(Back => Idle), after(limit: 2min => Idle))]
pub enum Panel {
    #[initial]
    #[on(Digit(digit @ 0..=9) if digit != 7 && ctx.len() < 4 => Typing)]
    #[on(Back => history(Busy))]
    #[on(Menu => push(Help))]
    #[update(plan(ctx) -> enum Plan { Typing, Help })]
    Idle,
    #[defer(Menu)]
    #[every(250ms if ctx.first().is_some_and(|it| *it > 1), ctx.push(0))]
    #[always(ctx.iter().sum::<u8>() >= 9 => Lighting { lamp: Machine::start(ctx) })]
    Typing,
    #[done(Idle)]
    Lighting {
        #[region]
        lamp: Machine<Light>,
    },
    #[on(Back => pop)]
    #[when(ctx.is_empty() => pop_all(Idle))]
    Help,
}

fn plan(digits: &[u8]) -> Option<Plan> {
    digits.first().map(|digit| if *digit == 0 { Plan::Help } else { Plan::Typing })
}
