#![deny(unused_must_use)]

use fsm_core::StateMachine;

fn flush(_: u8) -> Result<(), ()> {
    Ok(())
}

#[derive(StateMachine)]
#[fsm(event = char)]
enum Writer {
    #[initial]
    #[update(flush(0))]
    #[every(1s, flush(1))]
    #[on('f' => { let port = 2; flush(port) })]
    #[on('g' => { flush(3); })]
    #[on('h' => { let _ = flush(4); })]
    #[update(let _ = flush(5))]
    #[after(2s => Off)]
    Idle,
    #[terminal]
    Off,
}

fn main() {}
