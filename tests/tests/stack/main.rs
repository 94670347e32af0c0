//! `push`, `pop` and `pop_all`.

mod clocks;
mod hooks;
mod regions;
mod rows;
mod without;

use fsm_core::{Handle, Machine};
use std::time::Duration;

type Log = Vec<String>;

fn note(log: &mut Log, line: impl ToString) {
    log.push(line.to_string());
}

/// Sends each key, and gives what they logged.
#[track_caller]
fn press<S: Handle<char, Log>>(machine: &mut Machine<S>, keys: &str) -> String {
    let mut log = Log::new();
    for key in keys.chars() {
        machine.send(key, &mut log).unwrap();
    }
    log.join(", ")
}

/// Advances a machine, and gives what that logged.
fn wait<S: Handle<char, Log>>(machine: &mut Machine<S>, millis: u64) -> String {
    let mut log = Log::new();
    machine.advance(ms(millis), &mut log);
    log.join(", ")
}

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}
