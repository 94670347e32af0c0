use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(contxt = u32)] // at fault: contxt
enum Blinker {
    #[initial]
    #[after(1s => { *ctx += 1; Lit })]
    Lit,
}

fn main() {}
