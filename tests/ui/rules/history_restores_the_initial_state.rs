use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, assert(Idle requires Cleanup))]
#[group(Running = [Idle, Busy], on('p' => Paused))]
enum Pump {
    #[initial]
    #[on('g' => Busy)]
    Idle,
    #[on('s' => Cleanup)]
    Busy,
    #[on('r' => history(Running, Busy))]
    Paused,
    #[on('d' => Idle)]
    Cleanup,
}

fn main() {}
