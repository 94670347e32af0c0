use fsm_core::StateMachine;

struct Socket;

#[derive(StateMachine)]
#[fsm(event = char)]
enum Link {
    #[initial]
    #[on('a' => Up { socket: Socket, retries: "none" })]
    #[on('b' => Up { retries: 0, .. })]
    Down,
    #[terminal]
    Up { socket: Socket, retries: u32 },
}

fn main() {}
