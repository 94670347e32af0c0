//! The same work, done by the derive and by each of its peers.
//!
//! Every contender is written as its own manual advises, with `#[inline]` wherever its user can
//! put one. Inputs are seeded, and converted to a contender's own types before the clock starts.

#![forbid(unsafe_code)]

mod contender;
mod fleet;
mod game;
mod input;
mod large_state;
mod nested;
pub mod sizes;
mod subject;
mod tcp;
mod work;

pub use contender::Contender;
pub use fleet::Crowd;
pub use input::Input;
pub use subject::Subject;
pub use work::{Disagreement, Work, with_commas};

/// How many turns each contender takes, from `ROUNDS`, so that none meets only a busy spell.
pub fn rounds() -> u32 {
    std::env::var("ROUNDS").map_or(1, |text| text.parse().expect("ROUNDS is a number"))
}
