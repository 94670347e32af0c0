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

pub use checks::{Check, CheckSet, Finding};
pub use duration::{DurationError, UNITS, parse_nanos};
pub use graph::{Edge, EdgeKind, Graph, Path, State};
pub use rules::{Breach, Rule};
pub use spelling::closest;
pub use tick_order::{Deadline, TickOrder};

// These are for this project's own crates, and change without notice.
#[doc(hidden)]
pub use chart::{Chart, Owner, RowOrder};
#[doc(hidden)]
pub use history_rules::GroupHistory;
#[doc(hidden)]
pub use plan::{Depth, Plan, Restored, Target, entries, exits};
#[doc(hidden)]
pub use stack::{StackMoves, states_beneath};
