use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Fuse {
    #[initial]
    #[after(3s => Blown)]
    Burning,
    Blown, // at fault: Blown
}

fn main() {}
