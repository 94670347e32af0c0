use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Light { // at fault: Light
    #[after(30s => Green)]
    Red,
    #[after(20s => Red)]
    Green,
}

fn main() {}
