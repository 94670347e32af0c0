//! Holds the derive to a reference interpreter, and its checks and its time model to real runs.

mod asking;
mod invariants;
mod order;
mod pool;
mod proofs;
mod reference;
mod script;
mod splitting;
mod tally;
