//! `cargo fsm check`, which runs the derive's checks and those of machine files.

use crate::cli::Configuration;
use crate::file::shown;
use crate::machine_file::{self, Likeness};
use crate::package::Packages;
use crate::report::{Message, Report};
use crate::source::{self, Cfg, DERIVE};
use crate::walk::{self, Found, has_extension};
use rayon::prelude::*;
use std::path::PathBuf;

#[derive(Default)]
struct Outcome {
    machines: usize,
    messages: Vec<Message>,
}

pub fn run(
    paths: &[PathBuf],
    configuration: &Configuration,
    report: &mut Report,
) -> Result<(), Message> {
    let found = walk::find(paths, &[&["rs"], machine_file::EXTENSIONS].concat(), report)?;
    let packages = Packages::default();
    let check = |found: &Found| {
        let outcome = if has_extension(&found.path, machine_file::EXTENSIONS) {
            Ok(check_machine_file(found))
        } else {
            check_source(found, configuration, &packages)
        };
        // Spans keep a copy of their file, and none from this one is left.
        proc_macro2::extra::invalidate_current_thread_spans();
        outcome.unwrap_or_else(|error| Outcome { machines: 0, messages: vec![error] })
    };
    let mut machines = 0;
    for outcome in found.par_iter().map(check).collect::<Vec<_>>() {
        machines += outcome.machines;
        report.extend(outcome.messages);
    }
    let (machines, problems) = (counted(machines, "machine"), counted(report.errors(), "problem"));
    report.add(Message::note(format!("checked {machines}, and found {problems}")));
    Ok(())
}

fn check_source(
    found: &Found,
    configuration: &Configuration,
    packages: &Packages,
) -> Result<Outcome, Message> {
    let Some(file) = found.read_if(|text| text.contains(DERIVE))? else {
        return Ok(Outcome::default());
    };
    let file = &file.with_unix_line_ends();
    let scan = source::scan(file)?;
    let mut outcome =
        Outcome { machines: 0, messages: scan.in_macros.iter().map(|it| it.note(file)).collect() };
    for machine in &scan.machines {
        let cfg = Cfg { machine, file, configuration, packages };
        if let Some(note) = cfg.reason_to_skip() {
            outcome.messages.push(note);
        } else {
            outcome.machines += 1;
            outcome.messages.extend(cfg.table().err().unwrap_or_default());
        }
    }
    Ok(outcome)
}

fn check_machine_file(found: &Found) -> Outcome {
    match machine_file::likeness(found) {
        Likeness::Machine => Outcome {
            machines: 1,
            messages: machine_file::table(&found.path).err().unwrap_or_default(),
        },
        Likeness::Lacks(key) => {
            let note = format!(
                "skipped {}, which is like a machine file but has no `{key}`",
                shown(&found.path)
            );
            Outcome { machines: 0, messages: vec![Message::note(note)] }
        }
        Likeness::Other => Outcome::default(),
    }
}

fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
