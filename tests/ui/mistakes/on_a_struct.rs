use fsm_core::StateMachine;

#[derive(StateMachine)]
struct Door { // at fault: Door
    open: bool,
}

fn main() {}
