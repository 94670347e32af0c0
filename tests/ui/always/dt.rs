use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Jump {
    #[initial]
    #[always(dt.is_zero() => Off)]
    Idle,
    #[terminal]
    Off,
}

fn main() {}
