//! The keys of a file, and the registry's names.

use crate::Verdict::{Bad, Good, LeftToLoading};
use crate::{ACTION, DECISION, Registry, assert_verdicts, verdicts};
use fastrand::Rng;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[expect(dead_code, reason = "only its shape matters")]
struct Below {
    points: u32,
}

fn registry() -> Registry {
    Registry::new()
        .event("hit")
        .action("walk", ACTION)
        .action("say \"喂\"", ACTION)
        .decision("sees", DECISION)
        .decision_with("health_below", |_: Below| DECISION)
}

/// It has every key.
fn monster() -> Value {
    let weak = json!({ "use": "health_below", "points": 3 });
    json!({
        "$schema": "monster.schema.json",
        "version": 2,
        "initial": "Watch",
        "allow": ["unreachable", "dead_end", "trap", "shadowed"],
        "transitions": [{ "on": "hit", "if": weak, "then": "Dead" }],
        "groups": { "Fight": {
            "members": ["Chase"],
            "enter": ["say \"喂\""], "exit": [], "actions": [{ "use": "walk" }], "allow": [],
            "transitions": [{ "if": { "not": "sees" }, "then": "Watch" }],
        } },
        "states": {
            "Watch": { "transitions": [{ "if": "sees", "then": "Fight", "else": "Watch" }] },
            "Chase": {
                "enter": [], "exit": ["walk"], "actions": ["walk"], "allow": ["trap"],
                "transitions": [{ "after": "1.5s", "if": ["sees", { "any": [weak] }], "do": ["walk"] }],
            },
            "Dead": { "terminal": true },
        },
    })
}

fn edited(mut file: Value, pointer: &str, value: Value) -> Value {
    match file.pointer_mut(pointer) {
        Some(place) => *place = value,
        None => {
            let (table, key) = pointer.rsplit_once('/').unwrap();
            file.pointer_mut(table).unwrap()[key] = value;
        }
    }
    file
}

#[test]
fn mistakes_in_keys_and_names_are_refused() {
    let cases = [
        (Good, ("/version", json!(2))),
        (Bad, ("/version", json!(3))),
        (Bad, ("/initial", json!(null))),
        (Bad, ("/intial", json!("Watch"))),
        (Bad, ("/states", json!({}))),
        (Bad, ("/allow/0", json!("unreachble"))),
        (Bad, ("/transitions/0/on", json!("hti"))),
        (Bad, ("/transitions/0/on", json!("sees"))),
        (Bad, ("/transitions/0/when", json!("sees"))),
        (Bad, ("/transitions/0/if", json!("walk"))),
        (Bad, ("/transitions/0/if", json!("health_below"))),
        (Bad, ("/transitions/0/if", json!([]))),
        (Bad, ("/transitions/0/if", json!({ "not": "sees", "any": ["sees"] }))),
        (Bad, ("/transitions/0/if", json!({ "any": [{ "not": ["seen"] }] }))),
        (Bad, ("/transitions/0/if/points", json!("three"))),
        (Bad, ("/groups/Fight/members", json!([]))),
        (Bad, ("/groups/Fight/terminal", json!(true))),
        (Bad, ("/groups/Fight/transitions/0/after", json!("1s"))),
        (Bad, ("/groups/Fight/actions/0/speed", json!(2))),
        (Bad, ("/states/Chase/exit/0", json!("sees"))),
        (Bad, ("/states/Chase/exit", json!("walk"))),
        (Bad, ("/states/Dead/terminal", json!("yes"))),
        (Good, ("/states/Dead", json!(null))),
        (LeftToLoading, ("/initial", json!("Nowhere"))),
        (LeftToLoading, ("/version", json!(1))),
    ];
    let whole = |(pointer, value): &(&str, Value)| edited(monster(), pointer, value.clone());
    assert_verdicts(&registry(), whole, &cases);
}

#[test]
fn a_time_needs_a_number_and_a_unit() {
    let good = ["4s", " 4 s ", ".5ms", "1_000us", "1.5min", "2h"].map(|time| (Good, json!(time)));
    let bad = ["4", "s", "4 seconds", "-4s", "1,5s"].map(|time| (Bad, json!(time)));
    let whole = |time: &Value| edited(monster(), "/states/Chase/transitions/0/after", time.clone());
    assert_verdicts(&registry(), whole, &[&good[..], &bad, &[(Bad, json!(4))]].concat());
}

#[test]
fn an_empty_registry_has_a_schema_that_allows_no_name() {
    let whole = |row: &Value| {
        let states = json!({ "A": { "transitions": [row] } });
        json!({ "version": 2, "initial": "A", "states": states })
    };
    let cases = [
        (Good, json!({ "then": "A", "on": null, "if": null, "do": [] })),
        (Bad, json!({ "then": "A", "on": "hit" })),
        (Bad, json!({ "then": "A", "if": "sees" })),
        (Bad, json!({ "then": "A", "do": ["walk"] })),
    ];
    assert_verdicts(&Registry::new(), whole, &cases);
}

fn pointers(value: &Value, here: String, all: &mut Vec<String>) {
    let parts: Vec<(String, &Value)> = match value {
        Value::Object(table) => table.iter().map(|(key, part)| (key.clone(), part)).collect(),
        Value::Array(items) => (0..).map(|index: u8| index.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    for (key, part) in parts {
        all.push(format!("{here}/{key}"));
        pointers(part, format!("{here}/{key}"), all);
    }
}

#[test]
fn no_random_edit_that_loads_is_refused() {
    let (mut rng, original, mut places) = (Rng::with_seed(14), monster(), Vec::new());
    pointers(&original, String::new(), &mut places);
    places.retain(|place| place != "/$schema");
    let edit = |_| {
        let [to, from] = [(); 2].map(|()| rng.choice(&places).unwrap());
        let value = original.pointer(from).filter(|_| rng.u8(..8) > 0);
        edited(original.clone(), to, value.cloned().unwrap_or_default())
    };
    let found = verdicts(&registry(), &(0..3_000).map(edit).collect::<Vec<_>>());
    let count = |verdict| found.iter().filter(|&&it| it == verdict).count();
    assert!(count(Good) > 200 && count(Bad) > 5 * count(LeftToLoading));
}
