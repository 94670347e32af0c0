use fsm_core::StateMachine;

const PATIENCE: u64 = 5;

#[derive(StateMachine)]
#[fsm(context = u32)]
enum Kettle {
    #[initial]
    #[when(*ctx => Off)]
    #[after(PATIENCE => Off)]
    Heating,
    #[terminal]
    Off,
}

fn main() {}
