//! What must hold of every run, whatever fails in it. None of this relies on the interpreter.
//!
//! The rest is asserted where it can be seen: each view checks for poison, and a `Stamp` panics if
//! it is dropped twice.

use crate::script::Entry;
use fsm_random_charts::chart::{Chart, Phase};
use fsm_random_charts::probe::Note;
use fsm_random_charts::running::Call;
use fsm_random_charts::stamp::Stamp;
use std::collections::BTreeMap;
use std::time::Duration;

/// Checks the log of a machine that has been stopped and dropped.
pub fn check(chart: &Chart, log: &[Entry]) -> Result<(), String> {
    hooks_balance(log)?;
    log.iter().try_for_each(first_error_is_returned)?;
    log.windows(2).try_for_each(|pair| no_time_is_lost(chart, &pair[0], &pair[1]))?;
    match Stamp::alive() {
        0 => Ok(()),
        leaked => Err(format!("{leaked} fields were never dropped")),
    }
}

/// Every enter has one exit, and every suspend one wake or exit.
fn hooks_balance(log: &[Entry]) -> Result<(), String> {
    // A node may be on the stack several times. This has the last hook of each, from the bottom up.
    let mut entered: BTreeMap<usize, Vec<Phase>> = BTreeMap::new();
    for entry in log {
        // `force` runs no exit hooks.
        if let Some((Call::Force(_), _)) = entry.call {
            entered.clear();
        }
        for note in &entry.trace {
            let &Note::Hook(phase, label) = note else { continue };
            let stack = entered.entry(label).or_default();
            let is_awake = matches!(stack.last(), Some(Phase::Enter | Phase::Wake));
            let is_in_turn = match phase {
                Phase::Enter => !is_awake || Chart::is_label_of_enum(label),
                Phase::Exit => stack.pop().is_some(),
                Phase::Suspend => stack.pop().is_some() && is_awake,
                Phase::Wake => stack.pop() == Some(Phase::Suspend),
            };
            if !is_in_turn {
                return Err(format!("{note:?} is out of turn in {entry:?}"));
            }
            stack.extend((phase != Phase::Exit).then_some(phase));
        }
    }
    entered.retain(|_, stack| !stack.is_empty());
    if entered.is_empty() { Ok(()) } else { Err(format!("{entered:?} had no exit")) }
}

fn first_error_is_returned(entry: &Entry) -> Result<(), String> {
    let first = entry.trace.iter().find_map(|note| match note {
        Note::Risk(fault) => fault.map(u64::from),
        _ => None,
    });
    let returned = match entry.trace.last() {
        Some(&Note::Returned(error)) => Some(error),
        _ => None,
    };
    if first == returned { Ok(()) } else { Err(format!("an error was lost in {entry:?}")) }
}

/// A state that is not left has all of a call's time on its clock.
fn no_time_is_lost(chart: &Chart, before: &Entry, after: &Entry) -> Result<(), String> {
    let dt = match after.call {
        Some((Call::Tick(dt) | Call::Advance(dt), _)) => dt,
        _ => Duration::ZERO,
    };
    let has_moved = after
        .trace
        .iter()
        .any(|note| matches!(*note, Note::Hook(_, label) if label < chart.nodes.len()));
    let [then, now] = [before, after].map(|entry| entry.view.as_ref()?.elapsed);
    if has_moved || then.map(|then| then + dt) == now {
        return Ok(());
    }
    Err(format!("the clock was at {then:?} before {after:?}"))
}
