//! The `main` of a section's program, which serves either the report or a person.

use crate::comparison::Comparison;
use crate::findings::Findings;
use crate::protocol::{Measurements, REQUEST, Request, Timing};
use crate::results::{Outcome, Results};
use crate::text::figure;
use anyhow::{Context, Result, ensure};
use serde::Serialize;
use std::collections::BTreeSet;

/// Runs a section. `report` turns the results of its comparisons into goals and blocks.
///
/// Run by hand, the program times the comparisons whose names contain all of its arguments, and
/// prints their ratios.
pub fn run(comparisons: Vec<Comparison>, report: fn(&Results, &mut Findings)) -> Result<()> {
    let mut names = BTreeSet::new();
    for Comparison { name, .. } in &comparisons {
        ensure!(names.insert(name), "two comparisons are named \"{name}\"");
    }
    let section = Section { comparisons, report };
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [flag, request] if flag == REQUEST => section.answer(serde_json::from_str(request)?),
        words => section.print_ratios(words),
    }
}

struct Section {
    comparisons: Vec<Comparison>,
    report: fn(&Results, &mut Findings),
}

impl Section {
    fn answer(&self, request: Request) -> Result<()> {
        let all = self.comparisons.iter();
        match request {
            Request::Check => {
                let mut dice = fastrand::Rng::with_seed(0);
                print_json(all.map(|c| c.time(1, &mut dice)).collect::<Result<Vec<_>>>()?)
            }
            Request::Time { seed, with_slow } => {
                print_json(time(all.filter(|c| with_slow || !c.is_slow), seed)?)
            }
            Request::Count => {
                let counts = all.filter(|c| c.is_counted).flat_map(Comparison::run_for_callgrind);
                print_json(counts.collect::<Vec<_>>())
            }
            Request::Judge(file) => {
                let text = std::fs::read_to_string(&file)
                    .with_context(|| format!("cannot read {}", file.display()))?;
                print_json(self.judge(&serde_json::from_str(&text)?))
            }
        }
    }

    fn judge(&self, measured: &Measurements) -> Findings {
        let mut findings = Findings::default();
        let names = self.comparisons.iter().map(|comparison| comparison.name.as_str());
        (self.report)(&Results::new(names, measured), &mut findings);
        findings
    }

    fn print_ratios(&self, words: &[String]) -> Result<()> {
        let is_chosen = |c: &&Comparison| words.iter().all(|word| c.name.contains(word));
        let chosen: Vec<_> = self.comparisons.iter().filter(is_chosen).collect();
        ensure!(
            words.is_empty() || !chosen.is_empty(),
            "no comparison has all of {words:?} in its name. The names are:{}",
            self.comparisons.iter().map(|c| format!("\n  {}", c.name)).collect::<String>()
        );
        let measured =
            Measurements { sets: vec![time(chosen.iter().copied(), 0)?], counts: Vec::new() };
        let width = chosen.iter().map(|c| c.name.chars().count()).max().unwrap_or(0);
        println!("Nanoseconds a step, and how many times as fast the first contender is:\n");
        for outcome in Results::new(chosen.iter().map(|c| c.name.as_str()), &measured).iter() {
            println!("{:width$}  {}", outcome.name(), ratios(outcome));
        }
        if words.is_empty() {
            print!("\n{}", self.judge(&measured));
        }
        println!("\nThis is one layout, which settles no timed goal. The report's --only does.");
        Ok(())
    }
}

fn time<'a>(comparisons: impl Iterator<Item = &'a Comparison>, seed: u64) -> Result<Vec<Timing>> {
    let mut dice = fastrand::Rng::with_seed(seed);
    comparisons.map(|comparison| comparison.time(comparison.rounds, &mut dice)).collect()
}

fn ratios(outcome: &Outcome) -> String {
    let names: Vec<_> = outcome.contenders().collect();
    let cell = |&name: &&str| {
        let time = format!("{name} {}", figure(outcome.nanos(name)));
        if name == names[0] { time } else { format!("{time} ({})", outcome.speed(names[0], name)) }
    };
    names.iter().map(cell).collect::<Vec<_>>().join("   ")
}

fn print_json(answer: impl Serialize) -> Result<()> {
    println!("{}", serde_json::to_string(&answer)?);
    Ok(())
}
