use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, event = u8, queue = 0)]
#[fsm(allow(deadend, warnings), colour = Red)]
enum Blinker {
    #[initial]
    #[fsm(context = u32, allow(unused_event))]
    Lit,
}

fn main() {}
