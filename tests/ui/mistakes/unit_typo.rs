use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Light {
    #[initial]
    #[after(30sec => Green)] // at fault: sec
    Red,
    #[after(20s => Red)]
    Green,
}

fn main() {}
