//! Writes each random chart as an enum and as three files, for the test to include.

mod chart;
mod derive;
mod file;

use chart::Chart;
use std::path::PathBuf;
use std::{env, fs, io};

const CHARTS: u64 = 40;

fn main() -> io::Result<()> {
    let (mut enums, mut cases) = (String::new(), String::new());
    for seed in 0..CHARTS {
        let chart = Chart::random(seed);
        let (declaration, document) = (derive::declaration(&chart), file::document(&chart));
        let files =
            [("m.toml", document.toml()), ("m.json", document.json()), ("m.ron", document.ron())];
        let states: String = chart.states().map(|state| format!("Chart::S{state}, ")).collect();
        enums += &format!(
            "mod chart{seed} {{ use super::*;\n{declaration}\npub const STATES: &[Chart] = &[{states}]; }}\n"
        );
        cases += &format!(
            "Case {{ declaration: {declaration:?}, files: {files:?}, \
             run: |script| run_derived(chart{seed}::STATES, script) }},\n"
        );
    }
    let directory = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed=build");
    fs::write(
        directory.join("charts.rs"),
        format!("{enums}pub(crate) const CASES: &[Case] = &[{cases}];\n"),
    )
}
