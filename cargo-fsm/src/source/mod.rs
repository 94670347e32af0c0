//! Parses a Rust file, and finds its machines and the names through which regions refer to others.

mod cfg;
mod parse;
mod scan;
mod scope;
mod skips;

pub use cfg::Cfg;
pub use scan::{DERIVE, Machine, Scan, scan};
pub use scope::{Name, path_of};
