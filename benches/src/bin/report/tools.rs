//! Other programs, and the files that they work on.

use anyhow::{Context, Result, ensure};
use harness::protocol::{REQUEST, Request};
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const SCRATCH: &str = "target/report";

pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this package is in a workspace")
}

/// A folder under `target`, which keeps what an earlier run left in it.
pub fn folder(name: &str) -> Result<PathBuf> {
    let folder = workspace().join(SCRATCH).join(name);
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

/// An empty folder under `target`.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let old = folder(name)?;
    fs::remove_dir_all(&old).with_context(|| format!("cannot empty {}", old.display()))?;
    folder(name)
}

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(folder);
    command
}

/// Runs a program to its end, and gives what it printed.
pub fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output =
        command.output().with_context(|| format!("cannot run {program}; is it installed?"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed:\n{complaint}");
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a program that prints JSON.
pub fn json<T: DeserializeOwned>(command: &mut Command) -> Result<T> {
    serde_json::from_str(&run(command)?)
        .with_context(|| format!("{command:?} printed something other than its answer"))
}

/// Runs a section's program with a request.
pub fn answer<T: DeserializeOwned>(command: &mut Command, request: &Request) -> Result<T> {
    json(command.arg(REQUEST).arg(serde_json::to_string(request)?))
}

pub const AS_JSON: &str = "--message-format=json-render-diagnostics";

/// Runs a cargo command that builds with [`AS_JSON`], and gives the program of this name.
pub fn artifact(name: &str, command: &mut Command) -> Result<PathBuf> {
    let messages = run(command)?;
    let file = |line: &str| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"]
            .as_str()
            .filter(|_| message["target"]["name"] == name)
            .map(PathBuf::from)
    };
    messages.lines().find_map(file).with_context(|| format!("{command:?} did not build {name}"))
}

/// A library that a scratch package depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Library {
    Ours,
    Statig,
}

/// Makes a package outside the workspace, with an empty library and the workspace's lock file. It
/// keeps what an earlier run has built.
pub fn package(name: &str, library: Library) -> Result<PathBuf> {
    let dependency = match library {
        Library::Ours => r#"fsm-core = { path = "../../../fsm-core" }"#,
        Library::Statig => r#"statig = "0.4""#,
    };
    package_with(name, dependency)
}

/// Like [`package`], with any dependencies.
pub fn package_with(name: &str, dependencies: &str) -> Result<PathBuf> {
    let folder = folder(name)?;
    let manifest = format!(
        "[workspace]\n[package]\nname = \"subject\"\nedition = \"2024\"\n\
         [lib]\npath = \"lib.rs\"\n[dependencies]\n{dependencies}\n"
    );
    write(&folder.join("Cargo.toml"), &manifest)?;
    write(&folder.join("Cargo.lock"), &read(&workspace().join("Cargo.lock"))?)?;
    write(&folder.join("lib.rs"), "")?;
    Ok(folder)
}

/// Cargo for a scratch package, with a `target` of its own whatever the user has configured.
pub fn cargo_in_package(folder: &Path) -> Command {
    let mut command = cargo(folder);
    command.env("CARGO_TARGET_DIR", folder.join("target")).arg("--offline");
    // A compiler cache would make a build look free.
    command.env("RUSTC_WRAPPER", "").env_remove("CARGO_INCREMENTAL");
    command
}

pub fn hardware() -> Result<String> {
    let processor = read(Path::new("/proc/cpuinfo"))?;
    let field = |name: &str| {
        let mut fields = processor.lines().filter_map(|line| line.split_once(':'));
        fields.find(|field| field.0.trim() == name).map_or("unknown", |field| field.1.trim())
    };
    let kind = if field("flags").contains("hypervisor") { "virtual " } else { "" };
    Ok(format!(
        "Measured on {} {kind}cores of {} (family {}, model {}), {} Linux, with {}.\n",
        std::thread::available_parallelism()?,
        field("model name"),
        field("cpu family"),
        field("model"),
        env::consts::ARCH,
        run(Command::new("rustc").arg("--version"))?.trim(),
    ))
}
