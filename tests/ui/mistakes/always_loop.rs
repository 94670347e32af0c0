use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Rally {
    #[initial]
    #[always(Pong)] // at fault: Pong
    Ping,
    #[always(Ping)]
    Pong,
}

fn main() {}
