//! Finds the one machine that a path and a name stand for.

use super::sources::{MachineId, Sources};
use crate::cli::DiagramRequest;
use crate::file::{self, shown};
use crate::machine_file::{self, Likeness};
use crate::report::{Message, Report};
use crate::source::DERIVE;
use crate::walk::{self, Found, has_extension};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The most machines that an error lists.
const LONGEST_LIST: usize = 20;

pub enum Chosen {
    Enum(MachineId),
    File(PathBuf),
}

pub fn choose(
    request: &DiagramRequest,
    sources: &mut Sources,
    report: &mut Report,
) -> Result<Chosen, Message> {
    let extensions = [&["rs"], machine_file::EXTENSIONS].concat();
    let path = request.path.as_deref().map(file::resolve).transpose()?;
    let found = walk::find(path.as_slice(), &extensions, report)?;
    let wanted: Vec<_> =
        request.name.iter().flat_map(|it| it.split("::")).map(str::to_owned).collect();
    let mut search =
        Search { request, sources, report, wanted, matches: Vec::new(), others: BTreeSet::new() };
    for found in &found {
        let outcome = search.look_in(found);
        // A named file that cannot be read leaves nothing to say about its machines.
        if found.is_named { outcome? } else { search.report.extend(outcome.err()) }
    }

    let Search { mut matches, others, .. } = search;
    let within = request.path.as_deref().map_or("this workspace".to_owned(), shown);
    let problem = match (matches.len(), &request.name) {
        (1, _) => return Ok(matches.remove(0).0),
        (0, Some(name)) if !others.is_empty() => {
            let names = listed(others.into_iter().collect());
            format!("no machine in {within} is named `{name}`; it has {names}")
        }
        (0, Some(name)) => format!("no machine in {within} is named `{name}`"),
        (0, None) => format!("there is no machine in {within}"),
        (count, _) => {
            let names = listed(matches.into_iter().map(|(_, name)| name).collect());
            format!(
                "{count} machines in {within} could be meant; choose one with `--name` or a path: {names}"
            )
        }
    };
    Err(Message::error(problem))
}

struct Search<'a> {
    request: &'a DiagramRequest,
    sources: &'a mut Sources,
    report: &'a mut Report,
    /// The end of the path of the wanted enum. With no `--name` it is empty.
    wanted: Vec<String>,
    /// Each with its name and place, for a message.
    matches: Vec<(Chosen, String)>,
    others: BTreeSet<String>,
}

impl Search<'_> {
    fn look_in(&mut self, found: &Found) -> Result<(), Message> {
        if has_extension(&found.path, machine_file::EXTENSIONS) {
            if let Likeness::Machine = machine_file::likeness(found) {
                let (chosen, name) = (Chosen::File(found.path.clone()), stem(&found.path));
                self.add(
                    chosen,
                    self.wanted.iter().all(|it| *it == name),
                    &name,
                    &shown(&found.path),
                );
            }
            return Ok(());
        }
        let name = self.wanted.last().cloned().unwrap_or_default();
        if found.read_if(|text| text.contains(DERIVE) && text.contains(&name))?.is_none() {
            return Ok(());
        }
        let file = self.sources.load(&found.path)?;
        let scan = self.sources.scan(file);
        let may_be_meant =
            scan.in_macros.iter().filter(|it| name.is_empty() || it.name.as_ref() == Some(&name));
        self.report.extend(may_be_meant.map(|it| it.note(self.sources.file(file))));
        let module = module_of(&found.path);
        for position in 0..scan.machines.len() {
            let id = MachineId { file, position };
            let inside = &self.sources.machine(id).path;
            let is_wanted = [&module[..], inside].concat().ends_with(&self.wanted);
            let name = inside.join("::");
            let cfg = self.sources.cfg(id, &self.request.configuration);
            if cfg.is_on() {
                self.add(Chosen::Enum(id), is_wanted, &name, &self.sources.place(id));
            } else if is_wanted {
                self.report.extend(cfg.reason_to_skip());
            }
        }
        Ok(())
    }

    fn add(&mut self, chosen: Chosen, is_wanted: bool, name: &str, place: &str) {
        if is_wanted {
            self.matches.push((chosen, format!("`{name}` ({place})")));
        } else {
            self.others.insert(format!("`{name}`"));
        }
    }
}

/// The path of a file's module, as its folders suggest: `src/hall/mod.rs` is `crate::hall`.
fn module_of(file: &Path) -> Vec<String> {
    let file = file.with_extension("");
    let mut path: Vec<_> = file.iter().map(|it| it.to_string_lossy().into_owned()).collect();
    if file.ends_with("mod") || file.ends_with("src/lib") || file.ends_with("src/main") {
        path.pop();
    }
    if let Some(root) = path.iter().rposition(|it| it == "src") {
        path.splice(..=root, ["crate".to_owned()]);
    }
    path
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn listed(mut names: Vec<String>) -> String {
    if names.len() > LONGEST_LIST {
        let more = names.drain(LONGEST_LIST..).count();
        names.push(format!("and {more} more"));
    }
    names.join(", ")
}
