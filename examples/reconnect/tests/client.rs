//! The client on real loopback sockets. Tests of its timing tick it by hand.

use fsm_core::prelude::*;
use reconnect::client::{self, Client, ClientTag, Event, Link};
use reconnect::{HELLO, PING, PONG};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::Command;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};

const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn link(server: SocketAddr) -> Link {
    Link { server, pongs_wanted: 100, report: Box::new(|_| {}) }
}

/// A port of our own that refuses connections for as long as the socket lives.
fn deaf_port() -> (TcpSocket, SocketAddr) {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    let address = socket.local_addr().unwrap();
    (socket, address)
}

/// A client that has just connected, and the server's end of its socket.
async fn greeting() -> (Machine<Client>, Link, TcpStream) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let mut link = link(listener.local_addr().unwrap());
    let mut client = Machine::resume(Client::Waiting { failures: 0 });
    assert_eq!(client.tick_async(ms(25), &mut link).await.target(), ClientTag::Greeting);
    (client, link, listener.accept().await.unwrap().0)
}

async fn read_until_closed(mut socket: TcpStream) -> Vec<u8> {
    let mut bytes = Vec::new();
    socket.read_to_end(&mut bytes).await.unwrap();
    bytes
}

#[tokio::test]
async fn the_wait_doubles_after_each_failure_until_it_gives_up() {
    let (_port, address) = deaf_port();
    let (mut client, mut link) = (Machine::resume(Client::Waiting { failures: 0 }), link(address));
    let mut sleeps = Vec::new();
    while let Some(sleep) = client.next_deadline() {
        client.tick_async(sleep, &mut link).await;
        sleeps.push(sleep);
    }
    sleeps.retain(|sleep| !sleep.is_zero());
    assert_eq!((sleeps, client.tag()), ([25, 50, 100, 200].map(ms).to_vec(), ClientTag::GaveUp));
}

#[tokio::test]
async fn the_loop_stops_when_nobody_listens() {
    let (_port, address) = deaf_port();
    assert_eq!(tokio::spawn(client::run(link(address))).await.unwrap(), ClientTag::GaveUp);
}

#[tokio::test]
async fn a_server_that_never_greets_counts_as_a_failure() {
    let (mut client, mut link, server) = greeting().await;
    client.tick_async(client.next_deadline().unwrap(), &mut link).await;
    assert!(matches!(client.state(), Client::Waiting { failures: 1 }));
    assert_eq!(read_until_closed(server).await, b"");
}

#[tokio::test]
async fn a_pong_puts_off_the_idle_time_out_but_not_the_heartbeat() {
    let (mut client, mut link, server) = greeting().await;
    client.send_async(Event::Hello, &mut link).await.unwrap();
    client.tick_async(ms(70), &mut link).await;
    client.send_async(Event::Pong, &mut link).await.unwrap();
    assert_eq!(client.next_deadline(), Some(ms(30)));

    let mut silence = Duration::ZERO;
    while client.tag() == ClientTag::Online {
        let sleep = client.next_deadline().unwrap();
        client.tick_async(sleep, &mut link).await;
        silence += sleep;
    }
    assert_eq!(silence, ms(1_000));
    assert_eq!(read_until_closed(server).await, [PING; 10], "all on the socket that it dialled");
}

#[tokio::test]
async fn a_heartbeat_that_cannot_be_sent_starts_over() {
    let (client, mut link, _server) = greeting().await;
    let Client::Greeting { mut socket, .. } = client.into_state() else { panic!("not connected") };
    socket.shutdown().await.unwrap();
    let mut client = Machine::resume(Client::Online { socket });
    assert_eq!(client.tick_async(ms(100), &mut link).await.target(), ClientTag::Waiting);
}

#[tokio::test]
async fn a_client_too_busy_to_sleep_keeps_its_heartbeat() {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let server = listener.local_addr().unwrap();
    let report = Box::new(|_| std::thread::sleep(ms(25)));
    let client = tokio::spawn(client::run(Link { server, pongs_wanted: 20, report }));

    // Half a second of work, all of it waiting in the socket.
    let (mut socket, _) = listener.accept().await.unwrap();
    socket.write_all(&[[HELLO].as_slice(), &[PONG; 20]].concat()).await.unwrap();
    let pings = read_until_closed(socket).await.len();
    assert!(pings >= 3, "{pings} pings");
    assert_eq!(client.await.unwrap(), ClientTag::Finished);
}

#[test]
fn the_program_outlasts_its_server_and_stops() {
    let output = Command::new(env!("CARGO_BIN_EXE_reconnect")).output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    let steps = text.lines().map(|line| line.split_once(" ms  ").unwrap().1);
    let steps: Vec<&str> = steps.filter(|step| !step.starts_with("Waiting -> Greeting")).collect();
    let expected = [
        "Greeting -> Waiting (on Pong | Broken)",
        "Greeting -> Waiting (on Pong | Broken)",
        "Greeting -> Online (on Hello)",
        "Online stays (on Pong)",
        "Online -> Waiting (on Hello | Broken)",
        "Greeting -> Online (on Hello)",
        "Online stays (on Pong)",
        "Online -> Waiting (after silence: 1s)",
        "Greeting -> Online (on Hello)",
        "Online stays (on Pong)",
        "Online -> Finished (on Pong if ctx.pongs_wanted <= 1)",
    ];
    assert_eq!(steps, expected);
}
