//! Runs the client against a server that turns it away twice, hangs up, falls silent and then behaves.

use reconnect::client::{self, Link};
use reconnect::server::{self, Conduct::*};
use std::time::Instant;

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let script = vec![TurnAway, TurnAway, HangUpAfter(1), FallSilentAfter(1), Serve];
    let server = server::spawn(script).await?;

    let start = Instant::now();
    let report = Box::new(move |step| println!("{:>5} ms  {step}", start.elapsed().as_millis()));
    tokio::spawn(client::run(Link { server, pongs_wanted: 4, report })).await?;
    Ok(())
}
