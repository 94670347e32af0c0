//! Proves the rules of `assert`, and prints the path that breaks one.

use crate::errors::Errors;
use crate::model::{Effect, Machine, Owner, Row};
use fsm_graph::{Breach, Edge, Graph, GroupHistory, Path, Rule, Target};
use std::fmt::Write;

pub fn prove(machine: &Machine, graph: &Graph, errors: &mut Errors) {
    for rule in &machine.rules {
        let objects = &machine.node(rule.object).states;
        let Some(breach) = breach(machine, graph, &rule.subjects, rule.claim, objects) else {
            continue;
        };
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

/// The graph's own verdict, corrected for what history can and cannot restore.
fn breach(
    machine: &Machine,
    graph: &Graph,
    subjects: &[usize],
    claim: Rule,
    objects: &[usize],
) -> Option<Breach> {
    let groups = machine.history.iter().map(|&(group, _)| group);
    match claim {
        Rule::Requires if subjects.contains(&graph.initial) => {
            let mut shortest = graph.breach(subjects, claim, objects);
            for group in groups {
                let path = with_history(machine, group, |history| {
                    graph.return_by_history(history, objects)
                });
                let Some(path) = path else { continue };
                let is_shorter = match &shortest {
                    Some(Breach::Path(earlier)) => path.hops.len() < earlier.hops.len(),
                    Some(Breach::Stranded { .. }) => false,
                    None => true,
                };
                if is_shorter {
                    shortest = Some(Breach::Path(path));
                }
            }
            shortest
        }
        Rule::Requires | Rule::Forbids => graph.breach(subjects, claim, objects),
        Rule::Reaches => {
            let mut graph = graph.clone();
            for group in groups {
                with_history(machine, group, |history| graph.remove_impossible_restores(history));
            }
            graph.breach(subjects, claim, objects)
        }
    }
}

fn with_history<T>(machine: &Machine, group: usize, ask: impl FnOnce(&GroupHistory) -> T) -> T {
    let records = |source: usize, edge: &Edge| {
        let row = &machine.rows[edge.row];
        // Unwinding leaves the groups of the suspended states too.
        if matches!(row.targets[..], [Target::PopAll(_)]) {
            return true;
        }
        let target = match row.effect {
            Effect::Choose { .. } => Some(Target::Enter(Owner::State(edge.target))),
            _ => row.targets.first().copied(),
        };
        target.is_some_and(|target| {
            target.exits(machine, row.owner, source).any(|left| left == Owner::Group(group))
        })
    };
    let recalls =
        |edge: &Edge| machine.rows[edge.row].history_target().is_some_and(|it| it.0 == group);
    ask(&GroupHistory { records: &records, recalls: &recalls })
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

/// A hop by history, `push` or `pop` says so, since its row does not simply enter the next state.
fn label(machine: &Machine, row: &Row) -> String {
    if row.history_target().is_some() || row.depends_on_stack() {
        return format!("{} => {}", row.label(), machine.target_names(row).concat());
    }
    row.label().to_owned()
}
