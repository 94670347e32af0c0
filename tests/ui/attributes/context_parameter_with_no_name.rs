use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(context = for<_> u32)]
enum Lamp {
    #[initial]
    #[when(true => On)]
    Off,
    #[terminal]
    On,
}

fn main() {}
