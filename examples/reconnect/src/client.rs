//! The client's table, and the loop that drives it.

use crate::{HELLO, PING, PONG};
use fsm_core::Step;
use fsm_core::prelude::*;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Duration;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout};

const MAX_FAILURES: u32 = 4;
const DIAL_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub enum Event {
    Hello,
    Pong,
    /// The socket has closed or failed, or the server has sent nonsense.
    Broken,
}

pub struct Link {
    pub server: SocketAddr,
    /// The client finishes when this many heartbeats have been answered.
    pub pongs_wanted: u32,
    pub report: Box<dyn FnMut(Step<Client>) + Send>,
}

#[derive(Debug, StateMachine)]
#[fsm(async, event = Event, context = Link)]
#[observe((ctx.report)(step))]
pub enum Client {
    #[initial]
    #[when(*failures >= MAX_FAILURES => GaveUp)]
    #[after(back_off(*failures) =>
        move dial(ctx.server, failures).await -> enum Dialled { Greeting, Waiting }
    )]
    Waiting { failures: u32 },

    #[on(Hello => Online { socket })]
    #[on(Pong | Broken => Waiting { failures: failures + 1 })]
    #[after(1s => Waiting { failures: failures + 1 })]
    Greeting { socket: TcpStream, failures: u32 },

    #[every(100ms, ping(socket).await -> enum Pinged { Waiting })]
    #[on(Pong if ctx.pongs_wanted <= 1 => Finished)]
    #[on(Pong => {
        ctx.pongs_wanted -= 1;
        silence.restart();
    })]
    #[on(Hello | Broken => Waiting { failures: 0 })]
    #[after(silence: 1s => Waiting { failures: 0 })]
    Online { socket: TcpStream },

    #[terminal]
    Finished,

    #[terminal]
    GaveUp,
}

fn back_off(failures: u32) -> Duration {
    Duration::from_millis(25) * 2_u32.pow(failures)
}

async fn dial(server: SocketAddr, failures: u32) -> Dialled {
    match timeout(DIAL_TIMEOUT, TcpStream::connect(server)).await {
        Ok(Ok(socket)) => Dialled::Greeting { socket, failures },
        Ok(Err(_)) | Err(_) => Dialled::Waiting { failures: failures + 1 },
    }
}

async fn ping(socket: &mut TcpStream) -> Option<Pinged> {
    socket.write_u8(PING).await.is_err().then_some(Pinged::Waiting { failures: 0 })
}

/// Runs a client until it finishes or gives up. It wakes only for a byte or a deadline.
pub async fn run(mut link: Link) -> ClientTag {
    let mut client = Machine::start_in_async(Client::Waiting { failures: 0 }, &mut link).await;
    // Time counts from tick to tick, or a client too busy to sleep would miss its heartbeats.
    let mut last_tick = Instant::now();
    while !client.is_terminal() {
        let deadline = client.next_deadline().unwrap_or(Duration::MAX);
        let wait = deadline.saturating_sub(last_tick.elapsed());
        // Only the wait is cancelled. Dropping one of the machine's futures could poison it.
        let event = timeout(wait, receive(client.state())).await;

        let dt = last_tick.elapsed();
        last_tick += dt;
        // After a stall, `advance_async` would send every missed heartbeat at once.
        if client.tick_async(dt, &mut link).await.transitioned() {
            // A slow dial must not use up the new state's time. Any event was from a closed socket.
            last_tick = Instant::now();
        } else if let Ok(event) = event {
            let taken = client.send_async(event, &mut link).await;
            taken.expect("each state with a socket takes every event");
        }
    }
    client.tag()
}

/// Waits for the state's socket, or for ever if it has none.
async fn receive(state: &Client) -> Event {
    let (Client::Greeting { socket, .. } | Client::Online { socket }) = state else {
        return std::future::pending().await;
    };
    let mut byte = [0];
    loop {
        match socket.readable().await.and_then(|()| socket.try_read(&mut byte)) {
            Ok(1) if byte == [HELLO] => return Event::Hello,
            Ok(1) if byte == [PONG] => return Event::Pong,
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Ok(_) | Err(_) => return Event::Broken,
        }
    }
}
