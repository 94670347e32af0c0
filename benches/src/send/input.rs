//! The seeded events that every contender is given.

use std::fmt;
use std::rc::Rc;

/// Too many for a branch predictor to learn by heart.
pub(crate) const EVENTS: usize = 1 << 18;

/// The order in which events come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Input {
    /// A legal sequence, over and over.
    Cycle,
    /// Any event at any time, so that many are rejected.
    Random,
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cycle => "legal cycle",
            Self::Random => "random events",
        })
    }
}

impl Input {
    pub const ALL: [Self; 2] = [Self::Cycle, Self::Random];

    pub(crate) fn events<E: Copy>(self, cycle: &[E], all: &[E]) -> Rc<[E]> {
        let mut dice = fastrand::Rng::with_seed(9293);
        match self {
            Self::Cycle => cycle.iter().copied().cycle().take(EVENTS).collect(),
            Self::Random => {
                (0..EVENTS).map(|_| all[dice.u32(..all.len() as u32) as usize]).collect()
            }
        }
    }
}
