use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char)]
enum Session {
    #[initial]
    #[on('k' if elapsed.is_zero() => Off)]
    Idle,
    #[terminal]
    Off,
}

fn main() {}
