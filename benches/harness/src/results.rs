//! Turns a section's measurements into times, ratios and tables.

use crate::protocol::{Count, Measurements, Timing};
use crate::ratio::{Ratio, median};
use crate::text::{figure, markdown};

/// The outcomes of a section's comparisons, in their order.
pub struct Results<'a>(Vec<Outcome<'a>>);

/// What was measured of one comparison. Its methods panic on a name that is not a contender's.
pub struct Outcome<'a> {
    first: &'a Timing,
    sets: Vec<Vec<&'a Timing>>,
    counts: Vec<&'a Count>,
}

impl<'a> Results<'a> {
    pub(crate) fn new(names: impl Iterator<Item = &'a str>, measured: &'a Measurements) -> Self {
        let outcome = |name: &str| {
            let own = |set: &'a Vec<Timing>| set.iter().filter(|t| t.comparison == name).collect();
            let sets: Vec<Vec<_>> = measured.sets.iter().map(own).collect();
            let counts = measured.counts.iter().filter(|count| count.comparison == name).collect();
            Outcome { first: sets[0][0], sets, counts }
        };
        Self(names.map(outcome).collect())
    }

    /// The outcome of the comparison with this name. It panics if there is none.
    pub fn get(&self, name: &str) -> &Outcome<'a> {
        let outcome = self.iter().find(|outcome| outcome.name() == name);
        outcome.unwrap_or_else(|| panic!("no comparison is named \"{name}\""))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Outcome<'a>> {
        self.0.iter()
    }

    /// Nanoseconds for a step, with a row for each comparison and a column for each contender.
    pub fn time_table(&self) -> String {
        table(self.iter(), |outcome, contender| Some(outcome.nanos(contender)))
    }

    /// Instructions for a step, for the comparisons that were counted.
    pub fn instruction_table(&self) -> String {
        table(self.iter().filter(|outcome| !outcome.counts.is_empty()), Outcome::instructions)
    }
}

fn table<'r, 'a: 'r>(
    outcomes: impl Iterator<Item = &'r Outcome<'a>>,
    value: impl Fn(&Outcome<'a>, &str) -> Option<f64>,
) -> String {
    let outcomes: Vec<_> = outcomes.collect();
    let mut header = vec!["Work"];
    for contender in outcomes.iter().flat_map(|outcome| outcome.contenders()) {
        if !header.contains(&contender) {
            header.push(contender);
        }
    }
    let rows = outcomes.iter().map(|outcome| {
        let cells = header[1..].iter().map(|&column| {
            let contender = outcome.contenders().find(|&contender| contender == column);
            contender.and_then(|name| value(outcome, name)).map(figure).unwrap_or_default()
        });
        [outcome.name().to_owned()].into_iter().chain(cells).collect()
    });
    markdown(&header, rows)
}

impl<'a> Outcome<'a> {
    pub fn name(&self) -> &'a str {
        &self.first.comparison
    }

    pub fn contenders(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.first.contenders.iter().map(String::as_str)
    }

    /// Nanoseconds for a step.
    pub fn nanos(&self, contender: &str) -> f64 {
        let index = self.index(contender);
        self.summarise(|round| round[index]).estimate
    }

    /// How many times as fast as `other` a contender is.
    pub fn speed(&self, contender: &str, other: &str) -> Ratio {
        let (index, other) = (self.index(contender), self.index(other));
        self.summarise(|round| round[other] / round[index])
    }

    /// Instructions for a step, if callgrind ran.
    pub fn instructions(&self, contender: &str) -> Option<f64> {
        self.count(contender).map(|count| count.instructions as f64 / count.steps as f64)
    }

    /// Allocations in a run, if callgrind ran.
    pub fn allocations(&self, contender: &str) -> Option<u64> {
        self.count(contender).map(|count| count.allocations)
    }

    fn count(&self, contender: &str) -> Option<&'a Count> {
        let name = &self.first.contenders[self.index(contender)];
        self.counts.iter().copied().find(|count| count.contender == *name)
    }

    fn index(&self, contender: &str) -> usize {
        let index = self.contenders().position(|name| name == contender);
        index.unwrap_or_else(|| panic!("\"{}\" has no contender \"{contender}\"", self.name()))
    }

    /// The median of the rounds drops those that were interrupted. Layouts are averaged, since a
    /// program is as likely to get a bad one as a good one.
    fn summarise(&self, value: impl Fn(&[f64]) -> f64) -> Ratio {
        let layout = |timing: &&Timing| median(timing.rounds.iter().map(|r| value(r)).collect());
        let set = |set: &Vec<&Timing>| Ratio::from_samples(set.iter().map(layout)).estimate;
        Ratio::from_samples(self.sets.iter().map(set))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timing(rounds: &[[f64; 2]]) -> Timing {
        let (comparison, contenders) = ("work".into(), vec!["ours".into(), "peer".into()]);
        Timing { comparison, contenders, rounds: rounds.iter().map(Vec::from).collect() }
    }

    #[test]
    fn a_busy_spell_and_an_interruption_change_no_ratio_and_every_layout_counts() {
        let set = || vec![timing(&[[1.0, 2.0], [5.0, 10.0], [9.0, 2.0]]), timing(&[[1.0, 8.0]])];
        let measured = Measurements { sets: vec![set(), set()], counts: Vec::new() };
        let results = Results::new(["work"].into_iter(), &measured);
        let speed = results.get("work").speed("ours", "peer");
        assert!((speed.low - 4.0).abs() < 1e-9 && (speed.high - 4.0).abs() < 1e-9, "{speed:?}");
        assert!(results.time_table().ends_with("| work | 2.24 | 4.00 |\n"));
    }
}
