//! A UDP server that keeps every session in one pool, and sleeps until a datagram or a deadline.
//!
//! A client says `hello`, then `ping` as often as it likes, and then `bye`. One that falls silent is
//! asked whether it is still there, and is dropped if it does not answer.

use fsm_core::fleet::{Key, Pool};
use fsm_core::{Machine, StateMachine};
use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;
use tokio::net::UdpSocket;
use tokio::time::{Instant, timeout};

pub enum Message {
    Hello,
    Ping,
    Bye,
}

impl Message {
    fn parse(datagram: &[u8]) -> Option<Self> {
        match datagram.trim_ascii() {
            b"hello" => Some(Self::Hello),
            b"ping" => Some(Self::Ping),
            b"bye" => Some(Self::Bye),
            _ => None,
        }
    }
}

/// What all the sessions share.
pub struct Shared {
    /// How long a client may be silent before it is asked, and again before it is dropped.
    patience: Duration,
    outbox: Vec<(SocketAddr, &'static str)>,
    closed: Vec<SocketAddr>,
}

#[derive(StateMachine)]
#[fsm(event = Message, context = Shared)]
#[on(Bye => {
    ctx.outbox.push((peer, "bye"));
    Closed { peer }
})]
pub enum Session {
    #[initial]
    #[on(Hello => {
        ctx.outbox.push((*peer, "welcome"));
        silence.restart();
    })]
    #[on(Ping => {
        ctx.outbox.push((*peer, "pong"));
        silence.restart();
    })]
    #[after(silence: ctx.patience => Doubted { peer })]
    Open { peer: SocketAddr },

    #[enter(ctx.outbox.push((*peer, "still there?")))]
    #[on(Hello => {
        ctx.outbox.push((peer, "welcome"));
        Open { peer }
    })]
    #[on(Ping => {
        ctx.outbox.push((peer, "pong"));
        Open { peer }
    })]
    #[after(ctx.patience => {
        ctx.outbox.push((peer, "timed out"));
        Closed { peer }
    })]
    Doubted { peer: SocketAddr },

    #[terminal]
    #[enter(ctx.closed.push(*peer))]
    Closed { peer: SocketAddr },
}

/// The sessions, with no socket and no clock.
pub struct Server {
    pool: Pool<Session>,
    keys: HashMap<SocketAddr, Key>,
    shared: Shared,
}

impl Server {
    pub fn new(patience: Duration) -> Self {
        let shared = Shared { patience, outbox: Vec::new(), closed: Vec::new() };
        Self { pool: Pool::new(), keys: HashMap::new(), shared }
    }

    pub fn sessions(&self) -> &Pool<Session> {
        &self.pool
    }

    pub fn advance(&mut self, dt: Duration) {
        self.pool.advance(dt, &mut self.shared);
        self.remove_closed();
    }

    pub fn receive(&mut self, peer: SocketAddr, datagram: &[u8]) {
        let Some(message) = Message::parse(datagram) else {
            return self.shared.outbox.push((peer, "say hello, ping or bye"));
        };
        if let Message::Hello = message {
            let open = || self.pool.insert(Machine::resume(Session::Open { peer }));
            self.keys.entry(peer).or_insert_with(open);
        }
        match self.keys.get(&peer) {
            Some(&key) => _ = self.pool.send(key, message, &mut self.shared),
            None => self.shared.outbox.push((peer, "say hello first")),
        }
        self.remove_closed();
    }

    /// Takes the datagrams that are waiting to be sent.
    pub fn replies(&mut self) -> impl Iterator<Item = (SocketAddr, &'static str)> {
        self.shared.outbox.drain(..)
    }

    fn remove_closed(&mut self) {
        for key in self.shared.closed.drain(..).filter_map(|peer| self.keys.remove(&peer)) {
            self.pool.remove(key);
        }
    }

    /// Serves until the socket fails. One task and one timer are enough for any number of clients.
    pub async fn serve(mut self, socket: UdpSocket) -> io::Result<()> {
        let (mut buffer, mut last_advance) = ([0; 1_500], Instant::now());
        loop {
            let deadline = self.pool.next_deadline().unwrap_or(Duration::MAX);
            let wait = deadline.saturating_sub(last_advance.elapsed());
            let received = timeout(wait, socket.recv_from(&mut buffer)).await;

            // Time passes first, so that a timer which the datagram restarts counts from now.
            let dt = last_advance.elapsed();
            last_advance += dt;
            self.advance(dt);
            match received {
                Ok(Ok((length, peer))) => self.receive(peer, &buffer[..length]),
                // Windows reports here that an earlier reply found its client gone.
                Ok(Err(error)) if error.kind() == ErrorKind::ConnectionReset => {}
                Ok(Err(error)) => return Err(error),
                Err(_deadline) => {}
            }
            for (peer, reply) in self.replies() {
                // One client that cannot be reached must not stop the rest.
                if let Err(error) = socket.send_to(reply.as_bytes(), peer).await {
                    eprintln!("cannot reply to {peer}: {error}");
                }
            }
        }
    }
}
