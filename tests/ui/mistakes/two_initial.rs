use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Light {
    #[initial]
    #[after(30s => Green)]
    Red,
    #[initial] // at fault: Green
    #[after(20s => Red)]
    Green,
}

fn main() {}
