//! Prints a chart as Rust.

use crate::chart::{Action, Chart, Depth, Effect, Id, Node, ROOT, Row, Target, Trigger};

pub fn declaration(chart: &Chart) -> String {
    let queue = chart.queue.map(|places| format!(", queue = {places}")).unwrap_or_default();
    let mut lines = vec![
        "#[derive(StateMachine)]".to_owned(),
        format!("#[fsm(event = Event, context = Probe{queue})]"),
        "#[fsm(allow(unreachable, dead_end, trap, shadowed))]".to_owned(),
    ];
    lines.extend(behaviour(chart, ROOT).iter().map(|item| format!("#[{item}]")));
    for group in chart.groups() {
        let (members, items) =
            (names(chart, &chart.nodes[group].children), behaviour(chart, group));
        lines.push(format!("#[group(G{group} = [{members}],\n    {})]", items.join(",\n    ")));
    }
    lines.push("pub enum Chart {".to_owned());
    for state in chart.states() {
        let Node { terminal, stamped, .. } = chart.nodes[state];
        lines.extend((state == chart.initial).then(|| "    #[initial]".to_owned()));
        lines.extend(terminal.then(|| "    #[terminal]".to_owned()));
        lines.extend(behaviour(chart, state).iter().map(|item| format!("    #[{item}]")));
        lines.push(format!("    S{state}{},", if stamped { " { stamp: u32 }" } else { "" }));
    }
    lines.join("\n") + "\n}"
}

/// The impl that converts between a state and its [`Id`].
pub fn numbering(chart: &Chart) -> String {
    let (mut to_id, mut from_id) = (String::new(), String::new());
    for state in chart.states() {
        let fields = if chart.nodes[state].stamped { " { .. }" } else { "" };
        to_id += &format!("Self::S{state}{fields} => {state}, ");
        from_id += &format!("{state} => Self::{}, ", entry(chart, state));
    }
    let ctx = if chart.nodes.iter().any(|node| node.stamped) { "ctx" } else { "_" };
    format!(
        "impl Numbered for Chart {{
    fn id(&self) -> Id {{ match self {{ {to_id}}} }}
    fn with_id(id: Id, {ctx}: &mut Probe) -> Self {{ match id {{ {from_id}_ => unreachable!() }} }}
}}"
    )
}

fn name(chart: &Chart, node: Id) -> String {
    format!("{}{node}", if chart.is_state(node) { 'S' } else { 'G' })
}

fn names(chart: &Chart, nodes: &[Id]) -> String {
    nodes.iter().map(|&node| name(chart, node)).collect::<Vec<_>>().join(", ")
}

fn behaviour(chart: &Chart, id: Id) -> Vec<String> {
    let node = &chart.nodes[id];
    let (show, bump) = if node.stamped { (".show(stamp)", ".bump(stamp)") } else { ("", "") };
    let hooks = [
        format!("enter(ctx.enter({id}){show}{})", raise(node.enter)),
        format!("exit(ctx.exit({id}){bump}{})", raise(node.exit)),
    ];
    hooks.into_iter().chain(node.rows.iter().map(|each| row(chart, node, each))).collect()
}

fn raise(action: Action) -> String {
    action.raises.map(|kind| format!(".raise(queue, {kind})")).unwrap_or_default()
}

fn row(chart: &Chart, owner: &Node, row: &Row) -> String {
    let number = row.number;
    let acts = matches!(row.effect, Effect::Stay(_) | Effect::Go(..));
    let (keyword, head, serial) = match row.trigger {
        Trigger::On(kind) if acts => ("on", format!("({kind}, serial)"), "serial"),
        Trigger::On(kind) => ("on", format!("({kind}, _)"), "0"),
        Trigger::After { millis } => ("after", format!("{millis}ms"), "0"),
    };
    let body = match &row.effect {
        Effect::Defer => return format!("defer({head})"),
        Effect::Stay(action) => format!("{{ ctx.act({number}, {serial}){}; }}", raise(*action)),
        Effect::Go(action, to) => {
            // Naming the field makes the body take the state.
            let take = if owner.stamped { ".show(&stamp)" } else { "" };
            let (raise, to) = (raise(*action), target(chart, *to));
            format!("{{ ctx.act({number}, {serial}){take}{raise}; {to} }}")
        }
        Effect::Choose(options) => {
            let [first, second] = [0, 1].map(|index| entry(chart, options[index]));
            let arms = format!("0 => Some(C{number}::{first}), 1 => Some(C{number}::{second})");
            let options = names(chart, options);
            format!(
                "match ctx.pick({number}, 3) {{ {arms}, _ => None }} -> enum C{number} {{ {options} }}"
            )
        }
        Effect::MoveAndChoose(options) => {
            let [first, second] = [0, 1].map(|index| entry(chart, options[index]));
            let arms = format!("0 => C{number}::{first}, _ => C{number}::{second}");
            let options = names(chart, options);
            format!(
                "move match ctx.pick({number}, 2) {{ {arms} }} -> enum C{number} {{ {options} }}"
            )
        }
    };
    let guard = if row.guarded { format!(" if ctx.guard({number})") } else { String::new() };
    format!("{keyword}({head}{guard} => {body})")
}

fn target(chart: &Chart, target: Target) -> String {
    match target {
        Target::Node(node) => entry(chart, node),
        Target::History { group, depth, default } => {
            let keyword = if depth == Depth::Deep { "deep_history" } else { "history" };
            let default = default.map(|node| format!(", {}", entry(chart, node)));
            format!("{keyword}(G{group}{})", default.unwrap_or_default())
        }
    }
}

fn entry(chart: &Chart, node: Id) -> String {
    let fields = if chart.nodes[node].stamped { " { stamp: ctx.serial() }" } else { "" };
    name(chart, node) + fields
}
