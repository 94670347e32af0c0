//! This module writes a journal as JSON inside the HTML page that shows it. `page/recording.js`
//! reads that JSON.

use super::diagram::{self, Diagram};
use super::journal::{Journal, MachineType, same_table};
use super::totals::Totals;
use crate::Table;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

const FORMAT_VERSION: u32 = 1;

const TEMPLATE: &str = include_str!("page/index.html");
const STYLE: &str = concat!(
    include_str!("page/theme.css"),
    include_str!("page/layout.css"),
    include_str!("page/chart.css"),
    include_str!("page/viewport.css"),
);
const SCRIPT: &str = concat!(
    include_str!("page/elements.js"),
    include_str!("page/recording.js"),
    include_str!("page/chart.js"),
    include_str!("page/viewport.js"),
    include_str!("page/timeline.js"),
    include_str!("page/totals.js"),
    include_str!("page/controls.js"),
    include_str!("page/main.js"),
);

/// All that the page needs of a journal.
pub(super) struct Snapshot {
    /// The journal's types, then those of regions that never ran.
    tables: Vec<&'static Table>,
    totals: Vec<Value>,
    machines: Vec<Value>,
    /// Six numbers for each step: machine, nanoseconds since the step before, source, target, row
    /// (counted from 1, or 0 for none), and 1 if it is a transition.
    steps: Vec<u64>,
    dropped_steps: u64,
    nanos: u64,
}

impl Snapshot {
    pub(super) fn of(journal: &Journal) -> Self {
        let mut by_age = BTreeMap::new();
        for (position, machine_type) in journal.types.iter().enumerate() {
            for (name, track) in machine_type.tracks.iter().filter(|(_, track)| track.is_recorded) {
                let (totals, end) = (totals(&track.totals), track.last_nanos);
                let machine = json!({"name": name, "type": position, "totals": totals, "end": end});
                by_age.insert(track.id, machine);
            }
        }
        let ids: Vec<u64> = by_age.keys().copied().collect();

        let (mut steps, mut previous, mut kept) = (Vec::new(), 0, 0);
        for entry in journal.timeline.entries() {
            let Ok(machine) = ids.binary_search(&entry.machine) else { continue };
            let (source, target) = (entry.source.into(), entry.target.into());
            let row = entry.row.map_or(0, |row| row.get().into());
            steps.extend([machine as u64, entry.nanos - previous, source, target, row]);
            steps.push(entry.transitioned.into());
            previous = entry.nanos;
            kept += u64::from(entry.row.is_some());
        }

        let types = journal.types.iter();
        let fired: u64 = types.clone().flat_map(|machine_type| &machine_type.totals.rows).sum();
        Self {
            tables: types.clone().map(|machine_type| machine_type.table).collect(),
            totals: types.map(type_totals).collect(),
            machines: by_age.into_values().collect(),
            steps,
            dropped_steps: fired - kept,
            nanos: journal.now,
        }
    }

    pub(super) fn into_page(mut self) -> String {
        let mut types = Vec::new();
        let mut diagrams = BTreeMap::new();
        while types.len() < self.tables.len() {
            types.push(self.describe(types.len(), &mut diagrams));
        }
        // The steps are most of the page, and would take four times the room as `Value`s.
        let steps = serde_json::to_string(&self.steps).expect("numbers are valid JSON");
        let (types, machines) = (Value::Array(types), Value::Array(self.machines));
        let recording = format!(
            r#"{{"version":{FORMAT_VERSION},"nanos":{},"droppedSteps":{},"types":{types},"machines":{machines},"steps":{steps}}}"#,
            self.nanos, self.dropped_steps,
        );
        // Only `<` can end a script element. The recording goes in last, so it is never searched.
        TEMPLATE.replacen("/*STYLE*/", STYLE, 1).replacen("/*SCRIPT*/", SCRIPT, 1).replacen(
            "/*RECORDING*/",
            &recording.replace('<', "\\u003c"),
            1,
        )
    }

    fn describe(&mut self, position: usize, diagrams: &mut BTreeMap<usize, Diagram>) -> Value {
        let table = self.tables[position];
        self.draw(position, diagrams);
        let states = table.states().iter().map(|state| {
            let regions = state.regions().iter().map(|region| self.position_of(region.table()));
            let regions: Vec<_> = regions.collect();
            json!({"name": state.name(), "group": state.group(), "regions": regions})
        });
        let states: Vec<_> = states.collect();
        let groups = table.groups().iter().map(|g| json!({"name": g.name(), "group": g.group()}));
        let rows = table.rows().iter().map(|row| {
            let targets: Vec<_> = row.targets().iter().map(ToString::to_string).collect();
            let (owner, label) = (row.owner().name(), row.label().to_string());
            let mut json = json!({"owner": owner, "label": label, "targets": targets});
            if let Some(effect) = row.stack_effect() {
                json["stack"] = effect.keyword().into();
            }
            json
        });
        json!({
            "name": table.name(),
            "initial": table.initial(),
            "states": states,
            "groups": groups.collect::<Value>(),
            "rows": rows.collect::<Value>(),
            "chart": diagrams[&position].json,
            "totals": self.totals.get(position),
        })
    }

    /// Draws regions first, since their size decides that of their state.
    fn draw(&mut self, position: usize, diagrams: &mut BTreeMap<usize, Diagram>) -> diagram::Size {
        if let Some(diagram) = diagrams.get(&position) {
            return diagram.size;
        }
        let diagram = diagram::draw(self.tables[position], &mut |region| {
            let position = self.position_of(region);
            self.draw(position, diagrams)
        });
        diagrams.entry(position).or_insert(diagram).size
    }

    fn position_of(&mut self, table: &'static Table) -> usize {
        self.tables.iter().position(|known| same_table(known, table)).unwrap_or_else(|| {
            self.tables.push(table);
            self.tables.len() - 1
        })
    }
}

fn totals(totals: &Totals) -> Value {
    json!({"rows": totals.rows, "steps": totals.steps, "nanos": totals.nanos})
}

fn type_totals(machine_type: &MachineType) -> Value {
    if machine_type.id.is_none() {
        return Value::Null;
    }
    let mut totals = totals(&machine_type.totals);
    totals["droppedMachines"] = machine_type.evicted.into();
    totals["recordsTurnedAway"] = machine_type.turned_away.into();
    totals
}
