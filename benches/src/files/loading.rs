//! How the time to load a file grows with its states.

use crate::scanner::registry;
use fsm_core::dynamic::Source;
use harness::{Comparison, Contender};
use std::hint::black_box;

/// A ring of states, each with two actions and two transitions, in each format.
fn files(states: usize) -> [(&'static str, String); 3] {
    let each = |template: &str, separator: &str| {
        let state = |n: usize| {
            template
                .replace("THIS", &format!("S{n}"))
                .replace("NEXT", &format!("S{}", (n + 1) % states))
        };
        (0..states).map(state).collect::<Vec<_>>().join(separator)
    };
    let toml = r#"[states.THIS]
        actions = ["chase", "attack"]
        transitions = [{ if = "sees_target", then = "NEXT" }, { after = "4s", then = "S0" }]"#;
    let json = r#""THIS": { "actions": ["chase", "attack"], "transitions":
        [{ "if": "sees_target", "then": "NEXT" }, { "after": "4s", "then": "S0" }] }"#;
    let ron = r#""THIS": (actions: ["chase", "attack"], transitions:
        [(if: "sees_target", then: "NEXT"), (after: "4s", then: "S0")])"#;
    [
        ("toml", format!("version = 1\ninitial = \"S0\"\n{}", each(toml, "\n"))),
        (
            "json",
            format!(r#"{{"version": 1, "initial": "S0", "states": {{{}}}}}"#, each(json, ",\n")),
        ),
        ("ron", format!(r#"(version: 1, initial: "S0", states: {{{}}})"#, each(ron, ",\n"))),
    ]
}

pub fn load(states: usize) -> Comparison {
    let contender = |(format, text)| {
        let (registry, source) = (registry(), Source::new(format!("ring.{format}"), text));
        Contender::repeat(format, move || drop(black_box(registry.load(&source).unwrap())))
    };
    Comparison::new(format!("load {states}"), 1, move || files(states).map(contender).into()).slow()
}
