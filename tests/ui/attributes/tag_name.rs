use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(tag = Blinker)]
enum Blinker {
    #[initial]
    #[after(1s => Lit)]
    Lit,
}

fn main() {}
