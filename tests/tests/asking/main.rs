//! What a machine can be asked, and what its hooks can see.

mod can;
mod data;
mod events;
mod other_end;
mod reasons;
mod same_fields;

use std::time::Duration;

type Log = Vec<String>;

/// Gives the lines so far, and empties the log.
fn drain(log: &mut Log) -> String {
    std::mem::take(log).join(", ")
}

fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}
