//! The median and the worst of a family.

use harness::{Outcome, Ratio};
use std::fmt;

/// Of one contender's speed against another's, in several comparisons.
pub struct Summary<'a> {
    pub median: Ratio,
    pub worst: Ratio,
    worst_name: &'a str,
}

impl<'a> Summary<'a> {
    pub fn new(outcomes: impl Iterator<Item = &'a Outcome<'a>>, ours: &str, peer: &str) -> Self {
        let mut all: Vec<_> = outcomes.map(|o| (o.name(), o.speed(ours, peer))).collect();
        all.sort_by(|a, b| a.1.estimate.total_cmp(&b.1.estimate));
        let (names, speeds): (Vec<_>, Vec<_>) = all.into_iter().unzip();
        Self { median: Ratio::median(&speeds), worst: Ratio::least(&speeds), worst_name: names[0] }
    }

    pub fn named_worst(&self) -> String {
        format!("{}, on {}", self.worst, self.worst_name)
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The median is {}. The worst is {}.", self.median, self.named_worst())
    }
}
