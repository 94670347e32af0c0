use fsm_core::StateMachine;

struct Socket;

#[derive(StateMachine)]
#[fsm(event = char)]
#[group(Online = [Dialling, Talking], on('p' => Paused))]
enum Call {
    #[initial]
    #[on('c' => Talking { socket: Socket })]
    Dialling,
    Talking { socket: Socket },
    #[on('r' => history(Online))]
    Paused,
}

fn main() {}
