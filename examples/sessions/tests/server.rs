//! The protocol with no socket or clock, and then the whole program over loopback.

use sessions::Server;
use std::net::SocketAddr;
use std::process::Command;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(30);

fn peer(port: u16) -> SocketAddr {
    SocketAddr::from(([127, 0, 0, 1], port))
}

fn replies(server: &mut Server) -> Vec<&'static str> {
    server.replies().map(|(_, reply)| reply).collect()
}

#[test]
fn a_client_that_answers_in_time_keeps_its_session() {
    let mut server = Server::new(PATIENCE);
    server.receive(peer(1), b"hello\r\n");
    server.advance(PATIENCE / 2);
    server.receive(peer(1), b"ping");
    server.advance(PATIENCE / 2);
    assert_eq!(replies(&mut server), ["welcome", "pong"]);

    server.advance(PATIENCE);
    server.receive(peer(1), b"ping");
    server.advance(PATIENCE / 2);
    server.receive(peer(1), b"bye");
    assert_eq!(replies(&mut server), ["still there?", "pong", "bye"]);
    assert!(server.sessions().is_empty());
}

#[test]
fn only_silent_clients_are_dropped() {
    let mut server = Server::new(PATIENCE);
    (0..2_000).for_each(|port| server.receive(peer(port), b"hello"));
    for _ in 0..4 {
        server.advance(PATIENCE / 2);
        (0..2_000).step_by(2).for_each(|port| server.receive(peer(port), b"ping"));
    }
    let dropped = server.replies().filter(|&(_, reply)| reply == "timed out");
    let mut ports: Vec<_> = dropped.map(|(peer, _)| peer.port()).collect();
    ports.sort_unstable();
    assert!(ports.into_iter().eq((1..2_000).step_by(2)));
    assert_eq!(server.sessions().len(), 1_000);

    server.advance(2 * PATIENCE);
    assert_eq!((server.sessions().len(), server.sessions().next_deadline()), (0, None));
}

#[test]
fn a_stranger_gets_advice_and_no_session() {
    let mut server = Server::new(PATIENCE);
    for datagram in [&b"ping"[..], b"", b"\xff\xfe"] {
        server.receive(peer(1), datagram);
    }
    let advice = "say hello, ping or bye";
    assert_eq!(replies(&mut server), ["say hello first", advice, advice]);
    assert!(server.sessions().is_empty());
}

#[test]
fn the_program_serves_every_client_and_wakes_for_the_silent_ones() {
    let output = Command::new(env!("CARGO_BIN_EXE_sessions")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "90 clients heard: welcome, pong, bye\n10 clients heard: welcome, still there?, timed out\n"
    );
}
