//! Holds the expansion of each machine in `expansions/` to the snapshot beside it.
//!
//! To accept a change, run this test with `UPDATE_EXPECT=1`, and read the diff.

use expect_test::expect_file;
use std::fs;
use std::path::Path;

#[test]
fn each_machine_expands_to_its_snapshot() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/expansions");
    let mut machines: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    machines.retain(|path| !path.to_string_lossy().ends_with(".expanded.rs"));
    assert!(machines.len() >= 10);
    for path in machines {
        let output = fsm_codegen::derive(fs::read_to_string(&path).unwrap().parse().unwrap());
        let text = prettyplease::unparse(&syn::parse2(output).unwrap());
        assert!(!text.contains("compile_error"), "{}:\n{text}", path.display());
        expect_file![path.with_extension("expanded.rs")].assert_eq(&text);
    }
}
