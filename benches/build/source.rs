//! Prints charts as Rust.

use crate::chart::Chart;
use std::fmt::Write;

/// A module for each chart, and a function that lists their comparisons.
pub fn family(charts: &[Chart]) -> String {
    let (mut modules, mut list) = (String::new(), String::new());
    for (number, chart) in charts.iter().enumerate() {
        let (derived, by_hand, event) = (derived(chart), by_hand(chart), chart.alphabet.event);
        let states: String = (0..chart.states.len()).map(|n| format!("State::S{n}, ")).collect();
        let import =
            if chart.alphabet.is_enum { &format!("use crate::events::{event};") } else { "" };
        let _ = writeln!(
            modules,
            "mod machine_{number} {{\n{import}\n{derived}\n{by_hand}\nsteppers!({event}, [{states}]);\n}}"
        );
        let _ = writeln!(list, "machine_{number}::comparisons(NAMES[{number}]),");
    }
    let (count, names) = (charts.len(), charts.iter().map(|chart| &chart.name).collect::<Vec<_>>());
    format!(
        "{modules}pub const NAMES: [&str; {count}] = {names:?};\n\
         pub fn all() -> [Vec<harness::Comparison>; {count}] {{\n[\n{list}]\n}}\n"
    )
}

fn derived(chart: &Chart) -> String {
    let event = chart.alphabet.event;
    let mut source = format!(
        "#[derive(fsm_core::StateMachine)]\n#[fsm(event = {event})]\nenum Derived {{\n#[initial]\n"
    );
    for (state, rows) in chart.states.iter().enumerate() {
        for row in rows {
            let body = row.target.map_or("{}".to_owned(), |target| format!("S{target}"));
            let _ = writeln!(source, "#[on({} => {body})]", row.pattern);
        }
        let _ = writeln!(source, "S{state},");
    }
    source + "}\n"
}

fn by_hand(chart: &Chart) -> String {
    let event = chart.alphabet.event;
    let path = if chart.alphabet.is_enum { &format!("{event}::") } else { "" };
    let (mut variants, mut arms) = (String::new(), String::new());
    for (state, rows) in chart.states.iter().enumerate() {
        let _ = write!(variants, "S{state}, ");
        for row in rows {
            let (pattern, target) = (row.pattern, row.target.unwrap_or(state));
            let _ = writeln!(arms, "(State::S{state}, {path}{pattern}) => State::S{target},");
        }
    }
    format!(
        "#[derive(Clone, Copy)]\nenum State {{ {variants}}}\n\
         #[inline(always)]\nconst fn next(state: State, event: {event}) -> Option<State> {{\n\
         Some(match (state, event) {{\n{arms}_ => return None,\n}})\n}}\n"
    )
}
