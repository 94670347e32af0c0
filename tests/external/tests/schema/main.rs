//! Holds a registry's JSON Schema to its loader, with the validator Ajv.

mod arguments;
mod files;

use fsm_core::dynamic::Source;
use fsm_external_tests::pipe;
use serde_json::{Value, json};
use std::process::Command;
use std::time::Duration;

type Action = fn(&mut (), Duration);
type Decision = fn(&mut ()) -> bool;
type Registry = fsm_core::dynamic::Registry<Action, Decision>;

const ACTION: Action = |_, _| {};
const DECISION: Decision = |_| true;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Good,
    /// Both the schema and loading refuse it.
    Bad,
    /// The schema cannot tell that it is wrong.
    LeftToLoading,
}

/// Panics if the schema refuses a file that loads.
fn verdicts(registry: &Registry, files: &[Value]) -> Vec<Verdict> {
    let schema: Value = serde_json::from_str(&registry.json_schema()).unwrap();
    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/ajv/validate.js"));
    let output = pipe(&mut node, &json!({ "schema": schema, "files": files }).to_string());
    let valid: Vec<bool> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(valid.len(), files.len());
    let verdict = |(file, is_valid): (&Value, bool)| match (
        is_valid,
        registry.load(&Source::new("m.json", file.to_string())).is_ok(),
    ) {
        (true, true) => Verdict::Good,
        (false, false) => Verdict::Bad,
        (true, false) => Verdict::LeftToLoading,
        (false, true) => panic!("the schema refuses a file that loads: {file}"),
    };
    files.iter().zip(valid).map(verdict).collect()
}

/// Each case is a part of a file, which `whole` completes.
#[track_caller]
fn assert_verdicts<T: std::fmt::Debug>(
    registry: &Registry,
    whole: impl Fn(&T) -> Value,
    cases: &[(Verdict, T)],
) {
    let files: Vec<Value> = cases.iter().map(|(_, part)| whole(part)).collect();
    for ((expected, part), found) in cases.iter().zip(verdicts(registry, &files)) {
        assert_eq!(found, *expected, "{part:?}");
    }
}
