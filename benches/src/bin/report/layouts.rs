//! Links one build of a program in many layouts.
//!
//! Where a loop lies in a 64-byte line of code can halve its speed. The compiler aligns functions to
//! 16 bytes, so each lands at one of four offsets, by luck. Aligning them all to 64 would only pick
//! one of the four. So a set of layouts has every function at each offset once, and the functions
//! are in a new order each time. The code itself is what any release build gives.

use crate::tools;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::UNIX_EPOCH;

pub const OFFSETS: [usize; 4] = [0, 16, 32, 48];

pub struct Linker {
    /// The program as cargo linked it.
    pub original: PathBuf,
    lld: PathBuf,
    /// A copy of everything that went into the link, with the arguments in `response.txt`.
    inputs: PathBuf,
    /// The name of the linker section of each function outside the standard library.
    functions: Vec<String>,
}

impl Linker {
    /// `build` builds the program with more arguments for rustc, which make lld keep its inputs.
    pub fn record(name: &str, build: impl FnOnce(&[String]) -> Result<PathBuf>) -> Result<Self> {
        let archive = archive_path(name)?;
        let original = build(&[format!("-Clink-arg=-Wl,--reproduce={}", archive.display())])
            .context(
                "cannot build it with lld, which is Rust's linker on x86-64 Linux from 1.90",
            )?;
        let inputs = tools::scratch("link")?;
        let mut unpack = Command::new("tar");
        tools::run(
            unpack.current_dir(&inputs).arg("--strip-components=1").arg("-xf").arg(archive),
        )?;
        let libraries = tools::run(Command::new("rustc").arg("--print=target-libdir"))?;
        let lld = Path::new(libraries.trim()).with_file_name("bin/gcc-ld/ld.lld");
        let mut linker = Self { original, lld, inputs, functions: Vec::new() };
        linker.functions = functions(&tools::run(linker.command().arg("--print-map"))?);
        ensure!(!linker.functions.is_empty(), "the linker's map of {name} lists no function");
        Ok(linker)
    }

    /// Gives a program in which every function starts at this offset in a line.
    pub fn link(&self, offset: usize, seed: u64) -> Result<PathBuf> {
        let mut functions: Vec<_> = self.functions.iter().collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut functions);
        let mut script = "SECTIONS { .placed : {\n".to_owned();
        for function in functions {
            writeln!(script, ". = ALIGN(64) + {offset}; *(\"{function}\")")?;
        }
        tools::write(&self.inputs.join("layout.ld"), &(script + "} } INSERT AFTER .text;\n"))?;
        tools::run(self.command().arg("--script=layout.ld"))?;
        Ok(self.inputs.join("program"))
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.lld);
        command.current_dir(&self.inputs).args(["@response.txt", "-o", "program"]);
        command
    }
}

/// The archive is written only when cargo links. If it has gone, a new name makes cargo link again.
fn archive_path(name: &str) -> Result<PathBuf> {
    let folder = tools::folder(&format!("archives/{name}"))?;
    match folder.read_dir()?.next() {
        Some(file) => Ok(file?.path()),
        None => Ok(folder.join(format!("{}.tar", UNIX_EPOCH.elapsed()?.as_secs()))),
    }
}

/// Reads lld's map, in which the line of an input section ends with `file:(.text.name)`.
fn functions(map: &str) -> Vec<String> {
    let sections = map.lines().filter_map(|line| line.strip_suffix(')')?.rsplit_once(":("));
    let own =
        sections.filter(|(file, name)| name.starts_with(".text.") && !file.contains("rustlib"));
    own.map(|(_, name)| name.to_owned()).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn the_map_gives_each_function_outside_the_standard_library() {
    let map = "1f00 1f00 40 16  target/send.o:(.text.play)\n\
               1f00 1f00 40  1          play\n\
               1f40 1f40 10 16  target/libpeer.rlib(peer.o):(.text.step)\n\
               1f50 1f50 10 16  lib/rustlib/libstd.rlib(std.o):(.text.print)\n\
               2000 2000 10  8  target/send.o:(.rodata.table)\n";
    assert_eq!(functions(map), [".text.play", ".text.step"]);
}
