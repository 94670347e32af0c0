use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(context = bool)]
enum Lamp {
    #[initial]
    #[when(if *ctx => On)]
    Off,
    #[always(if !*ctx => Off)]
    On,
}

fn main() {}
