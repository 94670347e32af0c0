//! Prints a chart as the Rust that a user would write.

use crate::chart::{
    Action, Chart, Depth, Effect, Hook, Id, Mapping, Period, Phase, ROOT, Region, Risk, Row,
    Target, Timer, Trigger,
};

/// The options without which most random charts would not compile.
pub const ALLOW_ALL: &str = "allow(unreachable, dead_end, trap, shadowed)";

const NEW_STAMP: &str = "ctx.serial().into()";

/// The enum, without its derives or the enums of its regions.
///
/// Each row has a line to itself, which ends in `// row` and its number.
pub fn declaration(chart: &Chart, more_options: &[String]) -> String {
    let mut options = vec!["event = Event, context = Probe".to_owned()];
    options.extend(chart.queue.map(|places| format!("queue = {places}")));
    options.extend(chart.is_async.then(|| "async".to_owned()));
    options.extend(chart.clock.then(|| "clock".to_owned()));
    options.extend(chart.query.then(|| "query".to_owned()));
    options.extend(chart.stack.map(|places| format!("stack = {places}")));
    // Each error is converted on its way out of a row, and again on its way out of a region.
    let error = if chart.number == 0 { "u64" } else { "u32" };
    options.extend(chart.can_fail.then(|| format!("error = {error}")));
    options.extend_from_slice(more_options);

    let mut lines = vec![format!("#[fsm({})]", options.join(", "))];
    if chart.is_watched {
        let (ctx, risk) = (context(chart), risk_if(chart.can_fail));
        lines.push(format!("#[before(|event| {ctx}.before(event){risk})]"));
        lines.push(format!(
            "#[observe(|step| if step.transitioned() {{ {ctx}.observe(){risk}; }})]"
        ));
    }
    lines.extend(behaviour(chart, ROOT, "#[", "]"));
    for group in chart.groups() {
        lines.push(format!("#[group(G{group} = [{}],", names(chart, &chart.nodes[group].children)));
        lines.extend(behaviour(chart, group, "    ", ","));
        lines.push(")]".to_owned());
    }
    lines.push(format!("pub enum Chart{} {{", chart.number));
    for state in chart.states() {
        let node = &chart.nodes[state];
        lines.extend((state == chart.initial).then(|| "    #[initial]".to_owned()));
        lines.extend(node.terminal.then(|| "    #[terminal]".to_owned()));
        lines.extend(behaviour(chart, state, "    #[", "]"));
        let stamp = node.stamped.then(|| "stamp: Stamp".to_owned());
        let fields = stamp.into_iter().chain(node.regions.iter().map(region));
        lines.push(format!("    {},", with_fields(name(chart, state), fields)));
    }
    lines.join("\n") + "\n}"
}

pub fn name(chart: &Chart, node: Id) -> String {
    format!("{}{node}", if chart.is_state(node) { 'S' } else { 'G' })
}

/// A state with a value for every field, as Rust needs outside a row's target.
pub fn literal(chart: &Chart, state: Id) -> String {
    entry(chart, state, NEW_STAMP, |Region { chart: child, .. }| {
        let initial = literal(child, child.initial);
        Some(format!("r{0}: Machine::resume(Chart{0}::{initial})", child.number))
    })
}

fn names(chart: &Chart, nodes: &[Id]) -> String {
    nodes.iter().map(|&node| name(chart, node)).collect::<Vec<_>>().join(", ")
}

fn with_fields(name: String, fields: impl Iterator<Item = String>) -> String {
    let fields: Vec<_> = fields.collect();
    if fields.is_empty() { name } else { format!("{name} {{ {} }}", fields.join(", ")) }
}

/// A node as a target, with the fields that `give` writes for its regions.
fn entry(chart: &Chart, id: Id, stamp: &str, give: impl Fn(&Region) -> Option<String>) -> String {
    let node = &chart.nodes[id];
    let stamp = node.stamped.then(|| format!("stamp: {stamp}"));
    with_fields(name(chart, id), stamp.into_iter().chain(node.regions.iter().filter_map(give)))
}

fn region(region: &Region) -> String {
    let mapping = |&Mapping { from, to, even_only }| {
        let guard = if even_only { " if serial % 2 == 0" } else { "" };
        format!("on(({from}, serial){guard} => ({to}, serial))")
    };
    let mut options: Vec<_> = region.mappings.iter().map(mapping).collect();
    options.extend(region.bubbles.then(|| "bubble".to_owned()));
    let options =
        if options.is_empty() { String::new() } else { format!("({})", options.join(", ")) };
    format!("#[region{options}] r{0}: Machine<Chart{0}>", region.chart.number)
}

/// A line for each hook and row of a node, between `open` and `close`.
fn behaviour(chart: &Chart, id: Id, open: &str, close: &str) -> Vec<String> {
    let node = &chart.nodes[id];
    let hooks = node.hooks.iter().map(|&each| format!("{open}{}{close}", hook(chart, id, each)));
    let line = |each| format!("{open}{}{close} // row {}", row(chart, id, each), each.number);
    hooks.chain(node.rows.iter().map(line)).collect()
}

fn hook(chart: &Chart, owner: Id, Hook { phase, sees_other_end, action }: Hook) -> String {
    let (keyword, end, field) = match phase {
        Phase::Enter => ("enter", "from", ".show(stamp)"),
        Phase::Exit => ("exit", "to", ".bump(stamp)"),
        Phase::Suspend => ("suspend", "to", ".bump(stamp)"),
        Phase::Wake => ("wake", "from", ".show(stamp)"),
    };
    let field = if chart.nodes[owner].stamped { field } else { "" };
    let note = format!("{}.hook(Phase::{phase:?}, {})", context(chart), chart.label(owner));
    let start = if sees_other_end { format!("|{end}| {note}.see({end})") } else { note };
    format!("{keyword}({start}{field}{})", calls(action))
}

fn risk_if(is_risky: bool) -> &'static str {
    if is_risky { ".risk()?" } else { "" }
}

fn context(chart: &Chart) -> &'static str {
    if chart.is_async { "ctx.pause().await" } else { "ctx" }
}

/// The calls that an action chains on the probe.
fn calls(action: Action) -> String {
    let time = action.reads_elapsed.then(|| ".time(elapsed)".to_owned());
    let touch = action.touches.map(|(row, touch)| format!(".touch(t{row}, Touch::{touch:?})"));
    let raise = action.raises.map(|kind| format!(".raise(queue, {kind})"));
    let calls: String = [time, touch, raise].into_iter().flatten().collect();
    let [early, late] = [Risk::Early, Risk::Late].map(|risk| risk_if(action.risk == Some(risk)));
    format!("{early}{calls}{late}")
}

fn row(chart: &Chart, owner: Id, row: &Row) -> String {
    let is_asked = chart.query && matches!(row.trigger, Trigger::On(_));
    let ctx = if is_asked { "ctx" } else { context(chart) };
    let check = if row.is_risky { ".check()?" } else { "" };
    let condition = row.odds.map(|odds| format!("{ctx}{check}.guard({}, {odds})", row.number));
    let guard = condition.as_ref().map(|it| format!(" if {it}")).unwrap_or_default();
    let body = body(chart, owner, row);
    match (row.trigger, &row.effect, condition) {
        (Trigger::On(kind), Effect::Defer, _) => format!("defer(({kind}, _))"),
        (Trigger::On(kind), Effect::Choose(_) | Effect::MoveAndChoose(_), _) => {
            format!("on(({kind}, _){guard} => {body})")
        }
        (Trigger::On(kind), ..) => format!("on(({kind}, serial){guard} => {body})"),
        (Trigger::When, _, None) => format!("when(true => {body})"),
        (Trigger::When, _, Some(condition)) => format!("when({condition} => {body})"),
        (Trigger::Always, _, None) => format!("always({body})"),
        (Trigger::Always, _, Some(condition)) => format!("always({condition} => {body})"),
        (Trigger::After(timer), ..) => format!("after({}{guard} => {body})", duration(row, timer)),
        (Trigger::Every(timer), ..) => format!("every({}{guard}, {body})", duration(row, timer)),
        (Trigger::Update, ..) => format!("update({body})"),
        (Trigger::Done, _, None) => format!("done({body})"),
        (Trigger::Done, _, Some(condition)) => format!("done(if {condition} => {body})"),
    }
}

fn duration(&Row { number, .. }: &Row, timer: Timer) -> String {
    let name = if timer.named { format!("t{number}: ") } else { String::new() };
    match timer.period {
        Period::Millis(millis) => format!("{name}{millis}ms"),
        Period::Computed => format!("{name}ctx.period({number})"),
        Period::Optional => format!("{name}ctx.optional_period({number})"),
    }
}

fn body(chart: &Chart, owner: Id, row: &Row) -> String {
    let (number, source, ctx) = (row.number, &chart.nodes[owner], context(chart));
    let serial = if matches!(row.trigger, Trigger::On(_)) { "serial" } else { "0" };
    let act = format!("{ctx}.act({number}, {serial})");
    let option = |state| format!("C{number}::{}", literal(chart, state));
    let declare = |options| format!("-> enum C{number} {{ {} }}", names(chart, options));
    let transition = |action: Action, target: &dyn Fn(&str) -> String| {
        let borrows = action.risk.is_some() || matches!(row.effect, Effect::Go(_, Target::Push(_)));
        let field = match (source.stamped, borrows) {
            (false, _) => "",
            (true, true) => ".bump(stamp)",
            // Naming the field makes the body take the state.
            (true, false) => ".show(&stamp)",
        };
        let statement = format!("{act}{field}{};", calls(action));
        if action.risk.is_none() {
            return format!("{{ {statement} {} }}", target(NEW_STAMP));
        }
        let target = target("made");
        let name = if target.contains("made") { "made" } else { "_spare" };
        format!("try {{ let {name} = Stamp::from({number}); {statement} {target} }}")
    };
    match &row.effect {
        Effect::Defer => String::new(),
        Effect::Stay(action) => {
            let is_work = matches!(row.trigger, Trigger::Every(_) | Trigger::Update);
            let keyword = if action.risk == Some(Risk::Late) && !is_work { "try " } else { "" };
            format!("{keyword}{{ {act}{}; }}", calls(*action))
        }
        Effect::Go(action, to) => transition(*action, &|stamp| target(chart, *to, stamp)),
        Effect::Carry(action, to) => transition(*action, &|stamp| {
            entry(chart, *to, stamp, |Region { chart: child, .. }| {
                source.has_region(child).then(|| format!("r{}", child.number))
            })
        }),
        Effect::Choose(options) => {
            let (first, second) = (option(options[0]), option(options[1]));
            let arms = format!("0 => Some({first}), 1 => Some({second}), _ => None");
            let risk = risk_if(row.is_risky);
            format!("match {ctx}{risk}.pick({number}, 3) {{ {arms} }} {}", declare(options))
        }
        Effect::MoveAndChoose(options) => {
            let arms = format!("0 => {}, _ => {}", option(options[0]), option(options[1]));
            format!("move match {ctx}.pick({number}, 2) {{ {arms} }} {}", declare(options))
        }
    }
}

fn target(chart: &Chart, target: Target, stamp: &str) -> String {
    let afresh = |node| entry(chart, node, stamp, |_| None);
    match target {
        Target::Node(node) => afresh(node),
        Target::Push(node) => format!("push({})", afresh(node)),
        Target::Pop => "pop".to_owned(),
        Target::PopAll(node) => format!("pop_all({})", afresh(node)),
        Target::History { group, depth, default } => {
            let keyword = if depth == Depth::Deep { "deep_history" } else { "history" };
            let default = default.map(|node| format!(", {}", afresh(node)));
            format!("{keyword}(G{group}{})", default.unwrap_or_default())
        }
    }
}
