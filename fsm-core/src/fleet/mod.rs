//! Runs many machines, faster than a plain loop can.
//!
//! [`sweep`] is for a crowd in which every machine has work in every frame. `Pool`, with the feature
//! `alloc`, is for one in which most are waiting for an event or a timer.

#[cfg(feature = "alloc")]
mod pool;
mod sweep;

#[cfg(feature = "alloc")]
pub use pool::{Key, Pool};
pub use sweep::sweep;
