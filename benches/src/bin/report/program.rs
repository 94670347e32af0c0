//! Builds and runs the sections that are programs of their own.
//!
//! Each is built with only its own features, so that none pays for what another turns on.

use crate::callgrind;
use crate::layouts::{Linker, OFFSETS};
use crate::tools::{self, AS_JSON};
use anyhow::{Context, Result};
use harness::Findings;
use harness::protocol::{Measurements, Request, Timing};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;

const PACKAGE: &str = env!("CARGO_PKG_NAME");

pub struct Program {
    pub name: String,
    features: Vec<String>,
}

impl Program {
    /// Every program of this package but the report.
    pub fn all() -> Result<Vec<Self>> {
        let arguments = ["metadata", "--no-deps", "--format-version=1"];
        let metadata: Value = tools::json(tools::cargo(tools::workspace()).args(arguments))?;
        let items = |list: &Value| list.as_array().cloned().unwrap_or_default();
        let package = items(&metadata["packages"]).into_iter().find(|p| p["name"] == PACKAGE);
        let targets = items(&package.context("cargo does not list this package")?["targets"]);
        let program = |target: &Value| {
            let features = items(&target["required-features"]).into();
            let name = serde_json::from_value(target["name"].clone())?;
            Ok(Self { name, features: serde_json::from_value(features)? })
        };
        let is_section = |t: &&Value| t["kind"][0] == "bin" && t["name"] != env!("CARGO_BIN_NAME");
        targets.iter().filter(is_section).map(program).collect()
    }

    /// Checks that the contenders agree, and judges one round.
    pub fn rehearse(&self) -> Result<Findings> {
        let program = self.build(&[])?;
        let timings = ask(&program, &Request::Check)?;
        self.judge(&program, &Measurements { sets: vec![timings], counts: Vec::new() })
    }

    pub fn measure(&self, sets: usize) -> Result<Findings> {
        let linker = Linker::record(&self.name, |arguments| self.build(arguments))?;
        let counts = callgrind::count(&linker.original)?;
        let mut measured = Measurements { sets: Vec::new(), counts };
        for set in 0..sets {
            let mut timings = Vec::new();
            for (index, offset) in OFFSETS.into_iter().enumerate() {
                let seed = (set * OFFSETS.len() + index) as u64;
                let request = Request::Time { seed, with_slow: index == set % OFFSETS.len() };
                timings.extend(ask::<Vec<Timing>>(&linker.link(offset, seed)?, &request)?);
            }
            measured.sets.push(timings);
        }
        self.judge(&linker.original, &measured)
    }

    fn build(&self, rustc_arguments: &[String]) -> Result<PathBuf> {
        tools::artifact(
            &self.name,
            tools::cargo(tools::workspace())
                .args(["rustc", "--release", AS_JSON, "-p", PACKAGE, "--bin", &self.name])
                .args(["--features", &self.features.join(","), "--"])
                .args(rustc_arguments),
        )
    }

    fn judge(&self, program: &Path, measured: &Measurements) -> Result<Findings> {
        let file = tools::folder("measurements")?.join(format!("{}.json", self.name));
        tools::write(&file, &serde_json::to_string(measured)?)?;
        ask(program, &Request::Judge(file))
    }
}

fn ask<T: serde::de::DeserializeOwned>(program: &Path, request: &Request) -> Result<T> {
    tools::answer(&mut Command::new(program), request)
}
