//! Which files a command takes, and what becomes of those that are odd or broken.

use crate::project::{MANIFEST, Project, UNTIDY, run, tidy};
use std::fs;

#[test]
fn no_path_means_the_workspace_without_target_or_what_is_ignored() {
    let taken = ["src/lib.rs", "src/target/mod.rs", "tests/door.rs"];
    let skipped = ["target/debug/out.rs", "generated/door.rs", "tests/ui/bad.rs"];
    let project = Project::with(&[
        ("Cargo.toml", MANIFEST),
        (".gitignore", "generated/\n"),
        (".fsmignore", "/tests/ui\n"),
    ]);
    taken.iter().chain(&skipped).for_each(|name| project.write(name, UNTIDY));
    run(&project.path("src"), "fmt", "").succeeds();
    taken.iter().for_each(|name| assert_eq!(project.read(name), tidy(), "{name}"));
    skipped.iter().for_each(|name| assert_eq!(project.read(name), UNTIDY, "{name}"));

    project.run("fmt generated/door.rs").succeeds();
    assert_eq!(project.read("generated/door.rs"), tidy());
}

#[test]
fn a_missing_workspace_or_path_is_named() {
    let project = Project::with(&[("door.rs", UNTIDY)]);
    project.run("check").fails().says("cannot find the workspace");
    project.run("fmt dor.rs door.rs").fails().says("cannot read dor.rs");
    assert_eq!(project.read("door.rs"), tidy());
}

#[test]
fn a_file_that_does_not_parse_is_left_and_the_others_are_done() {
    let (unclosed, misspelt) = (format!("{UNTIDY}fn f() {{"), format!("{UNTIDY}fn f(a b) {{}}"));
    let project = Project::with(&[("a.rs", &unclosed), ("b.rs", &misspelt), ("c.rs", UNTIDY)]);
    project.run("fmt .").fails().says("never closed").says("a.rs:10:8").says("b.rs:10:8");
    assert_eq!(["a.rs", "b.rs", "c.rs"].map(|it| project.read(it)), [unclosed, misspelt, tidy()]);
}

#[test]
fn line_ends_a_byte_order_mark_and_a_script_line_are_kept() {
    let broken = |text: &str| text.replace("Open)]", "{\n        go();\n        Open\n    })]");
    let (written, formatted) = (UNTIDY.replace("Open)]", "{go();Open})]"), broken(&tidy()));
    let forms: [fn(&str) -> String; 5] = [
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{FEFF}{text}"),
        |text| format!("#!/usr/bin/env cargo\n{text}"),
        |text| format!("// 门 🚪\r\n{text}"),
        |text| text.trim_end().to_owned(),
    ];
    for form in forms {
        let project = Project::with(&[("door.rs", &form(&written))]);
        project.run("check door.rs").succeeds().says("checked 1 machine");
        project.run("fmt door.rs").succeeds();
        assert_eq!(project.read("door.rs"), form(&formatted));
    }
}

#[test]
fn another_encoding_is_named_and_left_alone() {
    let utf16 = format!("\u{FEFF}{UNTIDY}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let unmarked = UNTIDY.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [UNTIDY.as_bytes(), b"// caf\xE9\n"].concat();
    for (bytes, place) in [(utf16, "1:1"), (unmarked, "1:2"), (latin1, "10:7")] {
        let project = Project::with(&[]);
        project.write("door.rs", &bytes);
        project.run("fmt .").fails().says(&format!("door.rs:{place}")).says("as UTF-8");
        assert_eq!(fs::read(project.path("door.rs")).unwrap(), bytes);
    }
}

#[test]
fn lone_carriage_returns_are_named() {
    let project =
        Project::with(&[("door.rs", &format!("// A door.\n{UNTIDY}").replace('\n', "\r"))]);
    project.run("check .").fails().says("door.rs:1:11: lines end in a lone CR");
}

#[test]
fn a_read_only_file_is_reported_and_nothing_is_left_behind() {
    let project = Project::with(&[("door.rs", UNTIDY)]);
    let mut permissions = fs::metadata(project.path("door.rs")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(project.path("door.rs"), permissions).unwrap();
    project.run("fmt .").fails().says("cannot write door.rs: it is read-only");
    assert_eq!(project.read("door.rs"), UNTIDY);
    assert_eq!(fs::read_dir(project.path("")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_file_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let project = Project::with(&[("door.rs", UNTIDY)]);
    fs::set_permissions(project.path("door.rs"), PermissionsExt::from_mode(0o754)).unwrap();
    symlink("door.rs", project.path("link.rs")).unwrap();
    project.run("fmt link.rs").succeeds();
    assert!(project.path("link.rs").is_symlink());
    assert_eq!(project.read("door.rs"), tidy());
    assert_eq!(fs::metadata(project.path("door.rs")).unwrap().permissions().mode() & 0o777, 0o754);
}

#[test]
fn an_enum_from_a_macro_is_skipped_with_a_note() {
    let source = format!("macro_rules! door {{ () => {{\n{UNTIDY}}} }}\n");
    let project = Project::with(&[("door.rs", &source)]);
    for command in ["fmt .", "check ."] {
        project
            .run(command)
            .succeeds()
            .says("door.rs:2:1: skipped `Door`, which comes out of a macro");
    }
    assert_eq!(project.read("door.rs"), source);
    assert_eq!(project.run("check --quiet .").succeeds().stderr, "");
}

#[test]
fn an_enum_under_an_attribute_macro_is_formatted_but_not_checked() {
    let source = format!("#[enum_dispatch]\n{}", UNTIDY.replace("=>Open", "=>Open(Open)"));
    let project = Project::with(&[("door.rs", &source)]);
    project.run("check .").succeeds().says("comes out of the macro `enum_dispatch`");
    project.run("fmt --check .").fails();
}

#[test]
fn brackets_past_the_limit_are_refused() {
    let source = format!("{UNTIDY}const N: u8 = {}1{};", "(".repeat(300), ")".repeat(300));
    Project::with(&[("door.rs", &source)]).run("check .").fails().says("the limit of 256");
}
