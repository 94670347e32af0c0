//! The derive adds no warning under the strictest lints, in edition 2021.

#![forbid(missing_docs, unsafe_code, unreachable_pub, unused_qualifications)]
#![forbid(clippy::pedantic, clippy::nursery)]
#![deny(warnings, missing_debug_implementations, rust_2018_idioms, trivial_casts, unused_lifetimes)]

#[path = "../../machines.rs"]
pub mod machines;

#[path = "../../failing.rs"]
pub mod failing;
