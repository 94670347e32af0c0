//! Proves the rules of `assert`, and prints the path that breaks one.

use crate::errors::Errors;
use crate::model::{Machine, Owner, Row};
use fsm_graph::{Breach, Graph, Path, Rule};
use std::fmt::Write;

pub fn prove(machine: &Machine, graph: &Graph, errors: &mut Errors) {
    for rule in &machine.rules {
        let objects = &machine.node(rule.object).states;
        let Some(breach) = graph.breach(&rule.subjects, rule.claim, objects) else { continue };
        let object = machine.name(rule.object);
        let (evidence, advice) = match breach {
            Breach::Path(path) if rule.claim == Rule::Requires => (
                format!(" by a path that avoids `{object}`:\n{}\n", draw(machine, &path)),
                format!("make that path pass through `{object}`"),
            ),
            Breach::Path(path) => (
                format!(" by this path:\n{}\n", draw(machine, &path)),
                "remove a row on that path".to_owned(),
            ),
            Breach::Stranded { state, approach } => {
                let stranded = machine.name(Owner::State(state));
                let approach = match approach {
                    Some(path) => {
                        format!(", and this one leads to `{stranded}`:\n{}\n", draw(machine, &path))
                    }
                    None => "; ".to_owned(),
                };
                (
                    format!(": no path leads from `{stranded}` to `{object}`{approach}"),
                    if stranded == object {
                        "add a way back to it".to_owned()
                    } else {
                        format!("add a way from `{stranded}` to `{object}`")
                    },
                )
            }
        };
        errors.add(
            &rule.source,
            format!(
                "the rule `{}` is broken{evidence}{advice}, or change the rule",
                rule.source.text()
            ),
        );
    }
}

/// One hop to a line: `  Cart --[on Ship]--> Shipped`.
fn draw(machine: &Machine, path: &Path) -> String {
    let mut text = String::new();
    let mut source = path.start;
    for hop in &path.hops {
        let (from, to) =
            (machine.name(Owner::State(source)), machine.name(Owner::State(hop.target)));
        let _ = writeln!(text, "  {from} --[{}]--> {to}", label(machine, &machine.rows[hop.row]));
        source = hop.target;
    }
    text.trim_end().to_owned()
}

/// A hop by history says so, since its row does not name the state that it enters.
fn label(machine: &Machine, row: &Row) -> String {
    match row.history_target() {
        Some(_) => format!("{} => {}", row.label(), machine.target_names(row).concat()),
        None => row.label().to_owned(),
    }
}
