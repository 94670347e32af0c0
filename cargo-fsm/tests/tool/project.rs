//! A scratch folder, and the program run inside one.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

pub const MANIFEST: &str = "[package]\nname = \"app\"\nedition = \"2024\"\n[workspace]\n";

/// A sound machine with a row that is not formatted, and the same after `fmt`.
pub const UNTIDY: &str = "#[derive(StateMachine)]\n#[fsm(event = Key)]\nenum Door {\n    \
                          #[initial]\n    #[on(Push=>Open)]\n    Shut,\n    #[terminal]\n    Open,\n}\n";

pub fn tidy() -> String {
    UNTIDY.replace("=>", " => ")
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub struct Project(TempDir);

impl Project {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &str, input: &str) -> Output {
        run(self.0.path(), arguments, input)
    }
}

/// Runs `cargo fsm` as Cargo does, with arguments that have spaces between them.
pub fn run(folder: &Path, arguments: &str, input: &str) -> Output {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    stdin.rewind().unwrap();
    let mut command = Command::new(env::var_os("CARGO_BIN_EXE_cargo-fsm").expect("Cargo sets it"));
    command.current_dir(folder).env("NO_COLOR", "1").stdin(stdin);
    let output = command.arg("fsm").args(arguments.split(' ')).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Output { status: output.status.code(), stdout, stderr }
}

pub struct Output {
    status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.status, Some(0), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn fails(self) -> Self {
        assert_eq!(self.status, Some(1), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "it does not say {words:?}:\n{}", self.stderr);
        self
    }
}
