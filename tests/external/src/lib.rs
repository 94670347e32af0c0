//! Runs the outside programs that this crate's tests need.

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::thread;

/// Feeds `input` to a program, and gives what it printed.
///
/// # Panics
///
/// If the program is missing or fails.
pub fn pipe(command: &mut Command, input: &str) -> Output {
    let name = command.get_program().to_string_lossy().into_owned();
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap_or_else(|cause| {
        panic!("cannot run `{name}`: {cause}; run .ci/install-test-tools");
    });
    let mut stdin = child.stdin.take().expect("standard input is piped");
    let output = thread::scope(|scope| {
        // A program that stops reading has failed, and its own message says more than ours would.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().expect("the program was started")
    });
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "`{name}` failed:\n{complaint}\non this input:\n{input}");
    output
}
