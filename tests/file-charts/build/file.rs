//! Prints a chart as the TOML, JSON and RON that a designer would write.

use crate::chart::{Chart, Condition, Id, Label, ROOT, Transition, Trigger};

pub enum Value {
    /// Written the same in every format.
    Scalar(String),
    List(Vec<Value>),
    Table(Entries),
    /// States or groups by name: a map in RON, and headers in TOML.
    Named(Entries),
}

type Entries = Vec<(String, Value)>;

pub fn document(chart: &Chart) -> Value {
    let named = |nodes: Vec<Id>| {
        Value::Named(nodes.into_iter().map(|it| (chart.name(it), node(chart, it))).collect())
    };
    table([
        ("version", Some(Value::Scalar("2".to_owned()))),
        ("initial", Some(text(&chart.name(chart.initial)))),
        ("allow", list(["unreachable", "dead_end", "trap", "shadowed"].map(text))),
        ("transitions", transitions(chart, ROOT)),
        ("groups", Some(named(chart.groups().collect()))),
        ("states", Some(named(chart.states().collect()))),
    ])
}

fn text(text: &str) -> Value {
    Value::Scalar(format!("{text:?}"))
}

/// An empty list is left out.
fn list(items: impl IntoIterator<Item = Value>) -> Option<Value> {
    Some(items.into_iter().collect::<Vec<_>>()).filter(|it| !it.is_empty()).map(Value::List)
}

fn table<const N: usize>(entries: [(&str, Option<Value>); N]) -> Value {
    Value::Table(entries.into_iter().filter_map(|(key, it)| Some((key.to_owned(), it?))).collect())
}

fn call(name: &str, label: Label) -> Value {
    table([("use", Some(text(name))), ("label", Some(Value::Scalar(label.to_string())))])
}

fn actions(labels: &[Label]) -> Option<Value> {
    list(labels.iter().map(|&label| call("work", label)))
}

fn node(chart: &Chart, id: Id) -> Value {
    let node = &chart.nodes[id];
    table([
        ("members", list(node.children.iter().map(|&member| text(&chart.name(member))))),
        ("terminal", node.terminal.then(|| Value::Scalar("true".to_owned()))),
        ("enter", actions(&node.enter)),
        ("actions", actions(&node.actions)),
        ("exit", actions(&node.exit)),
        ("transitions", transitions(chart, id)),
    ])
}

fn transitions(chart: &Chart, owner: Id) -> Option<Value> {
    let target = |node: Option<Id>| node.map(|node| text(&chart.name(node)));
    let transition = |it: &Transition| {
        let trigger = match it.trigger {
            Trigger::On(event) => ("on", Some(text(&format!("e{event}")))),
            Trigger::After(millis) => ("after", Some(text(&format!("{millis}ms")))),
            Trigger::When => ("", None),
        };
        table([
            trigger,
            ("if", it.condition.as_ref().and_then(condition)),
            ("do", actions(&it.work)),
            ("then", target(it.then)),
            ("else", target(it.otherwise)),
        ])
    };
    list(chart.nodes[owner].transitions.iter().map(transition))
}

fn condition(it: &Condition) -> Option<Value> {
    match it {
        Condition::Decision(label) => Some(call("ask", *label)),
        Condition::Not(inner) => Some(table([("not", condition(inner))])),
        Condition::All(parts) => list(parts.iter().filter_map(condition)),
        Condition::Any(parts) => Some(table([("any", list(parts.iter().filter_map(condition)))])),
    }
}

fn join<T>(items: &[T], write: impl Fn(&T) -> String) -> String {
    items.iter().map(write).collect::<Vec<_>>().join(", ")
}

impl Value {
    pub fn json(&self) -> String {
        match self {
            Self::Scalar(scalar) => scalar.clone(),
            Self::List(items) => format!("[{}]", join(items, Self::json)),
            Self::Table(entries) | Self::Named(entries) => {
                format!("{{{}}}", join(entries, |(key, it)| format!("{key:?}: {}", it.json())))
            }
        }
    }

    pub fn ron(&self) -> String {
        match self {
            Self::Scalar(scalar) => scalar.clone(),
            Self::List(items) => format!("[{}]", join(items, Self::ron)),
            Self::Table(entries) => {
                format!("({})", join(entries, |(key, it)| format!("{key}: {}", it.ron())))
            }
            Self::Named(entries) => {
                format!("{{{}}}", join(entries, |(key, it)| format!("{key:?}: {}", it.ron())))
            }
        }
    }

    /// A table, with a line for each key.
    pub fn toml(&self) -> String {
        let Self::Table(entries) = self else { return self.inline_toml() };
        let line = |(key, value): &(String, Self)| match value {
            Self::Named(nodes) => nodes
                .iter()
                .map(|(name, node)| format!("[{key}.{name}]\n{}", node.toml()))
                .collect(),
            _ => format!("{key} = {}\n", value.inline_toml()),
        };
        entries.iter().map(line).collect()
    }

    fn inline_toml(&self) -> String {
        match self {
            Self::Scalar(scalar) => scalar.clone(),
            Self::List(items) => format!("[{}]", join(items, Self::inline_toml)),
            Self::Table(entries) | Self::Named(entries) => {
                let entry = |(key, it): &(String, Self)| format!("{key} = {}", it.inline_toml());
                format!("{{ {} }}", join(entries, entry))
            }
        }
    }
}
