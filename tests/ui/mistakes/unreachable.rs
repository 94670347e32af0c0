use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Light {
    #[initial]
    #[after(30s => Green)]
    Red,
    #[after(20s => Red)]
    Green,
    #[after(3s => Red)]
    Amber, // at fault: Amber
}

fn main() {}
