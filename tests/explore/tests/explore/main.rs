//! The feature `explore`.

mod charts;
#[rustfmt::skip]
mod contract;
mod inspector;
mod panics;
mod paths;
#[cfg(unix)]
mod progress;
mod published;
mod time;
mod verdicts;

use std::panic::{AssertUnwindSafe, catch_unwind};

/// The message with which some code panics.
fn panic_of<T>(code: impl FnOnce() -> T) -> String {
    let payload = catch_unwind(AssertUnwindSafe(code)).err().expect("it should have panicked");
    let literal = payload.downcast_ref::<&str>().map(ToString::to_string);
    literal.or_else(|| payload.downcast_ref::<String>().cloned()).unwrap()
}

fn texts(rows: &[&fsm_core::Row]) -> Vec<String> {
    rows.iter().map(ToString::to_string).collect()
}
