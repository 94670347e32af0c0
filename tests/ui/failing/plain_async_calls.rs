//! Each plain call on an async machine that can fail says to use `try_`.

use fsm_core::prelude::*;
use std::time::Duration;

#[derive(StateMachine)]
#[fsm(event = char, error = std::fmt::Error, async)]
enum Port {
    #[initial]
    #[on(_ => try { Err(std::fmt::Error)?; Open })]
    Open,
}

async fn calls(mut port: Machine<Port>) {
    Machine::<Port>::start_async(&mut ()).await;
    Machine::start_in_async(Port::Open, &mut ()).await;
    let _ = port.send_async('a', &mut ()).await;
    port.tick_async(Duration::ZERO, &mut ()).await;
    port.advance_async(Duration::ZERO, &mut ()).await;
    port.force_async(Port::Open, &mut ()).await;
    port.stop_async(&mut ()).await;
}

fn main() {}
