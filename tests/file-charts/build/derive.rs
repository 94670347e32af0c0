//! Prints a chart as the enum that a user would write.

use crate::chart::{Chart, Condition, Id, Label, ROOT, Transition, Trigger};

pub fn declaration(chart: &Chart) -> String {
    let attributes = |node| behaviour(chart, node).into_iter().map(|it| format!("#[{it}]"));
    let mut lines = vec![
        "#[derive(Clone, Debug, StateMachine)]".to_owned(),
        "#[fsm(event = u8, context = Probe, allow(unreachable, dead_end, trap, shadowed))]".into(),
    ];
    lines.extend(attributes(ROOT));
    for group in chart.groups() {
        let members: Vec<_> =
            chart.nodes[group].children.iter().map(|&it| chart.name(it)).collect();
        lines.push(format!("#[group(G{group} = [{}],", members.join(", ")));
        lines.extend(behaviour(chart, group).into_iter().map(|it| format!("    {it},")));
        lines.push(")]".to_owned());
    }
    lines.push("pub enum Chart {".to_owned());
    for state in chart.states() {
        lines.extend((state == chart.initial).then(|| "#[initial]".to_owned()));
        lines.extend(chart.nodes[state].terminal.then(|| "#[terminal]".to_owned()));
        lines.extend(attributes(state));
        lines.push(format!("S{state},"));
    }
    lines.join("\n") + "\n}"
}

fn behaviour(chart: &Chart, node: Id) -> Vec<String> {
    let node = &chart.nodes[node];
    let hooks = [("enter", &node.enter), ("exit", &node.exit)].into_iter();
    let hooks = hooks.flat_map(|(hook, labels)| {
        labels.iter().map(move |label| format!("{hook}(ctx.act({label}))"))
    });
    let updates = node.actions.iter().map(|label| format!("update(ctx.work({label}, dt))"));
    hooks.chain(updates).chain(node.transitions.iter().flat_map(|it| rows(chart, it))).collect()
}

/// A transition with both `then` and `else` is two rows, and any other is one.
fn rows(chart: &Chart, transition: &Transition) -> Vec<String> {
    let row = |guard: Option<String>, target: Option<Id>| {
        let act = |label: &Label| format!("ctx.act({label}); ");
        let work: String = transition.work.iter().map(act).collect();
        let body = format!("{{ {work}{} }}", target.map(|it| chart.name(it)).unwrap_or_default());
        let clause = guard.as_ref().map(|it| format!(" if {it}")).unwrap_or_default();
        match transition.trigger {
            Trigger::On(event) => format!("on({event}{clause} => {body})"),
            Trigger::After(millis) => format!("after({millis}ms{clause} => {body})"),
            Trigger::When => format!("when({} => {body})", guard.as_deref().unwrap_or("true")),
        }
    };
    let guard = transition.condition.as_ref().map(expression);
    match (transition.then, transition.otherwise) {
        (then, None) => vec![row(guard, then)],
        (None, otherwise) => vec![row(guard.map(|it| format!("!{it}")), otherwise)],
        (then, otherwise) => vec![row(guard, then), row(None, otherwise)],
    }
}

fn expression(condition: &Condition) -> String {
    let join = |parts: &[Condition], operator| {
        format!("({})", parts.iter().map(expression).collect::<Vec<_>>().join(operator))
    };
    match condition {
        Condition::Decision(label) => format!("ctx.ask({label})"),
        Condition::Not(inner) => format!("!{}", expression(inner)),
        Condition::All(parts) => join(parts, " && "),
        Condition::Any(parts) => join(parts, " || "),
    }
}
