//! Writes random charts that record themselves, for `tests/replay` to include.

#[path = "../charts/src/chart.rs"]
#[expect(dead_code, reason = "some of it serves only the tests of the charts")]
mod chart;
#[path = "../charts/src/random/mod.rs"]
#[expect(dead_code, reason = "the seeds are chosen here")]
mod random;
#[path = "../charts/src/source.rs"]
mod source;

use chart::{Chart, Effect, Target};
use random::Style;
use std::path::PathBuf;
use std::{env, fs, io};

/// How many charts start or restore all their regions, and how many also pass some on.
const PLAIN_CHARTS: usize = 8;
const CARRYING_CHARTS: usize = 2;

fn main() -> io::Result<()> {
    let suitable = |carrying| {
        let charts = (0..).map(|seed| (seed, random::chart(seed, Style::Mixed)));
        charts.filter(move |(_, chart)| is_suitable(chart) && carries(chart) == carrying)
    };
    let charts = suitable(false).take(PLAIN_CHARTS).chain(suitable(true).take(CARRYING_CHARTS));
    let (mut modules, mut list) = (String::new(), String::new());
    for (seed, chart) in charts {
        let (source, carries) = (declarations(&chart), carries(&chart));
        modules += &format!(
            "#[allow(clippy::large_enum_variant, dead_code)]\nmod chart{seed} {{\nuse super::*;\n{source}}}\n"
        );
        list += &format!(
            "Compiled {{ seed: {seed}, carries: {carries}, run: run::<chart{seed}::Chart0> }},"
        );
    }
    let directory = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(
        directory.join("charts.rs"),
        format!("{modules}pub static COMPILED: &[Compiled] = &[{list}];\n"),
    )
}

/// Whether it takes the plain calls, and has a row that can bring a region back from history.
fn is_suitable(chart: &Chart) -> bool {
    let holds_region = |group| {
        let mut states = chart.states().into_iter();
        states.any(|it| chart.is_within(it, group) && !chart.nodes[it].regions.is_empty())
    };
    let restores_region = effects(chart).any(|effect| {
        matches!(effect, Effect::Go(_, Target::History { group, .. }) if holds_region(*group))
    });
    restores_region && !chart.is_async && !chart.can_fail
}

fn carries(chart: &Chart) -> bool {
    effects(chart).any(|effect| matches!(effect, Effect::Carry(..))) || regions(chart).any(carries)
}

fn effects(chart: &Chart) -> impl Iterator<Item = &Effect> {
    chart.nodes.iter().flat_map(|node| &node.rows).map(|row| &row.effect)
}

fn regions(chart: &Chart) -> impl Iterator<Item = &Chart> {
    let children = chart.children.iter().map(|child| &**child);
    children.filter(|child| chart.nodes.iter().any(|node| node.has_region(child)))
}

/// The enums of a chart and of all its regions, each with its hooks and its impl of `Walk`.
fn declarations(chart: &Chart) -> String {
    let name = format!("Chart{}", chart.number);
    let arm = |state: usize| {
        let fields = chart.nodes[state].regions.iter().map(|it| format!("r{}", it.chart.number));
        let (names, walks): (String, String) =
            fields.map(|it| (format!("{it}, "), format!("{it}.state().walk(walker); "))).unzip();
        format!("Self::S{state} {{ {names}.. }} => {{ {walks}}}\n")
    };
    format!(
        "#[derive(Clone, Debug, StateMachine)]
#[before(|event| before::<{name}>(event))]
#[observe(|step| observe(ctx, step))]
{}{}
impl Walk for {name} {{
fn walk(&self, walker: &mut Walker) {{ walker.see(self); match self {{ {} }} }}
}}
{}",
        chart.queue.map_or("", |_| "#[dropped(|rejected| dropped(ctx, rejected))]\n"),
        source::declaration(chart, &[source::ALLOW_ALL.to_owned()]),
        chart.states().into_iter().map(arm).collect::<String>(),
        regions(chart).map(declarations).collect::<String>(),
    )
}
