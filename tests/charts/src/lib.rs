//! Seeded random statecharts, each compiled with the derive and put behind one trait.
//!
//! The build script shares `chart`, `random` and `source` with this library.

pub mod chart;
pub mod compiled;
pub mod probe;
pub mod random;
pub mod running;
pub mod source;
pub mod stamp;
