use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Text {
    #[initial]
    #[on_run(text @ 0x20.. => { let _byte: u8 = text; })]
    #[on(0 => Only)]
    Only,
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Wide {
    #[initial]
    #[on_run('a'..='z' => { println!(); })]
    #[on(0 => Only)]
    Only,
}

#[derive(StateMachine)]
#[fsm(event = u8, error = ())]
enum Failing {
    #[initial]
    #[on(0 => Only)]
    Only,
}

fn main() {
    Machine::resume(Failing::Only).feed(&[0], &mut ());
}
