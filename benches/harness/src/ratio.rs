//! A measured ratio with its uncertainty, and whether that settles a goal.

use crate::text::figure;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Student's t for a two-sided 95% interval, from one degree of freedom up. More than these use the
/// last, which errs on the wide side.
const STUDENT: [f64; 12] =
    [12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.20, 2.18];

/// An estimate, and the 95% confidence interval around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ratio {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

/// How a goal fared, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    Missed,
    /// The interval has values on both sides of the goal.
    Inconclusive,
    Met,
}

impl Ratio {
    /// A ratio of counts, which has no noise.
    pub fn exact(value: f64) -> Self {
        Self { estimate: value, low: value, high: value }
    }

    /// The geometric mean of independent samples. One sample says nothing about the noise, so its
    /// interval has no bounds.
    pub fn from_samples(samples: impl IntoIterator<Item = f64>) -> Self {
        let logs: Vec<f64> = samples.into_iter().map(f64::ln).collect();
        let count = logs.len() as f64;
        let mean = logs.iter().sum::<f64>() / count;
        let margin = logs.len().checked_sub(2).map_or(f64::INFINITY, |index| {
            let variance = logs.iter().map(|log| (log - mean).powi(2)).sum::<f64>() / (count - 1.0);
            STUDENT[index.min(STUDENT.len() - 1)] * (variance / count).sqrt()
        });
        Self { estimate: mean.exp(), low: (mean - margin).exp(), high: (mean + margin).exp() }
    }

    /// The least of several ratios. It meets a goal only if they all do.
    pub fn least(ratios: &[Self]) -> Self {
        Self::combine(ratios, |values| values.into_iter().fold(f64::INFINITY, f64::min))
    }

    /// The greatest of several ratios. It stays under a goal only if they all do.
    pub fn greatest(ratios: &[Self]) -> Self {
        Self::combine(ratios, |values| values.into_iter().fold(0.0, f64::max))
    }

    /// The median of several ratios. It meets a goal only if half of them do.
    pub fn median(ratios: &[Self]) -> Self {
        Self::combine(ratios, median)
    }

    fn combine(ratios: &[Self], pick: fn(Vec<f64>) -> f64) -> Self {
        let of = |part: fn(&Self) -> f64| pick(ratios.iter().map(part).collect());
        Self { estimate: of(|r| r.estimate), low: of(|r| r.low), high: of(|r| r.high) }
    }

    pub fn at_least(self, goal: f64) -> Verdict {
        Verdict::from_evidence(self.low >= goal, self.high < goal)
    }

    pub fn at_most(self, goal: f64) -> Verdict {
        Verdict::from_evidence(self.high <= goal, self.low > goal)
    }

    /// `68% (65–71)`.
    pub fn percent(self) -> String {
        self.show("%", |value| format!("{:.0}", value * 100.0))
    }

    fn show(self, unit: &str, number: fn(f64) -> String) -> String {
        let [estimate, low, high] = [self.estimate, self.low, self.high].map(number);
        if self.low == self.high || !self.high.is_finite() {
            format!("{estimate}{unit}")
        } else {
            format!("{estimate}{unit} ({low}–{high})")
        }
    }
}

/// `2.50× (2.41–2.59)`.
impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.show("×", figure))
    }
}

impl Verdict {
    /// For a goal that no noise can touch, such as a size.
    pub fn exact(is_met: bool) -> Self {
        Self::from_evidence(is_met, !is_met)
    }

    fn from_evidence(is_met: bool, is_missed: bool) -> Self {
        match (is_met, is_missed) {
            (true, _) => Self::Met,
            (_, true) => Self::Missed,
            _ => Self::Inconclusive,
        }
    }

    /// The verdict on a goal with two parts.
    pub fn and(self, other: Self) -> Self {
        self.min(other)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Missed => "**missed**",
            Self::Inconclusive => "*inconclusive*",
            Self::Met => "met",
        })
    }
}

/// The middle value, or the mean of the middle two.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

#[cfg(test)]
mod tests {
    use super::{Ratio, Verdict::*};

    #[test]
    fn the_interval_is_students() {
        let ratio = Ratio::from_samples([1.0, 2.0, 4.0]);
        // The logarithms have a standard deviation of ln 2.
        let factor = 2_f64.powf(4.30 / 3_f64.sqrt());
        assert!((ratio.estimate - 2.0).abs() < 1e-9 && (ratio.high - 2.0 * factor).abs() < 1e-9);
        assert_eq!(ratio.to_string(), "2.00× (0.36–11.2)");
    }

    #[test]
    fn an_interval_that_holds_the_goal_is_not_a_pass() {
        let noisy = Ratio::from_samples([0.53, 1.1, 1.0, 1.3, 1.2]);
        assert!(noisy.estimate > 0.95);
        assert_eq!((noisy.at_least(0.95), noisy.at_most(1.05)), (Inconclusive, Inconclusive));
        let steady = Ratio::from_samples([0.86, 0.87, 0.88]);
        assert_eq!((steady.at_least(0.8), steady.at_least(0.95)), (Met, Missed));
        assert_eq!((steady.at_most(0.8), steady.at_most(0.95)), (Missed, Met));
    }

    #[test]
    fn one_sample_or_none_settles_nothing() {
        assert_eq!(Ratio::from_samples([100.0]).at_least(1.0), Inconclusive);
        assert_eq!(Ratio::from_samples([]).at_most(1.0), Inconclusive);
    }

    #[test]
    fn the_least_is_unsettled_while_any_could_miss() {
        let ratios = [Ratio::exact(3.0), Ratio::exact(5.0), Ratio::from_samples([2.0, 8.0])];
        assert_eq!(Ratio::least(&ratios).estimate, 3.0);
        assert_eq!(Ratio::least(&ratios).at_least(2.5), Inconclusive);
        assert_eq!(Ratio::median(&ratios).at_least(2.5), Met);
        assert_eq!((Met.and(Inconclusive), Inconclusive.and(Missed)), (Inconclusive, Missed));
    }
}
