//! The generated files, each of which has a module for every machine of a family.

use std::fmt::Write;
use std::path::Path;

/// One machine. Its items include a function `comparisons`, which takes the name.
pub struct Module {
    pub name: String,
    pub items: String,
}

/// Writes the modules, and a function `all` that gives the comparisons of each.
pub fn write(file: &str, modules: impl IntoIterator<Item = Module>) -> std::io::Result<()> {
    let (mut source, mut names, mut list) = (String::new(), Vec::new(), String::new());
    for (number, Module { name, items }) in modules.into_iter().enumerate() {
        let _ = writeln!(source, "mod machine_{number} {{\n{items}}}");
        let _ = writeln!(list, "machine_{number}::comparisons(NAMES[{number}]),");
        names.push(name);
    }
    let _ = writeln!(
        source,
        "pub const NAMES: [&str; {}] = {names:?};\n\
         pub fn all() -> Vec<harness::Comparison> {{\n[\n{list}].into_iter().flatten().collect()\n}}",
        names.len()
    );
    write_source(file, &source)
}

pub fn write_source(file: &str, source: &str) -> std::io::Result<()> {
    let folder = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    std::fs::write(Path::new(&folder).join(file), source)
}

/// `S0 S1 S2`.
pub fn state_names(count: usize) -> String {
    (0..count).map(|state| format!("S{state}")).collect::<Vec<_>>().join(" ")
}
