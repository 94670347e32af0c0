use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char)]
enum Session {
    #[initial]
    #[after(hold: 1s => Off)]
    #[on('k' if { hold.cancel(); true } => {})]
    Idle,
    #[terminal]
    Off,
}

fn main() {}
