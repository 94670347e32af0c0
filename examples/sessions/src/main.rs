//! Serves 100 clients on the loopback interface. Every tenth falls silent, and is dropped.

use sessions::Server;
use std::collections::BTreeMap;
use std::io;
use std::net::SocketAddr;
use std::time::Duration;
use tokio::net::UdpSocket;
use tokio::task::JoinSet;
use tokio::time::timeout;

const PATIENCE: Duration = Duration::from_millis(500);

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    let socket = UdpSocket::bind("127.0.0.1:0").await?;
    let server = socket.local_addr()?;
    tokio::spawn(Server::new(PATIENCE).serve(socket));

    let mut clients = JoinSet::new();
    for number in 0..100 {
        let script = if number % 10 == 0 { &["hello"][..] } else { &["hello", "ping", "bye"] };
        clients.spawn(client(server, script));
    }
    let mut counts = BTreeMap::new();
    for heard in clients.join_all().await {
        *counts.entry(heard?).or_insert(0) += 1;
    }
    for (heard, count) in counts {
        println!("{count} clients heard: {}", heard.join(", "));
    }
    Ok(())
}

/// Says each line and waits for a reply. Gives all that it heard before its session closed.
async fn client(server: SocketAddr, script: &[&str]) -> io::Result<Vec<String>> {
    let socket = UdpSocket::bind("127.0.0.1:0").await?;
    socket.connect(server).await?;
    let (mut script, mut heard, mut buffer) = (script.iter(), Vec::new(), [0; 64]);
    loop {
        if let Some(line) = script.next() {
            socket.send(line.as_bytes()).await?;
        }
        let length = timeout(20 * PATIENCE, socket.recv(&mut buffer)).await??;
        heard.push(String::from_utf8_lossy(&buffer[..length]).into_owned());
        if let b"bye" | b"timed out" = &buffer[..length] {
            return Ok(heard);
        }
    }
}
