use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Game {
    #[initial]
    #[after(1s => history(Playing))]
    Paused,
}

fn main() {}
