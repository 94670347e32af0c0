use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Screen {
    #[initial]
    #[after(30s => Off)]
    #[after(60s => Dim)] // at fault: 60s
    Bright,
    #[after(10s => Off)]
    Dim,
    #[terminal]
    Off,
}

fn main() {}
