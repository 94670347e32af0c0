//! Writes the source of machines whose build time could grow faster than their tables.

use std::fmt::Write;

/// How many machines are nested in one another.
const DEPTH: usize = 4;

/// What a program does with nested machines, beyond sending them an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    Plain,
    PrintsStep,
    /// Shows how much of `Saves` is the time that serde's own derive takes.
    DerivesSerialize,
    Saves,
}

impl Usage {
    pub const ALL: [Self; 4] = [Self::Plain, Self::PrintsStep, Self::DerivesSerialize, Self::Saves];

    pub fn describe(self) -> &'static str {
        match self {
            Self::Plain => "only sends an event",
            Self::PrintsStep => "prints a `Step`",
            Self::DerivesSerialize => "derives `Serialize`, and saves nothing",
            Self::Saves => "saves the machine",
        }
    }
}

/// Each machine is a ring of states. Every state holds the next machine as a region.
pub fn nested(usage: Usage, states: usize) -> String {
    let (serialize, result) = match usage {
        Usage::Plain => ("", "step.is_ok()"),
        Usage::PrintsStep => ("", r#"step.map(|step| println!("{step} {step:?}")).is_ok()"#),
        Usage::DerivesSerialize => (", serde::Serialize", "step.is_ok()"),
        Usage::Saves => {
            (", serde::Serialize", "step.is_ok() && serde_json::to_string(&machine).is_ok()")
        }
    };
    let mut source = "use fsm_core::{Machine, StateMachine};\n".to_owned();
    for level in 0..DEPTH {
        let _ = writeln!(source, "#[derive(StateMachine{serialize})]\n#[fsm(event = usize)]");
        let _ = writeln!(source, "pub enum Level{level} {{\n#[initial]");
        let fields = match level + 1 {
            DEPTH => String::new(),
            below => format!(" {{ #[region] child: Machine<Level{below}> }}"),
        };
        for state in 0..states {
            let next = (state + 1) % states;
            let _ = writeln!(source, "#[on({level} => S{next})]\nS{state}{fields},");
        }
        source += "}\n";
    }
    source
        + &format!(
            "pub fn run(event: usize) -> bool {{\n\
             let mut machine = Machine::<Level0>::start(&mut ());\n\
             let step = machine.send(event, &mut ());\n{result}\n}}\n"
        )
}

/// What all the states of a machine share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sharing {
    WhenRows,
    Choice,
}

impl Sharing {
    pub const ALL: [Self; 2] = [Self::WhenRows, Self::Choice];

    pub fn describe(self) -> &'static str {
        match self {
            Self::WhenRows => "a shared `when` row for each state",
            Self::Choice => "a shared choice of all the states",
        }
    }
}

/// Any state leads to any other, by rows on the enum.
pub fn shared(sharing: Sharing, states: usize) -> String {
    let names: Vec<String> = (0..states).map(|state| format!("S{state}")).collect();
    let names = names.join(", ");
    let (rows, functions) = match sharing {
        Sharing::WhenRows => {
            let row = |state| format!("#[when(*ctx == {state} => S{state})]\n");
            ((0..states).map(row).collect(), "")
        }
        Sharing::Choice => (
            format!("#[when(*ctx > 0 => pick(*ctx) -> enum Next {{ {names} }})]\n"),
            "fn pick(wish: usize) -> Option<Next> { (wish == 1).then_some(Next::S0) }\n",
        ),
    };
    // The compiler's default limit allows only about 125 attributes on one item.
    format!(
        "#![recursion_limit = \"512\"]\n\
         #[derive(fsm_core::StateMachine)]\n#[fsm(context = usize)]\n{rows}\
         pub enum Shared {{ #[initial] {names} }}\n{functions}"
    )
}
