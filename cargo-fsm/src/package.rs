//! What Cargo's manifests say about a file: its workspace, its edition and its features.

use crate::report::Message;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::{env, fs};

pub struct Workspace {
    /// Its root, and any members that lie outside that.
    pub folders: Vec<PathBuf>,
    /// The root file of each member's library, by the name that code has for it.
    pub libraries: BTreeMap<String, PathBuf>,
}

impl Workspace {
    /// Asks Cargo, which for this reads manifests and neither builds nor downloads anything.
    pub fn around(folder: &Path) -> Result<Self, Message> {
        let failed = |cause: &str| {
            Message::error(format!(
                "cannot find the workspace: {cause}; name a file or a folder instead"
            ))
        };
        let output = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
            .args(["metadata", "--no-deps", "--offline", "--format-version=1", "--color=never"])
            .current_dir(folder)
            .output()
            .map_err(|cause| failed(&format!("cannot run cargo: {cause}")))?;
        let metadata: Value = serde_json::from_slice(&output.stdout).map_err(|_| {
            let complaint = String::from_utf8_lossy(&output.stderr);
            failed(complaint.lines().next().unwrap_or_default().trim_start_matches("error: "))
        })?;

        let path = |value: &Value| PathBuf::from(value.as_str().unwrap_or_default());
        let root = path(&metadata["workspace_root"]);
        let mut workspace = Self { folders: vec![root.clone()], libraries: BTreeMap::new() };
        for package in elements(&metadata["packages"]) {
            let manifest = path(&package["manifest_path"]);
            workspace
                .folders
                .extend(manifest.parent().filter(|it| !it.starts_with(&root)).map(Path::to_owned));
            for target in elements(&package["targets"]) {
                if elements(&target["kind"])
                    .any(|kind| kind.as_str().is_some_and(|it| it.ends_with("lib")))
                {
                    let name = target["name"].as_str().unwrap_or_default().replace('-', "_");
                    workspace.libraries.insert(name, path(&target["src_path"]));
                }
            }
        }
        Ok(workspace)
    }
}

fn elements(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub struct Package {
    pub folder: PathBuf,
    pub edition: Option<String>,
    features: toml::Table,
}

impl Package {
    /// A manifest that cannot be read counts as none. It is for Cargo to say what is wrong with it.
    fn in_folder(folder: &Path) -> Option<Self> {
        let own = manifest(folder)?;
        let inherited = || {
            let workspace = folder.ancestors().find_map(|it| manifest(it)?.remove("workspace"))?;
            Some(workspace.get("package")?.get("edition")?.as_str()?.to_owned())
        };
        let edition = match own.get("package")?.get("edition") {
            Some(toml::Value::String(edition)) => Some(edition.clone()),
            Some(_) => inherited(),
            None => Some("2015".to_owned()),
        };
        let features =
            own.get("features").and_then(toml::Value::as_table).cloned().unwrap_or_default();
        Some(Self { folder: folder.to_owned(), edition, features })
    }

    /// These features, and all that they turn on in this package.
    pub fn features_with<'a>(&'a self, mut pending: Vec<&'a str>) -> BTreeSet<String> {
        let mut features = BTreeSet::new();
        while let Some(feature) = pending.pop() {
            if features.insert(feature.to_owned()) {
                let listed = self.features.get(feature).and_then(toml::Value::as_array);
                // `serde/std` turns on the optional dependency `serde`, and its feature of that name.
                pending.extend(
                    listed.into_iter().flatten().filter_map(|it| it.as_str()?.split('/').next()),
                );
            }
        }
        features
    }
}

fn manifest(folder: &Path) -> Option<toml::Table> {
    fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()
}

/// Reads each manifest once.
#[derive(Default)]
pub struct Packages(Mutex<HashMap<PathBuf, Option<Arc<Package>>>>);

impl Packages {
    pub fn of(&self, file: &Path) -> Option<Arc<Package>> {
        let mut known = self.0.lock().expect("reading a manifest does not panic");
        file.ancestors().skip(1).find_map(|folder| {
            known
                .entry(folder.to_owned())
                .or_insert_with(|| Package::in_folder(folder).map(Arc::new))
                .clone()
        })
    }
}
