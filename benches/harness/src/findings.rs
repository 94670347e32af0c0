//! What a section adds to the page.

use crate::chart;
use crate::ratio::Verdict;
use crate::results::{Outcome, Results};
use crate::text::markdown;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A section's goals, blocks and charts.
#[derive(Default, Serialize, Deserialize)]
pub struct Findings {
    pub goals: Vec<Goal>,
    /// The name and the Markdown of each block.
    pub blocks: Vec<(String, String)>,
    /// The name and the text of each file that goes beside the page.
    pub files: Vec<(String, String)>,
}

/// A row of the table of goals.
#[derive(Serialize, Deserialize)]
pub struct Goal {
    work: String,
    goal: String,
    measured: String,
    verdict: Verdict,
}

impl Goal {
    pub const HEADER: [&str; 4] = ["Work", "Goal", "Measured", "Verdict"];

    pub fn cells(&self) -> Vec<String> {
        vec![self.work.clone(), self.goal.clone(), self.measured.clone(), self.verdict.to_string()]
    }
}

impl Findings {
    /// Fills the page between `<!-- name -->` and `<!-- /name -->`.
    pub fn block(&mut self, name: &str, markdown: String) {
        self.blocks.push((name.to_owned(), markdown));
    }

    /// Draws the times as an SVG file beside the page. Bars named in `ours` are coloured.
    pub fn chart(&mut self, file: &str, results: &Results, ours: &[&str]) {
        self.files.push((file.to_owned(), chart::draw(results, ours)));
    }

    /// Adds a row to the table of goals.
    pub fn goal(&mut self, work: &str, goal: &str, measured: impl fmt::Display, verdict: Verdict) {
        let (work, goal, measured) = (work.to_owned(), goal.to_owned(), measured.to_string());
        self.goals.push(Goal { work, goal, measured, verdict });
    }

    /// Adds the goal that `ours` has at least `factor` times the speed of `peer`.
    pub fn speed_goal(&mut self, outcome: &Outcome, ours: &str, factor: f64, peer: &str) {
        let speed = outcome.speed(ours, peer);
        let goal = format!("`{ours}` at {factor}× the speed of `{peer}`");
        self.goal(outcome.name(), &goal, speed, speed.at_least(factor));
    }

    /// Adds the goal that none of `ours` allocates in any comparison that was counted.
    pub fn no_allocation_goal(&mut self, work: &str, results: &Results, ours: &[&str]) {
        let counts = results.iter().flat_map(|outcome| {
            let names = outcome.contenders().filter(|name| ours.contains(name));
            names.filter_map(|name| outcome.allocations(name))
        });
        match counts.reduce(|sum, count| sum + count) {
            Some(count) => self.goal(work, "no allocation", count, Verdict::exact(count == 0)),
            None => self.goal(work, "no allocation", "not counted", Verdict::Inconclusive),
        }
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.blocks.iter().try_for_each(|(_, text)| writeln!(f, "{text}"))?;
        if self.goals.is_empty() {
            return Ok(());
        }
        writeln!(f, "{}", markdown(&Goal::HEADER, self.goals.iter().map(Goal::cells)))
    }
}
