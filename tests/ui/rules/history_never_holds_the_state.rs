use fsm_core::StateMachine;

// `Running` is only ever left in `Busy`, so its history cannot bring `Idle` back.
#[derive(StateMachine)]
#[fsm(event = char, assert(Paused reaches Idle))]
#[group(Running = [Idle, Busy])]
enum Pump {
    #[initial]
    #[on('g' => Busy)]
    Idle,
    #[on('p' => Paused)]
    Busy,
    #[on('r' => history(Running, Busy))]
    Paused,
}

fn main() {}
