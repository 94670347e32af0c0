use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Door {} // at fault: Door

fn main() {}
