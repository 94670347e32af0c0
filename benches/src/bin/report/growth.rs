//! Measures whether build time grows faster than the table, with regions and with shared rows.

use crate::builds::{ratio, seconds, time_subject};
use crate::growth_machines::{self, Sharing, Usage};
use crate::tools;
use anyhow::{Result, ensure};
use harness::{Findings, Ratio, markdown, with_commas};
use std::collections::BTreeMap;

/// The states of each nested machine.
const NESTED: usize = 10;
/// The states of the two machines with shared rows.
const SHARED: [usize; 2] = [20, 200];

const DEPENDENCIES: &str = r#"fsm-core = { path = "../../../fsm-core", features = ["serde"] }
serde = { version = "1", features = ["derive"] }
serde_json = "1""#;

/// Times are in seconds of user and system time, for each run.
#[derive(Default)]
struct Growth {
    /// A debug build of the nested machines.
    nested: BTreeMap<Usage, Vec<f64>>,
    /// `cargo check` of the small machine with shared rows, and of the large.
    check: BTreeMap<Sharing, [Vec<f64>; 2]>,
    /// The bytes of the same machines once their macros are expanded, without white space.
    code: BTreeMap<Sharing, [usize; 2]>,
}

pub fn measure(runs: usize) -> Result<Findings> {
    measure_sizes(NESTED, SHARED, runs)
}

/// Takes every measurement once, on machines that are too small to cost anything.
pub fn rehearse() -> Result<Findings> {
    measure_sizes(2, [3, 3], 1)
}

fn measure_sizes(nested_states: usize, shared_states: [usize; 2], runs: usize) -> Result<Findings> {
    let package = tools::package_with("growth", DEPENDENCIES)?;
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
        growth.nested.entry(usage).or_default().push(time_subject(cargo, "build")?);
    }
    for sharing in Sharing::ALL {
        let sources = shared_states.map(|states| growth_machines::shared(sharing, states));
        for (size, source) in std::iter::repeat_n(sources.iter().enumerate(), runs).flatten() {
            tools::write(&file, source)?;
            growth.check.entry(sharing).or_default()[size].push(time_subject(cargo, "check")?);
        }
        for (size, source) in sources.iter().enumerate() {
            tools::write(&file, source)?;
            let expand = ["rustc", "--profile=check", "--", "-Zunpretty=expanded"];
            let code = tools::run(cargo().args(expand))?;
            ensure!(code.contains("enum SharedTag"), "cargo printed no expansion of {file:?}");
            growth.code.entry(sharing).or_default()[size] =
                code.split_whitespace().map(str::len).sum();
        }
    }
    Ok(judge(&growth))
}

fn judge(growth: &Growth) -> Findings {
    let mut findings = Findings::default();
    for usage in [Usage::PrintsStep, Usage::Saves] {
        let time = ratio(&growth.nested[&usage], &growth.nested[&Usage::Plain]);
        let work = format!("Building four nested machines, in a program that {}", usage.describe());
        let goal = "at most 2× the CPU of one that only sends an event";
        findings.goal(&work, goal, time, time.at_most(2.0));
    }
    for sharing in Sharing::ALL {
        let (check, code) = (&growth.check[&sharing], growth.code[&sharing]);
        let (time, code) =
            (ratio(&check[1], &check[0]), Ratio::exact(code[1] as f64 / code[0] as f64));
        findings.goal(
            &format!("`cargo check` of 200 states: {}", sharing.describe()),
            "at most 15× the code and the CPU of 20 states",
            format!("{code} and {time}"),
            code.at_most(15.0).and(time.at_most(15.0)),
        );
    }
    findings.block("growth", tables(growth));
    findings
}

fn tables(growth: &Growth) -> String {
    let nested =
        Usage::ALL.map(|usage| vec![usage.describe().to_owned(), seconds(&growth.nested[&usage])]);
    let shared = Sharing::ALL.map(|sharing| {
        let checks = growth.check[&sharing].iter().map(|times| seconds(times));
        let code = growth.code[&sharing].map(with_commas);
        [sharing.describe().to_owned()].into_iter().chain(checks).chain(code).collect()
    });
    let header = [
        "A machine with",
        "`cargo check`, 20 states",
        "`cargo check`, 200",
        "Bytes of code, 20",
        "Bytes of code, 200",
    ];
    markdown(&["Four nested machines, in a program that", "Debug build"], nested)
        + "\n"
        + &markdown(&header, shared)
}
