//! Prints a chart as a derive and as the `match` that a person would write.

use crate::chart::Chart;
use crate::module::{Module, state_names};
use std::fmt::Write;

/// The methods of `Log`, in `src/family/actions.rs`.
const ACTIONS: [&str; 3] = ["add", "mix", "scale"];

#[derive(Clone, Copy, PartialEq)]
pub enum Rows {
    Bare,
    WithActions,
}

impl Rows {
    fn context(self) -> &'static str {
        if self == Self::Bare { "()" } else { "crate::Log" }
    }

    /// The body of one of a state's rows, which ends with `value`.
    fn body(self, state: usize, index: usize, value: &str) -> String {
        match self {
            Self::Bare if value.is_empty() => "{}".to_owned(),
            Self::Bare => value.to_owned(),
            Self::WithActions => {
                let action = ACTIONS[(state + index) % ACTIONS.len()];
                format!("{{ ctx.{action}({}); {value} }}", 16 * state + index + 1)
            }
        }
    }
}

pub fn module(chart: &Chart, rows: Rows) -> Module {
    let (event, context) = (chart.alphabet.event, rows.context());
    let mut source = derived(chart, rows) + &by_hand(chart, rows);
    if chart.alphabet.is_enum {
        let _ = writeln!(source, "use crate::events::{event};");
    }
    let _ = writeln!(source, "steppers!({event}, {context});");
    let mut more = "";
    if rows == Rows::Bare {
        let _ = writeln!(source, "table_by_hand!({event}, {});", state_names(chart.states.len()));
        more = r#", ("table by hand", loops::<ByTable>())"#;
    }
    let _ = writeln!(
        source,
        r#"pub fn comparisons(name: &str) -> Vec<harness::Comparison> {{
use crate::callers::{{self, legal_events, loops}};
let contenders = [("derive", loops::<ByDerive>()), ("match", loops::<ByMatch>()){more}];
callers::comparisons(name, contenders, legal_events::<ByMatch>)
}}"#
    );
    Module { name: chart.name.clone(), items: source }
}

fn derived(chart: &Chart, rows: Rows) -> String {
    let (event, context) = (chart.alphabet.event, rows.context());
    let mut source = format!(
        "#[derive(fsm_core::StateMachine)]\n#[fsm(event = {event}, context = {context})]\n\
         enum Derived {{\n#[initial]\n"
    );
    for (state, own) in chart.states.iter().enumerate() {
        for (index, row) in own.iter().enumerate() {
            let target = row.target.map(|target| format!("S{target}")).unwrap_or_default();
            let _ =
                writeln!(source, "#[on({} => {})]", row.pattern, rows.body(state, index, &target));
        }
        let _ = writeln!(source, "S{state},");
    }
    source + "}\n"
}

fn by_hand(chart: &Chart, rows: Rows) -> String {
    let (event, context) = (chart.alphabet.event, rows.context());
    let path = if chart.alphabet.is_enum { &format!("{event}::") } else { "" };
    let (mut variants, mut arms) = (String::new(), String::new());
    for (state, own) in chart.states.iter().enumerate() {
        let _ = write!(variants, "S{state}, ");
        for (index, row) in own.iter().enumerate() {
            let body = rows.body(state, index, &format!("State::S{}", row.target.unwrap_or(state)));
            let _ = writeln!(arms, "(State::S{state}, {path}{}) => {body},", row.pattern);
        }
    }
    // The table by hand is filled from the bare function while compiling.
    let (kind, ctx) = if rows == Rows::Bare { ("const fn", "_") } else { ("fn", "ctx") };
    format!(
        "#[derive(Clone, Copy)]\nenum State {{ {variants}}}\n#[inline(always)]\n\
         {kind} next(state: State, event: {event}, {ctx}: &mut {context}) -> Option<State> {{\n\
         Some(match (state, event) {{\n{arms}_ => return None,\n}})\n}}\n"
    )
}
