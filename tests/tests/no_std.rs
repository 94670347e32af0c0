//! The derive works with no standard library and no allocator.

use std::process::Command;

#[test]
fn a_static_library_links_without_std_or_an_allocator() {
    let output = Command::new(env!("CARGO"))
        .args([
            "build",
            "--manifest-path",
            concat!(env!("CARGO_MANIFEST_DIR"), "/no-std/link/Cargo.toml"),
        ])
        .args(["--target-dir", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-std")])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
