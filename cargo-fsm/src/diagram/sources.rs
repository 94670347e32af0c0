//! The Rust files that have been parsed so far. A file is parsed when something first leads to it.

use crate::cli::Configuration;
use crate::file::TextFile;
use crate::package::{Packages, Workspace};
use crate::report::Message;
use crate::source::{self, Cfg, Machine, Scan};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Sources {
    files: Vec<(TextFile, Scan)>,
    positions: HashMap<PathBuf, Result<usize, Message>>,
    packages: Packages,
    /// By the folder of the package from which it was looked for.
    workspaces: HashMap<PathBuf, Option<Workspace>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MachineId {
    pub file: usize,
    pub position: usize,
}

impl Sources {
    /// The position of a file, whose path is absolute and has no symbolic link.
    pub fn load(&mut self, path: &Path) -> Result<usize, Message> {
        let parse = || {
            let file = TextFile::read(path)?.with_unix_line_ends();
            let scan = source::scan(&file)?;
            self.files.push((file, scan));
            Ok(self.files.len() - 1)
        };
        self.positions.entry(path.to_owned()).or_insert_with(parse).clone()
    }

    pub fn file(&self, file: usize) -> &TextFile {
        &self.files[file].0
    }

    pub fn scan(&self, file: usize) -> &Scan {
        &self.files[file].1
    }

    pub fn machine(&self, id: MachineId) -> &Machine {
        &self.scan(id.file).machines[id.position]
    }

    /// Where the enum's name is, as `src/door.rs:12:6`.
    pub fn place(&self, id: MachineId) -> String {
        self.file(id.file).place(self.machine(id).item.ident.span().byte_range().start)
    }

    pub fn cfg<'a>(&'a self, id: MachineId, configuration: &'a Configuration) -> Cfg<'a> {
        Cfg {
            machine: self.machine(id),
            file: self.file(id.file),
            configuration,
            packages: &self.packages,
        }
    }

    /// The root file of a library in the same workspace as `file`.
    pub fn library(&mut self, file: usize, name: &str) -> Option<usize> {
        let package = self.packages.of(&self.file(file).path)?;
        let known = self.workspaces.entry(package.folder.clone());
        let workspace = known.or_insert_with(|| Workspace::around(&package.folder).ok());
        let root = workspace.as_ref()?.libraries.get(name)?.canonicalize().ok()?;
        self.load(&root).ok()
    }
}
