use fsm_core::StateMachine;

#[derive(StateMachine)]
#[group(Combat = [Chase, Chase])]
#[group(Moving = [Patrol, Chase])]
enum Guard {
    #[initial]
    #[after(1s => Chase)]
    Patrol,
    #[after(9s => Patrol)]
    Chase,
}

fn main() {}
