use fsm_core::StateMachine;

async fn dial() {}

#[derive(StateMachine)]
#[fsm(event = char)]
enum Call {
    #[initial]
    #[on('c' => { dial().await; Talking })]
    Idle,
    #[terminal]
    Talking,
}

fn main() {}
