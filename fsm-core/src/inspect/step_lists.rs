//! This module turns the timeline into the recording's lists of steps, and gives each text to the
//! step that it belongs to.

use super::description::{Row, TypeIndex};
use super::journal::Journal;
use super::timeline::{Entry, Kind, Subject};
use super::untyped_step::{Outcome, UntypedStep};
use crate::Reason;
use crate::table::RowKind;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::format;
use std::mem::take;
use std::string::String;
use std::vec::Vec;

const NUMBERS_IN_A_STEP: usize = 6;

/// Steps and machines are named by their positions in the recording.
#[derive(Default)]
pub(super) struct StepLists {
    /// Six numbers for each step: machine, nanoseconds since the step before, source, target, row
    /// (counted from 1, or 0 for none), and 1 if it is a transition.
    pub(super) steps: Vec<u64>,
    /// An object with a `step` for each step that has more to it: an `event`, `values`, a `refusal`
    /// with its `reason`, a `caption`, or `changed` if nothing but fields changed.
    pub(super) details: Vec<Value>,
    /// A step, a machine, and the text of that machine's state after the step.
    pub(super) fields: Vec<(usize, usize, String)>,
    /// A step, a region that it started, that region's state, and how many of the region's steps
    /// before this one were taken on the way in. Other regions start in their initial states.
    pub(super) starts: Vec<(usize, usize, usize, u16)>,
    /// How many steps fired a row or refused an event.
    pub(super) kept: u64,
    nanos: u64,
}

/// A machine of the recording.
pub(super) struct Listed<'a> {
    pub(super) id: u64,
    pub(super) machine_type: TypeIndex,
    pub(super) name: &'a str,
}

/// What is known of one machine, part of the way through the timeline.
#[derive(Default)]
struct Progress {
    /// The machines that it is a region of, at any depth.
    parents: Vec<usize>,
    /// The time of its last entry. Nothing below holds once the clock has moved.
    nanos: u64,
    event: Option<String>,
    values: Vec<String>,
    /// The latest step of it or its regions, until that has been given fields.
    awaits_fields: Option<usize>,
}

impl Progress {
    fn at(&mut self, nanos: u64) -> &mut Self {
        if self.nanos != nanos {
            *self = Self { parents: take(&mut self.parents), nanos, ..Self::default() };
        }
        self
    }
}

impl StepLists {
    /// `machines` are in the order of their ids.
    pub(super) fn of(journal: &Journal, machines: &[Listed]) -> Self {
        let position_of = |id| machines.binary_search_by_key(&id, |machine| machine.id).ok();
        let mut progress: Vec<_> = machines.iter().map(|_| Progress::default()).collect();
        for (parent, machine) in machines.iter().enumerate() {
            for region in regions_within(journal, machine.machine_type) {
                let track = journal.types[region].tracks.get(machine.name);
                if let Some(region) = track.and_then(|track| position_of(track.id)) {
                    progress[region].parents.push(parent);
                }
            }
        }

        let mut lists = Self::default();
        let mut last_step = None;
        for (entry, text) in journal.timeline.entries() {
            if let Kind::Step(_) = entry.kind {
                last_step = None;
            }
            let Some(machine) = position_of(entry.machine) else { continue };
            let (own, step) = (progress[machine].at(entry.nanos), entry.step());
            let starter = last_step.filter(|(_, parent)| own.parents.contains(parent));
            match (entry.kind, starter) {
                (Kind::Text(Subject::Event), _) => own.event = Some(text),
                (Kind::Text(Subject::Value), _) => own.values.push(text),
                (Kind::Text(Subject::Fields), _) => {
                    let position = own.awaits_fields.take().unwrap_or_else(|| {
                        let position = lists.push(machine, entry);
                        lists.add_details(position, json!({"changed": true}), own);
                        position
                    });
                    lists.fields.push((position, machine, text));
                }
                (Kind::Text(Subject::Caption), _) => {
                    let position = lists.push(machine, entry);
                    lists.add_details(position, json!({"caption": text}), own);
                    own.awaits_fields = Some(position);
                }
                (Kind::Started { early_steps }, Some((position, _))) => {
                    lists.starts.push((position, machine, step.target, early_steps));
                    own.awaits_fields = None;
                }
                // If the step that started a region is gone, the region is found in its state.
                (Kind::Step(_) | Kind::Started { .. }, _) => {
                    let rows = &journal.types[machines[machine].machine_type].description.rows;
                    let position = lists.push(machine, entry);
                    lists.describe(position, step, step.row.map(|row| &rows[row]), text, own);
                    own.awaits_fields = Some(position);
                    for parent in own.parents.clone() {
                        progress[parent].at(entry.nanos).awaits_fields = Some(position);
                    }
                    if let Kind::Step(_) = entry.kind {
                        last_step = Some((position, machine));
                    }
                }
            }
        }
        lists
    }

    /// Whether it has anything that version 1 of the format lacks.
    pub(super) fn needs_version_2(&self) -> bool {
        !(self.details.is_empty() && self.fields.is_empty() && self.starts.is_empty())
    }

    /// Gives the step's position.
    fn push(&mut self, machine: usize, entry: &Entry) -> usize {
        let step = entry.step();
        let (row, wait) = (step.row.map_or(0, |row| row + 1), entry.nanos - self.nanos);
        self.steps.extend([machine as u64, wait, step.source as u64, step.target as u64]);
        self.steps.extend([row as u64, (step.outcome == Outcome::Transitioned).into()]);
        self.nanos = entry.nanos;
        self.kept += u64::from(step.did_something());
        self.steps.len() / NUMBERS_IN_A_STEP - 1
    }

    fn describe(
        &mut self,
        position: usize,
        step: UntypedStep,
        row: Option<&Row>,
        refused_event: String,
        machine: &mut Progress,
    ) {
        let takes_event = row.is_some_and(|row| matches!(row.kind, RowKind::On | RowKind::Defer));
        let refusal = |word: &str, reason: Reason| {
            let reason = format!("{reason:?}");
            json!({"event": refused_event, "refusal": word, "reason": reason})
        };
        let details = match (step.outcome, machine.event.take()) {
            (Outcome::Rejected(reason), _) => refusal("rejected", reason),
            (Outcome::Dropped(reason), _) => refusal("dropped", reason),
            (_, Some(event)) if takes_event => json!({"event": event}),
            _ => Value::Null,
        };
        self.add_details(position, details, machine);
    }

    /// The step also gets the values that were waiting for one.
    fn add_details(&mut self, position: usize, mut details: Value, machine: &mut Progress) {
        if !machine.values.is_empty() {
            details["values"] = take(&mut machine.values).into();
        }
        if !details.is_null() {
            details["step"] = position.into();
            self.details.push(details);
        }
    }
}

/// The types that run inside one, at any depth.
fn regions_within(journal: &Journal, outer: TypeIndex) -> BTreeSet<TypeIndex> {
    let (mut found, mut unvisited) = (BTreeSet::new(), Vec::from([outer]));
    while let Some(next) = unvisited.pop() {
        let regions = journal.types[next].description.regions();
        unvisited.extend(regions.filter(|&region| found.insert(region)));
    }
    found
}
