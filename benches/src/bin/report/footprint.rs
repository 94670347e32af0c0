//! The machine code and constants that a small machine adds to a program.

use crate::tools::{self, Library};
use anyhow::Result;
use harness::{Findings, markdown};
use object::{Object, ObjectSection, SectionKind};

/// Each has the derived and the hand-written machine, which `--cfg derived` picks between.
const MACHINES: [(&str, &str); 2] = [
    (
        "Turnstile, with a guard, actions and a hook",
        include_str!("../../../footprint/turnstile.rs"),
    ),
    ("Door, with no actions", include_str!("../../../footprint/door.rs")),
];

pub fn measure() -> Result<Findings> {
    let package = tools::package("footprint", Library::Ours)?;
    let mut rows = Vec::new();
    for (machine, source) in MACHINES {
        tools::write(&package.join("lib.rs"), source)?;
        for opt_level in ['3', 's'] {
            let size = |cfg: &str| -> Result<u64> {
                let file = package.join(format!("{cfg}-{opt_level}.o"));
                tools::run(
                    tools::cargo_in_package(&package)
                        .args(["rustc", "--release", "--", "-Ccodegen-units=1", "--cfg", cfg])
                        .arg(format!("-Copt-level={opt_level}"))
                        .arg(format!("--emit=obj={}", file.display())),
                )?;
                loaded_bytes(&std::fs::read(file)?)
            };
            let sizes = [size("derived")?, size("by_hand")?].map(|bytes| bytes.to_string());
            rows.push([[machine.to_owned(), opt_level.to_string()], sizes].concat());
        }
    }
    let mut findings = Findings::default();
    let header = ["Machine", "`opt-level`", "Derived, bytes", "By hand, bytes"];
    findings.block("code", markdown(&header, rows));
    Ok(findings)
}

/// Code and data, without the unwinding tables that firmware leaves out.
fn loaded_bytes(object_file: &[u8]) -> Result<u64> {
    use SectionKind::{Data, ReadOnlyData, ReadOnlyString, Text};
    let file = object::File::parse(object_file)?;
    let loaded = file.sections().filter(|section| {
        matches!(section.kind(), Text | Data | ReadOnlyData | ReadOnlyString)
            && section.name() != Ok(".eh_frame")
    });
    Ok(loaded.map(|section| section.size()).sum())
}
