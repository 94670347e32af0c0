use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Light {
    #[initial]
    #[after(30s => Gren)] // at fault: Gren
    Red,
    #[after(20s => Red)]
    Green,
}

fn main() {}
