//! This module writes a journal as JSON inside the HTML page that shows it. `page/recording.js`
//! reads that JSON.
//!
//! Version 2 of the format adds the lists `details`, `fields` and `starts`, and a `family` for
//! each type that a reload brought. A recording that needs none of those is written as version 1.

use super::coverage::SharedCounts;
use super::derived::same_table;
use super::description::{Description, Effect, Row, Source, TypeIndex};
use super::diagram::{self, Diagram};
use super::journal::{Journal, MachineType};
use super::step_lists::{Listed, StepLists};
use super::totals::Totals;
use crate::Table;
use crate::table::RowKind;
use fsm_graph::{Chart, Owner, RowOrder};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::format;
use std::string::{String, ToString};
use std::sync::Arc;
use std::vec::Vec;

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
    include_str!("page/run.js"),
    include_str!("page/verdicts.js"),
    include_str!("page/chart.js"),
    include_str!("page/viewport.js"),
    include_str!("page/timeline.js"),
    include_str!("page/totals.js"),
    include_str!("page/details.js"),
    include_str!("page/address.js"),
    include_str!("page/controls.js"),
    include_str!("page/main.js"),
);

/// All that the page needs of a journal.
pub(super) struct Snapshot {
    types: Vec<Arc<Description>>,
    families: Vec<TypeIndex>,
    totals: Vec<Value>,
    machines: Vec<Value>,
    lists: StepLists,
    dropped_steps: u64,
    nanos: u64,
}

impl Snapshot {
    pub(super) fn of(journal: &Journal) -> Self {
        let mut by_age = BTreeMap::new();
        for (machine_type, MachineType { tracks, .. }) in journal.types.iter().enumerate() {
            for (name, track) in tracks.iter().filter(|(_, track)| track.is_recorded) {
                let (totals, end) = (totals(&track.totals), track.last_nanos);
                let json =
                    json!({"name": name, "type": machine_type, "totals": totals, "end": end});
                by_age.insert(track.id, (Listed { id: track.id, machine_type, name }, json));
            }
        }
        let (listed, machines): (Vec<_>, _) = by_age.into_values().unzip();
        let lists = StepLists::of(journal, &listed);
        let mut counts = BTreeMap::new();
        let totals = journal.types.iter().map(|it| {
            type_totals(
                it,
                counts.entry(it.family).or_insert_with(|| SharedCounts::of(journal, it.family)),
            )
        });
        Self {
            types: journal.types.iter().map(|it| Arc::clone(&it.description)).collect(),
            families: journal.types.iter().map(|it| it.family).collect(),
            totals: totals.collect(),
            machines,
            dropped_steps: journal.steps - lists.kept,
            lists,
            nanos: journal.now,
        }
    }

    pub(super) fn into_page(self) -> String {
        let mut diagrams = BTreeMap::new();
        let types = (0..self.types.len()).map(|index| self.describe(index, &mut diagrams));
        let (types, machines) = (types.collect::<Value>(), Value::Array(self.machines));
        let StepLists { steps, details, fields, starts, .. } = &self.lists;
        // The steps are most of the page, and would take four times the room as `Value`s.
        let steps = serde_json::to_string(steps).expect("numbers are valid JSON");
        let has_reload = self.families.iter().enumerate().any(|(index, &family)| family != index);
        let (version, more) = if has_reload || self.lists.needs_version_2() {
            let [details, fields, starts] = [json!(details), json!(fields), json!(starts)];
            (2, format!(r#","details":{details},"fields":{fields},"starts":{starts}"#))
        } else {
            (1, String::new())
        };
        let recording = format!(
            r#"{{"version":{version},"nanos":{},"droppedSteps":{},"types":{types},"machines":{machines},"steps":{steps}{more}}}"#,
            self.nanos, self.dropped_steps,
        );
        // Only `<` can end a script element. The recording goes in last, so it is never searched.
        TEMPLATE.replacen("/*STYLE*/", STYLE, 1).replacen("/*SCRIPT*/", SCRIPT, 1).replacen(
            "/*RECORDING*/",
            &recording.replace('<', "\\u003c"),
            1,
        )
    }

    fn describe(&self, index: TypeIndex, diagrams: &mut BTreeMap<TypeIndex, Diagram>) -> Value {
        let chart = &*self.types[index];
        self.draw(index, diagrams);
        let states = chart.states.iter().enumerate().map(|(position, state)| {
            let owners = |order| {
                let owners = chart.row_owners(position, order).into_iter();
                owners.map(|owner| owner_number(chart, owner)).collect::<Value>()
            };
            json!({
                "name": state.name,
                "group": state.group,
                "regions": state.regions,
                "eventOwners": owners(RowOrder::InsideOut),
                "tickOwners": owners(RowOrder::OutsideIn),
            })
        });
        let groups = chart.groups.iter().map(|it| json!({"name": it.name, "group": it.group}));
        let mut json = json!({
            "name": chart.name,
            "initial": chart.initial,
            "states": states.collect::<Value>(),
            "groups": groups.collect::<Value>(),
            "rows": chart.rows.iter().map(|row| describe_row(chart, row)).collect::<Value>(),
            "chart": diagrams[&index].json,
            "totals": self.totals[index],
        });
        if self.families[index] != index {
            json["family"] = self.families[index].into();
        }
        json
    }

    /// Draws regions first, since their size decides that of their state.
    fn draw(&self, index: TypeIndex, diagrams: &mut BTreeMap<TypeIndex, Diagram>) -> diagram::Size {
        if let Some(diagram) = diagrams.get(&index) {
            return diagram.size;
        }
        let mut region_size = |region: &'static Table| {
            let is_its_type = |&child: &TypeIndex| matches!(self.types[child].source, Source::Derived(table) if same_table(table, region));
            let child = self.types[index].regions().find(is_its_type);
            self.draw(child.expect("a description lists its regions"), diagrams)
        };
        let diagram = match &self.types[index].source {
            Source::Derived(table) => diagram::draw(*table, &mut region_size),
            #[cfg(feature = "dynamic")]
            Source::Loaded(model) => diagram::draw(&**model, &mut region_size),
        };
        diagrams.entry(index).or_insert(diagram).size
    }
}

/// The machine is 0. The groups follow, and then the states.
fn owner_number(chart: &Description, owner: Owner) -> usize {
    match owner {
        Owner::Machine => 0,
        Owner::Group(group) => 1 + group,
        Owner::State(state) => 1 + chart.groups.len() + state,
    }
}

fn describe_row(chart: &Description, row: &Row) -> Value {
    let mut json = json!({
        "owner": chart.name_of(row.owner),
        "ownerNumber": owner_number(chart, row.owner),
        "label": row.label,
        "guarded": row.has_guard,
        "events": row.events,
        "targets": chart.targets(row).iter().map(ToString::to_string).collect::<Value>(),
    });
    if let Some(effect) = row.effect.on_stack() {
        json["stack"] = effect.keyword().into();
    }
    if let (RowKind::When | RowKind::Always, Effect::Go(target)) = (row.kind, &row.effect) {
        let is_satisfied = |&state: &usize| target.is_satisfied(chart, row.owner, state);
        json["satisfiedIn"] = (0..chart.states.len()).filter(is_satisfied).collect();
    }
    json
}

fn totals(totals: &Totals) -> Value {
    json!({"rows": totals.rows, "steps": totals.steps, "nanos": totals.nanos})
}

fn type_totals(machine_type: &MachineType, counts: &SharedCounts) -> Value {
    if !machine_type.is_recorded {
        return Value::Null;
    }
    let mut totals = totals(&machine_type.totals);
    totals["rows"] = counts.of_rows(&machine_type.description).into();
    totals["droppedMachines"] = machine_type.evicted.into();
    totals["recordsTurnedAway"] = machine_type.turned_away.into();
    totals
}
