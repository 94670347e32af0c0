//! Derive a checked, zero-allocation state machine from your own enum.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

mod asynchronous;
pub mod fleet;
mod machine;
#[allow(missing_docs, missing_debug_implementations)]
mod plumbing;
mod queue;
mod refused;
mod rejected;
#[cfg(feature = "serde")]
mod saving;
mod step;
pub mod table;
mod traits;

pub use fsm_derive::StateMachine;
pub use machine::Machine;
pub use queue::Queue;
pub use refused::Refused;
pub use rejected::Rejected;
pub use step::Step;
pub use table::{Row, Table};
pub use traits::{Handle, Run, Start, StateMachine};

/// The derive, [`Machine`], and the traits that carry the `_async` calls.
pub mod prelude {
    pub use crate::asynchronous::{HandleAsync, RunAsync};
    pub use crate::{Machine, StateMachine};
}

/// What generated code calls. It changes without notice.
#[doc(hidden)]
pub mod __private {
    pub use crate::plumbing::exports::*;
}
