use fsm_core::StateMachine;

#[derive(StateMachine)]
#[group(Combat = [Chase, Combat])]
#[group(Calm = [Idle, Resting])]
#[group(Resting = [Calm])]
enum Guard {
    #[initial]
    #[after(1s => Chase)]
    Idle,
    #[after(9s => Idle)]
    Chase,
}

fn main() {}
