use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Fuse {
    #[initial]
    #[after(3s => Blown)]
    Burning,
    #[terminal]
    #[after(60s => Burning)] // at fault: Blown
    Blown,
}

fn main() {}
