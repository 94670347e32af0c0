//! An async machine has the `try_` calls only if it has an error type.

use fsm_core::prelude::*;

#[derive(StateMachine)]
#[fsm(event = char, async)]
enum Port {
    #[initial]
    #[on(_ => Open)]
    Open,
}

async fn calls(mut port: Machine<Port>) {
    let _ = port.try_send_async('a', &mut ()).await;
}

fn main() {}
