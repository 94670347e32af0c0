//! Writes each random chart as the enum that a user would write.

#[path = "../src/chart.rs"]
mod chart;
#[path = "../src/random.rs"]
mod random;
mod source;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let (mut modules, mut list) = (String::new(), String::new());
    for seed in 0..random::CHARTS {
        let chart = random::chart(seed);
        let (source, numbering) = (source::declaration(&chart), source::numbering(&chart));
        modules += &format!(
            "mod chart{seed} {{
use crate::{{Compiled, Event, Id, Numbered, Probe}};
use fsm_core::StateMachine;
{source}
{numbering}
pub const COMPILED: Compiled = Compiled {{ source: {source:?}, start: crate::start::<Chart> }};
}}
"
        );
        list += &format!("chart{seed}::COMPILED,\n");
    }
    let directory = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed=build");
    fs::write(
        directory.join("charts.rs"),
        format!("{modules}pub static COMPILED: &[Compiled] = &[\n{list}];\n"),
    )
}
