//! Counts instructions and allocations with callgrind, which neither load nor layout can sway.

use crate::tools;
use anyhow::{Context, Result};
use harness::protocol::{COUNTED_FUNCTION, Count, DUMP_FUNCTION, Request};
use std::path::Path;
use std::process::Command;

/// The functions of the C library that Rust's allocator calls for memory.
const ALLOCATORS: [&str; 4] = ["malloc", "calloc", "realloc", "posix_memalign"];

pub fn count(program: &Path) -> Result<Vec<Count>> {
    let folder = tools::scratch("callgrind")?;
    let mut counts: Vec<Count> = tools::answer(
        Command::new("valgrind")
            .current_dir(&folder)
            .args(["--tool=callgrind", "--callgrind-out-file=count", "--compress-strings=no"])
            .arg(format!("--dump-after={DUMP_FUNCTION}"))
            .arg(format!("--toggle-collect={COUNTED_FUNCTION}"))
            .arg(program),
        &Request::Count,
    )?;
    for (number, count) in (1..).zip(&mut counts) {
        let file = folder.join(format!("count.{number}"));
        let dump = tools::read(&file)?;
        count.instructions = instructions(&dump)
            .with_context(|| format!("callgrind counted nothing in {}", file.display()))?;
        count.allocations = allocations(&dump);
    }
    Ok(counts)
}

fn instructions(dump: &str) -> Option<u64> {
    let total = dump.lines().find_map(|line| line.strip_prefix("totals: ")?.parse().ok());
    total.filter(|&total| total > 0)
}

/// A call is three lines: the function, the number of calls, and the instructions that they took.
/// A call from outside the counted function took none.
fn allocations(dump: &str) -> u64 {
    let calls = |lines: &[&str]| {
        let function = lines[0].strip_prefix("cfn=")?;
        let calls: u64 = lines[1].strip_prefix("calls=")?.split(' ').next()?.parse().ok()?;
        let cost: u64 = lines[2].split(' ').nth(1)?.parse().ok()?;
        (ALLOCATORS.contains(&function) && cost > 0).then_some(calls)
    };
    dump.lines().collect::<Vec<_>>().windows(3).filter_map(calls).sum()
}

#[test]
fn a_dump_gives_instructions_and_calls_for_memory() {
    let dump = "fn=play\ncfn=malloc\ncalls=7 3281\n0 301\ncfn=free\ncalls=7 12\n0 200\n\
                cfn=realloc\ncalls=2 9\n0 90\ntotals: 1234\n";
    assert_eq!((instructions(dump), allocations(dump)), (Some(1_234), 9));
    assert_eq!(instructions("totals: 0\n"), None);
}
