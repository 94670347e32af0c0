//! What `plevel compare` prints.

use plevel::compare::Record;
use plevel::{Outcome, TICK};
use std::io::{self, Write};
use std::time::Duration;

/// Writes how the battle went, which is the same in every style.
pub fn write_outcome(out: &mut impl Write, seed: u64, record: &Record) -> io::Result<()> {
    let Outcome { ticks, hearts, stage, soldiers_killed, enemies_killed } = record.outcome;
    let seconds = ticks as f64 * TICK.as_secs_f64();
    let verdict = if hearts == 0 { "the base fell" } else { "the base holds" };
    let visited: Vec<_> = record.visited.iter().map(ToString::to_string).collect();
    let visited = if visited.is_empty() { "none".to_owned() } else { visited.join(", ") };

    writeln!(
        out,
        "P-level, seed {seed}: {verdict} in stage {stage}, at tick {ticks} ({seconds:.1} s)"
    )?;
    writeln!(out, "hearts left: {hearts} of 3")?;
    writeln!(out, "killed: {soldiers_killed} of the soldiers, {enemies_killed} of the enemies")?;
    writeln!(out, "states visited: {visited}")?;
    writeln!(out, "unit-ticks: {}", record.unit_ticks)
}

/// Writes a row for each style, from its record and the time that its AI took.
pub fn write_styles(out: &mut impl Write, styles: &[(&Record, Duration)]) -> io::Result<()> {
    write_row(out, ["style", "hash", "transitions", "allocations", "bytes/unit", "ns/unit-tick"])?;
    for (record, ai_time) in styles {
        let nanoseconds = match record.unit_ticks {
            0 => "-".to_owned(),
            unit_ticks => format!("{:.1}", ai_time.as_nanos() as f64 / unit_ticks as f64),
        };
        write_row(
            out,
            [
                record.style,
                &format!("{:016x}", record.hash),
                &record.transitions.to_string(),
                &record.allocations.to_string(),
                &record.bytes_per_unit.to_string(),
                &nanoseconds,
            ],
        )?;
    }
    Ok(())
}

fn write_row(out: &mut impl Write, cells: [&str; 6]) -> io::Result<()> {
    let [style, hash, transitions, allocations, bytes, time] = cells;
    writeln!(
        out,
        "{style:14}  {hash:16}  {transitions:>11}  {allocations:>11}  {bytes:>10}  {time:>12}"
    )
}
