use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char)]
enum Session {
    #[initial]
    #[after(hold: 1s => Busy)]
    Idle,
    #[on('k' => { hold.cancel(); Off })]
    Busy,
    #[terminal]
    Off,
}

fn main() {}
