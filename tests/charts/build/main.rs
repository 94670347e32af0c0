//! Writes a module for each random chart, for `src/compiled/mod.rs` to include.

#[path = "../src/chart.rs"]
#[expect(dead_code, reason = "some of it serves only the tests")]
mod chart;
#[path = "../src/random/mod.rs"]
mod random;
#[path = "../src/source.rs"]
mod source;

use chart::Chart;
use random::Style;
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let modules: String = (0..random::CHARTS).map(module).collect();
    let list: String = (0..random::CHARTS).map(|seed| format!("chart{seed}::COMPILED,")).collect();
    let directory = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed=build");
    fs::write(
        directory.join("charts.rs"),
        format!("{modules}pub static COMPILED: &[Compiled] = &[{list}];\n"),
    )
}

fn module(seed: u64) -> String {
    let chart = random::chart(seed, Style::of(seed));
    let (source, numbering) = (declarations(&chart), numbering(&chart));
    let driver = if chart.is_async { "Awaiting" } else { "Blocking" };
    let calls = if chart.can_fail { "fallible" } else { "plain" };
    let pool = driver.to_lowercase();
    let imports = [("Touch::", "use crate::chart::Touch;"), ("Stamp", "use crate::stamp::Stamp;")];
    let import: String =
        imports.into_iter().filter(|(name, _)| source.contains(name)).map(|it| it.1).collect();
    format!(
        "#[allow(clippy::large_enum_variant)]
mod chart{seed} {{
use super::*;
{import}
{source}
{numbering}
pub const COMPILED: Compiled = Compiled {{ source: {source:?}, start: {calls}::{driver}::<Chart0>::start, pool: pooled::{calls}_{pool}::<Chart0> }};
}}
"
    )
}

/// The enums of a chart and of all its regions.
fn declarations(chart: &Chart) -> String {
    let children = chart.children.iter();
    let used = children.filter(|child| chart.nodes.iter().any(|node| node.has_region(child)));
    format!(
        "#[derive(Clone, serde::Serialize, serde::Deserialize, StateMachine)]\n{}\n{}",
        source::declaration(chart, &[source::ALLOW_ALL.to_owned()]),
        used.map(|child| declarations(child)).collect::<String>(),
    )
}

/// The impl that converts between a state and its id.
fn numbering(chart: &Chart) -> String {
    let (mut to_id, mut from_id) = (String::new(), String::new());
    for state in chart.states() {
        to_id += &format!("Self::S{state} {{ .. }} => {state}, ");
        from_id += &format!("{state} => Self::{}, ", source::literal(chart, state));
    }
    let ctx = if chart.nodes.iter().any(|node| node.stamped) { "ctx" } else { "_" };
    let can = match (chart.query, chart.can_fail) {
        (false, _) => None,
        (true, false) => Some("Some(machine.can(event, ctx))"),
        (true, true) => Some("Some(machine.try_can(event, ctx).expect(\"no guard fails\"))"),
    };
    let signature = "fn can(machine: &Machine<Self>, event: Event, ctx: &Probe) -> Option<bool>";
    let can = can.map(|body| format!("{signature} {{ {body} }}")).unwrap_or_default();
    format!(
        "impl Numbered for Chart0 {{
    fn id(&self) -> Id {{ match self {{ {to_id}}} }}
    fn with_id(id: Id, {ctx}: &mut Probe) -> Self {{ match id {{ {from_id}_ => unreachable!() }} }}
    {can}
}}"
    )
}
