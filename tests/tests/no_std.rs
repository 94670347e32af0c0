//! The derive works with no standard library and no allocator, and adds only what a program uses.

use std::process::Command;

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/no-std");

fn cargo(command: &str, arguments: &[&str]) {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/no-std/link/Cargo.toml");
    let output = Command::new(env!("CARGO"))
        .args([command, "--manifest-path", manifest, "--target-dir", TARGET])
        .args(arguments)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn a_static_library_links_without_std_or_an_allocator() {
    cargo("build", &[]);
}

/// The bytes of the largest constant in `tables.rs`. It is not optimised, so none has been removed.
fn largest_constant(cfg: &str) -> usize {
    let file = format!("{TARGET}/{cfg}.ll");
    let emit = format!("--emit=llvm-ir={file}");
    cargo("rustc", &["--example", "tables", "--", "--cfg", cfg, "-Ccodegen-units=1", &emit]);
    let code = std::fs::read_to_string(file).unwrap();
    let size = |line: &str| line.split_once(" constant [")?.1.split_once(" x i8]")?.0.parse().ok();
    code.lines().filter_map(size).max().unwrap()
}

#[test]
fn only_a_program_that_calls_feed_carries_its_tables() {
    // `send` reads the class of each byte.
    assert_eq!(largest_constant("only_sends"), 256);
    // A word for each byte.
    assert_eq!(largest_constant("feeds_small"), 8 * 256);
    // Two bytes for each state and pair of classes.
    #[cfg(target_pointer_width = "64")]
    assert_eq!(largest_constant("feeds_large"), 2 * 10 * 12 * 12);
}
