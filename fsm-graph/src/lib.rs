//! The checks that `#[derive(StateMachine)]` and machine files share, apart from any syntax.
//!
//! This crate is plumbing for `fsm-core`, which pins its exact version. Depend on `fsm-core`.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

extern crate alloc;

mod checks;
mod duration;
mod graph;
mod loops;
mod rules;
mod spelling;
mod tick_order;

pub use checks::{Check, CheckSet, Finding};
pub use duration::{DurationError, UNITS, parse_nanos};
pub use graph::{Edge, EdgeKind, Graph, Path, State};
pub use rules::{Breach, Rule};
pub use spelling::closest;
pub use tick_order::{Deadline, TickOrder};
