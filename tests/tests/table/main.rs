//! What each attribute, body and call of a flat machine means.

mod bodies;
mod calls;
mod choices;
mod data;
mod large;
mod many_shared_rows;
mod padding;
mod panics;
mod patterns;
mod shared_rows;
mod signatures;
mod timers;

use std::time::Duration;

type Log = Vec<&'static str>;

const fn ms(n: u64) -> Duration {
    Duration::from_millis(n)
}
