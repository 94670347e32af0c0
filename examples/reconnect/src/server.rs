//! A loopback server that misbehaves on cue.

use crate::{HELLO, PONG};
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, sink};
use tokio::net::{TcpListener, TcpStream};

/// How the server treats one connection.
#[derive(Clone, Copy, Debug)]
pub enum Conduct {
    /// Hangs up without a greeting.
    TurnAway,
    /// Answers this many pings, and hangs up.
    HangUpAfter(u32),
    /// Answers this many pings, and ignores the rest.
    FallSilentAfter(u32),
    /// Answers until the client leaves.
    Serve,
}

/// Listens on a free port, and takes one connection for each entry of the script.
pub async fn spawn(script: Vec<Conduct>) -> io::Result<SocketAddr> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let address = listener.local_addr()?;
    tokio::spawn(async move {
        for conduct in script {
            let Ok((socket, _)) = listener.accept().await else { break };
            tokio::spawn(converse(socket, conduct));
        }
    });
    Ok(address)
}

/// An error means that the client has left.
async fn converse(mut socket: TcpStream, conduct: Conduct) -> io::Result<()> {
    let pongs = match conduct {
        Conduct::TurnAway => return Ok(()),
        Conduct::HangUpAfter(pongs) | Conduct::FallSilentAfter(pongs) => pongs,
        Conduct::Serve => u32::MAX,
    };
    socket.write_u8(HELLO).await?;
    for _ in 0..pongs {
        socket.read_u8().await?;
        socket.write_u8(PONG).await?;
    }
    if let Conduct::FallSilentAfter(_) = conduct {
        copy(&mut socket, &mut sink()).await?;
    }
    Ok(())
}
