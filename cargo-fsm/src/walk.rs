//! Turns the paths on the command line into a list of files.

use crate::file::{self, TextFile};
use crate::package::Workspace;
use crate::report::{Message, Report};
use ignore::{DirEntry, WalkBuilder};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Like `.gitignore`, for files that are in the repository and that the tool should leave alone.
const IGNORE_FILE: &str = ".fsmignore";

pub struct Found {
    /// Absolute, and with no symbolic link in it.
    pub path: PathBuf,
    /// The user gave this very file, and not a folder that holds it.
    pub is_named: bool,
}

impl Found {
    /// Reads it, unless a search found it and its text shows that it is of no concern.
    pub fn read_if(
        &self,
        is_of_concern: impl Fn(&str) -> bool,
    ) -> Result<Option<TextFile>, Message> {
        let bytes = file::read_bytes(&self.path)?;
        let is_wanted = self.is_named || is_of_concern(&file::legible(&bytes));
        is_wanted.then(|| TextFile::decode(&self.path, bytes)).transpose()
    }
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// The files among `paths`, and those in its folders that have one of `extensions`, in order.
/// With no paths it searches the current workspace.
pub fn find(
    paths: &[PathBuf],
    extensions: &[&str],
    report: &mut Report,
) -> Result<Vec<Found>, Message> {
    let workspace;
    let paths = if paths.is_empty() {
        workspace = Workspace::around(&file::current_folder()?)?.folders;
        &workspace
    } else {
        paths
    };
    let mut files = BTreeMap::new();
    for path in paths {
        let Some(path) = report.ok(file::resolve(path)) else { continue };
        if !path.is_dir() {
            files.insert(path, true);
            continue;
        }
        for entry in search(&path) {
            let Some(entry) = report.ok(entry.map_err(|it| Message::error(it.to_string()))) else {
                continue;
            };
            if entry.file_type().is_some_and(|it| it.is_file())
                && has_extension(entry.path(), extensions)
            {
                files.entry(entry.into_path()).or_insert(false);
            }
        }
    }
    Ok(files.into_iter().map(|(path, is_named)| Found { path, is_named }).collect())
}

fn search(folder: &Path) -> ignore::Walk {
    WalkBuilder::new(folder)
        .hidden(false)
        .ignore(false)
        // A .gitignore counts with no repository too, but one above a repository does not reach in.
        .require_git(folder.ancestors().any(|it| it.join(".git").exists()))
        .add_custom_ignore_filename(IGNORE_FILE)
        .filter_entry(|entry| entry.file_name() != ".git" && !is_build_output(entry))
        .build()
}

/// A module may be called `target` too, so the name alone is not enough.
fn is_build_output(entry: &DirEntry) -> bool {
    let path = entry.path();
    let is_in_source = || path.parent().is_some_and(is_source_folder);
    entry.file_type().is_some_and(|it| it.is_dir())
        && (path.join("CACHEDIR.TAG").exists()
            || (entry.file_name() == "target" && !is_in_source()))
}

/// Whether it is a `src` folder, or is inside one with no package in between.
fn is_source_folder(folder: &Path) -> bool {
    let mut below_package = folder.ancestors().take_while(|it| !it.join("Cargo.toml").exists());
    below_package.any(|it| it.ends_with("src") && it.with_file_name("Cargo.toml").exists())
}
