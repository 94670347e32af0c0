use fsm_core::StateMachine;

#[derive(StateMachine)]
#[group(Combat = [], after(9s => Idle))]
enum Guard {
    #[initial]
    #[after(1s => Combat)]
    Idle,
}

fn main() {}
