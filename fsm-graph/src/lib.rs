//! The rules of a statechart and its checks, on plain indices and apart from any syntax.
//!
//! `#[derive(StateMachine)]`, machine files and the inspector all ask this crate, so that each rule
//! exists once. Depend on `fsm-core`, which pins its exact version.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

extern crate alloc;

mod chart;
mod checks;
mod duration;
mod graph;
mod history_rules;
mod loops;
mod plan;
mod rules;
mod spelling;
mod stack;
mod tick_order;

pub use chart::{Chart, Owner, RowOrder};
pub use checks::{Check, CheckSet, Finding};
pub use duration::{DurationError, UNITS, parse_nanos};
pub use graph::{Edge, EdgeKind, Graph, Path, State};
pub use history_rules::GroupHistory;
pub use plan::{Depth, Plan, Restored, Target, entries, exits};
pub use rules::{Breach, Rule};
pub use spelling::closest;
pub use stack::{StackMoves, states_beneath};
pub use tick_order::{Deadline, TickOrder};
