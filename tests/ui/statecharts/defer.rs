use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, context = bool)]
enum Printer {
    #[initial]
    #[defer('p')]
    #[defer('q' if *ctx)]
    #[after(5s => Ready)]
    Warming,
    #[terminal]
    Ready,
}

fn main() {}
