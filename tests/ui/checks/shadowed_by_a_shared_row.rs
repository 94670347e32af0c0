use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(context = u32)]
#[when(true => Off)]
enum Lamp {
    #[initial]
    #[when(*ctx > 0 => Off)]
    Lit,
    #[terminal]
    Off,
}

fn main() {}
