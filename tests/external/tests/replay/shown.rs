//! What the page shows of one machine, as `reader.js` gives it.

use crate::page::Page;
use serde::Deserialize;

/// The name of a type, and that of one of its states or rows.
pub type Part = (String, String);

#[derive(Deserialize)]
pub struct Shown {
    pub steps: Vec<ShownStep>,
    /// For each state, the seconds of the steps that clicking it reaches.
    pub clicks: Vec<(Part, Vec<usize>)>,
    /// The rows that are drawn as never fired.
    pub amber: Vec<Part>,
}

#[derive(Debug, Deserialize)]
pub struct ShownStep {
    pub second: usize,
    /// The number of steps, as the caption has it.
    pub count: usize,
    pub caption: String,
    pub lit: Vec<Part>,
    pub lanes: Vec<String>,
    pub event: Option<String>,
    pub refusal: Option<String>,
    pub fields: Vec<String>,
    pub rows: Vec<ShownRow>,
}

#[derive(Debug, Deserialize)]
pub struct ShownRow {
    pub machine: String,
    pub verdict: String,
    pub text: String,
    pub why: String,
}

impl Shown {
    /// Gives `None` for a region that has no step of its own, and so is not in the list.
    pub fn read(page: &mut Page, machine_type: &str, name: &str) -> Option<Self> {
        let (reader, call) = (include_str!("reader.js"), format!("({machine_type:?}, {name:?})"));
        serde_json::from_value(page.evaluate(&format!("{{ {reader}; readMachine{call} }}")))
            .unwrap()
    }

    /// The step that stands at the end of a second.
    pub fn after(&self, second: usize) -> Option<&ShownStep> {
        self.steps.iter().rfind(|step| step.second <= second)
    }
}

impl ShownStep {
    pub fn fired(&self) -> Option<&ShownRow> {
        self.rows.iter().find(|row| row.verdict == "fired")
    }
}
