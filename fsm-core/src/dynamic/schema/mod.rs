//! This module writes a JSON Schema of the files that a registry can load.

mod arguments;
mod parts;
mod probe;

pub(super) use probe::{ProbeFn, probe};

use super::prelude::*;
use super::registry::{Function, Registry};
use arguments::Call;
use fsm_graph::Check;
use parts::{any_of, list_of, names, of_type, or_null, table};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const TIME: &str = r"^\s*[._]*[0-9][0-9._]*\s*(h|min|s|ms|us)\s*$";

impl<A, D> Registry<A, D> {
    /// A JSON Schema, in draft 7, of the files that this registry loads. With it, an editor
    /// completes and checks the keys of a TOML or JSON file, and the names of its actions,
    /// decisions, events and arguments.
    ///
    /// To learn the arguments, it runs their `Deserialize` on made-up values. It builds no action
    /// or decision.
    ///
    /// ```
    /// use fsm_core::dynamic::Registry;
    /// use std::time::Duration;
    ///
    /// let registry = Registry::<fn(&mut u32, Duration), fn(&mut u32) -> bool>::new()
    ///     .event("hit")
    ///     .decision("is_dead", |health| *health == 0);
    /// assert!(registry.json_schema().contains("is_dead"));
    /// ```
    #[must_use]
    pub fn json_schema(&self) -> String {
        let event = any_of(names(self.names.events.keys().map(String::as_str)));
        let mut state = behaviour(transition(&event, true));
        state.push(key("terminal", "Whether the machine ends here.", of_type("boolean")));
        let mut group = behaviour(transition(&event, false));
        let members = json!({ "type": "array", "items": of_type("string"), "minItems": 1 });
        group.push(key("members", "Its states and groups. It begins at the first.", members));

        let mut states = by_name(or_null(table(state, &[])));
        states["minProperties"] = 1.into();
        let keys = [
            key("$schema", "Where an editor finds this schema.", of_type("string")),
            key("version", "The version of the file's format.", json!({ "enum": [1, 2] })),
            key("initial", "The first state.", of_type("string")),
            key("states", "The states, by name.", states),
            key("groups", "The groups, by name.", by_name(table(group, &["members"]))),
            key(
                "transitions",
                "Transitions that every state has, unless it is terminal.",
                list_of(transition(&event, true)),
            ),
            allow(),
        ];
        let mut schema = table(keys, &["version", "initial", "states"]);
        schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
        schema["title"] = "A state machine".into();
        schema["definitions"] = json!({
            "action": any_of(calls(&self.names.actions, &self.actions)),
            "condition": any_of(conditions(calls(&self.names.decisions, &self.decisions))),
        });
        format!("{schema:#}\n")
    }
}

type Key = (&'static str, Value);

/// An editor shows the description when it offers the key.
fn key(name: &'static str, description: &str, mut schema: Value) -> Key {
    schema["description"] = description.into();
    (name, schema)
}

fn by_name(values: Value) -> Value {
    json!({ "type": "object", "additionalProperties": values })
}

fn actions() -> Value {
    list_of(json!({ "$ref": "#/definitions/action" }))
}

fn condition() -> Value {
    json!({ "$ref": "#/definitions/condition" })
}

fn allow() -> Key {
    key("allow", "Checks to turn off.", list_of(any_of(names(Check::ALL.map(Check::name)))))
}

/// The keys that states and groups have in common.
fn behaviour(transition: Value) -> Vec<Key> {
    Vec::from([
        key("actions", "Actions for each tick.", actions()),
        key("transitions", "Transitions, in order of priority.", list_of(transition)),
        key("enter", "Actions for entering.", actions()),
        key("exit", "Actions for leaving.", actions()),
        allow(),
    ])
}

fn transition(event: &Value, has_clock: bool) -> Value {
    let keys = [
        key("on", "The event that it waits for.", event.clone()),
        // Draft 7 ignores whatever stands beside a `$ref`, so that has a branch to itself.
        key("if", "A decision, or a list that must all hold.", json!({ "anyOf": [condition()] })),
        key("do", "Actions between the exits and the entries.", actions()),
        key("then", "The state or group to go to.", of_type("string")),
        key("else", "The state or group to go to if `if` does not hold.", of_type("string")),
    ];
    let time = json!({ "type": "string", "pattern": TIME });
    let after = key("after", "The time in the state to wait for, such as \"1.5s\".", time);
    table(keys.into_iter().chain(has_clock.then_some(after)), &[])
}

/// Every way to write one of these functions: as a name, or as a table with `use`.
fn calls<F>(positions: &BTreeMap<String, usize>, functions: &[Function<F>]) -> Vec<Value> {
    let (mut bare, mut tables) = (Vec::new(), Vec::new());
    for (name, &position) in positions {
        let call = match &functions[position] {
            Function::Plain(_) => Call::new(name, probe::<()>),
            Function::WithArguments(builder) => Call::new(name, builder.probe),
        };
        bare.extend(call.may_be_bare.then_some(name.as_str()));
        tables.push(call.table);
    }
    names(bare).into_iter().chain(tables).collect()
}

fn conditions(decisions: Vec<Value>) -> impl Iterator<Item = Value> {
    let list = json!({ "type": "array", "items": condition(), "minItems": 1 });
    let not = table([("not", condition())], &["not"]);
    let any = table([key("any", "Holds if any of these does.", list.clone())], &["any"]);
    decisions.into_iter().chain([list, not, any])
}
