//! A malformed row adds no errors where its choice is used.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, context = u32)]
enum Guard {
    #[initial]
    #[on('a', 'b' => decide(*ctx) -> enum Plan { Chase })]
    #[on('c' => decide(*ctx) -> enum Plan)]
    #[when(rest() -> enum Rest { Idle })]
    Idle,
    #[after(9s => Idle)]
    Chase,
}

fn decide(enemies: u32) -> Option<Plan> {
    (enemies > 0).then_some(Plan::Chase)
}

fn rest() -> Option<Rest> {
    Some(Rest::Idle)
}

fn main() {}
