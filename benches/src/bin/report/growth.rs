//! Measures whether build time grows faster than the table, with regions and with shared rows.

use crate::builds::{keep_least, time_subject};
use crate::growth_machines::{self, Sharing, Usage};
use crate::tools;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;

/// The states of each nested machine.
const NESTED: usize = 10;
/// The states of the two machines with shared rows.
pub const FEW: usize = 20;
pub const MANY: usize = 200;

const DEPENDENCIES: &str = r#"fsm-core = { path = "../../../fsm-core", features = ["serde"] }
serde = { version = "1", features = ["derive"] }
serde_json = "1""#;

/// Times are in seconds of user and system time.
#[derive(Default)]
pub struct Growth {
    /// A debug build of the nested machines.
    pub nested: BTreeMap<Usage, f64>,
    /// `cargo check` of a machine with shared rows, by its number of states.
    pub check: BTreeMap<(Sharing, usize), f64>,
    /// The bytes of the same machine once its macros are expanded, without white space.
    pub code: BTreeMap<(Sharing, usize), usize>,
}

pub fn measure(runs: usize) -> Result<Growth> {
    eprintln!("timing nested machines and shared rows");
    measure_sizes(NESTED, &[FEW, MANY], runs)
}

/// Takes every measurement once, on machines that are too small to cost anything.
pub fn smoke() -> Result<()> {
    measure_sizes(2, &[3], 1)?;
    eprintln!("growth: every machine builds");
    Ok(())
}

fn measure_sizes(nested_states: usize, shared_states: &[usize], runs: usize) -> Result<Growth> {
    let package = tools::reused_package("growth", DEPENDENCIES)?;
    let file = package.join("lib.rs");
    let cargo = || {
        let mut command = tools::cargo_in_package(&package);
        // Printing an expansion is unstable, and this allows it for the one crate. Every command
        // gets the variable, because a change to it would rebuild the dependencies.
        command.env("RUSTC_BOOTSTRAP", "subject");
        command
    };
    for command in ["build", "check"] {
        tools::run(cargo().arg(command))?;
    }

    let mut growth = Growth::default();
    for usage in std::iter::repeat_n(Usage::ALL, runs).flatten() {
        tools::write(&file, &growth_machines::nested(usage, nested_states))?;
        keep_least(&mut growth.nested, usage, time_subject(cargo, "build")?);
    }
    for sharing in Sharing::ALL {
        for &states in shared_states {
            tools::write(&file, &growth_machines::shared(sharing, states))?;
            for _ in 0..runs {
                keep_least(&mut growth.check, (sharing, states), time_subject(cargo, "check")?);
            }
            let expand = ["rustc", "--profile=check", "--", "-Zunpretty=expanded"];
            let code = tools::run(cargo().args(expand))?;
            ensure!(code.contains("enum SharedTag"), "cargo printed no expansion of {file:?}");
            growth.code.insert((sharing, states), code.split_whitespace().map(str::len).sum());
        }
    }
    Ok(growth)
}
