//! Prints the table of fsm-core/guide/machine-file-limits.md. It needs Linux.
//!
//! Each file is loaded by a process of its own, which is this program with the file's path. That
//! prints its peak memory in bytes and its time in seconds, and then the file's problems.

use fsm_core::dynamic::{Registry, Source};
use fsm_large_files::{Format, MIB, Machine, list};
use std::error::Error;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RUNS: usize = 3;

fn main() -> Result<()> {
    if let Some(path) = env::args().nth(1) {
        return load(&path);
    }
    println!("| File | TOML | JSON | RON |\n|---|---|---|---|");
    for states in [6_500, 65_000] {
        row(&format!("{states} states"), |format| format.ring(states, 2))?;
    }
    for size in [1, 4, 16] {
        row(&format!("{size} MiB of transitions"), |format| format.transitions(size * MIB))?;
    }
    row("16 MiB of the shortest transitions", |format| {
        let shortest = format.table(&[("if", "\"a\"".to_owned())]);
        let count = (16 * MIB - 200) / (shortest.len() + 1);
        let states = vec![vec![("transitions", list(vec![shortest; count]))]];
        Machine { states, ..Machine::default() }
    })?;
    row("150000 states, refused", |format| format.ring(150_000, 2))
}

fn row(title: &str, machine: impl Fn(Format) -> Machine) -> Result<()> {
    let mut line = format!("| {title} |");
    for format in Format::ALL {
        let file = format.save(&format.text(&machine(format)))?;
        let (mut bytes, mut seconds) = (0.0, f64::INFINITY);
        for _ in 0..RUNS {
            let output = Command::new(env::current_exe()?).arg(file.path()).output()?.stdout;
            let output = String::from_utf8(output)?;
            let (memory, rest) = output.split_once(' ').ok_or("loading did not finish")?;
            let (time, problems) = rest.split_once('\n').ok_or("loading gave no time")?;
            if problems.is_empty() == title.ends_with("refused") {
                return Err(format!("{title} in {format:?} gave: {problems}").into());
            }
            (bytes, seconds) = (f64::max(bytes, memory.parse()?), seconds.min(time.parse()?));
        }
        line += &format!(" {:.0} MB, {:.0} ms |", bytes / 1e6, seconds * 1e3);
    }
    println!("{line}");
    Ok(())
}

fn load(path: &str) -> Result<()> {
    let registry = Registry::<fn(&mut (), Duration), fn(&mut ()) -> bool>::new()
        .decision("sees", |_| true)
        .decision("a", |_| true);
    let loaded = Source::read(path).and_then(|source| registry.load(&source));
    // Time on the processor is what other programs disturb least.
    let scheduling = fs::read_to_string("/proc/self/schedstat")?;
    let seconds = scheduling.split(' ').next().unwrap_or_default().parse::<f64>()? / 1e9;

    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let kibibytes: u64 = peak.ok_or("the peak of memory is not known")?.trim().parse()?;
    println!("{} {seconds}", kibibytes * 1024);
    if let Err(error) = loaded {
        println!("{error}");
    }
    Ok(())
}
