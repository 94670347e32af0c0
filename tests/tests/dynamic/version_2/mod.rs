//! Groups, events, combined decisions and arguments.

mod arguments;
mod fixtures;
mod limits;
mod problems;
mod reloading;
mod running;
mod support;
mod timers;
