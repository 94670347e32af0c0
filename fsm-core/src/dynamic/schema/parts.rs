//! This module has the pieces of JSON Schema that the file and its arguments are both made of.

use crate::dynamic::prelude::*;
use serde_json::{Map, Value, json};

pub(super) fn of_type(name: &str) -> Value {
    json!({ "type": name })
}

pub(super) fn list_of(items: Value) -> Value {
    json!({ "type": "array", "items": items })
}

/// A table with no other keys. One that is not required may be `null`, which is as if left out.
pub(super) fn table<'a>(
    keys: impl IntoIterator<Item = (&'a str, Value)>,
    required: &[&str],
) -> Value {
    let property = |(key, schema): (&str, Value)| {
        (key.to_owned(), if required.contains(&key) { schema } else { or_null(schema) })
    };
    let properties: Map<_, _> = keys.into_iter().map(property).collect();
    let mut table =
        json!({ "type": "object", "properties": properties, "additionalProperties": false });
    if !required.is_empty() {
        table["required"] = json!(required);
    }
    table
}

/// Editors word their messages better for a list of types than for `anyOf`.
pub(super) fn or_null(mut schema: Value) -> Value {
    if let Some(Value::Array(names)) = schema.get_mut("enum") {
        if !names.contains(&Value::Null) {
            names.push(Value::Null);
        }
    } else if let Some(Value::Array(choices)) = schema.get_mut("anyOf") {
        choices.push(of_type("null"));
    } else if let Some(name) = schema.get_mut("type").filter(|name| name.is_string()) {
        *name = json!([name, "null"]);
    } else if schema.get("not").is_some() {
        schema = of_type("null");
    }
    schema
}

/// One of these names, or nothing if there are none: an empty `enum` is not a valid schema.
pub(super) fn names<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<Value> {
    let names: Vec<&str> = names.into_iter().collect();
    (!names.is_empty()).then(|| json!({ "enum": names }))
}

/// Editors complete from each branch of an `anyOf`, which not all of them do for `if` and `then`.
pub(super) fn any_of(choices: impl IntoIterator<Item = Value>) -> Value {
    match <[Value; 1]>::try_from(choices.into_iter().collect::<Vec<_>>()) {
        Ok([only]) => only,
        Err(choices) if choices.is_empty() => json!({ "not": {} }),
        Err(choices) => json!({ "anyOf": choices }),
    }
}
