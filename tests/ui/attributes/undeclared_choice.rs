use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Guard {
    #[initial]
    #[update(None -> enum Plan)]
    Idle,
}

fn main() {}
