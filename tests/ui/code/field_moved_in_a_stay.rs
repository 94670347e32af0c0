use fsm_core::StateMachine;

struct Socket;

fn close(_: Socket) {}

#[derive(StateMachine)]
#[fsm(event = char)]
enum Link {
    #[initial]
    #[on('c' => { close(socket); })]
    #[on('d' => { close(socket); Up { socket } })]
    Up { socket: Socket },
}

fn main() {}
