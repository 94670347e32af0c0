//! `check` against the compiler's recorded messages, and on machine files.

use crate::project::{MANIFEST, Project, UNTIDY, repository, run};
use std::collections::BTreeSet;
use std::fs;

#[test]
fn a_mistake_has_the_compilers_kind_of_snippet() {
    let project = Project::with(&[("door.rs", &UNTIDY.replace("=>Open", " => Opne"))]);
    let stderr = project.run("check .").fails().stderr;
    let (title, rest) = stderr.split_once('\n').unwrap();
    assert!(title.starts_with("error: ") && title.contains("did you mean `Open`?"), "{title}");
    let expected = " --> door.rs:5:18
  |
5 |     #[on(Push => Opne)]
  |                  ^^^^

note: checked 1 machine, and found 1 problem
";
    assert_eq!(rest, expected);
}

/// The first line and the place of each error that has no code, as the derive's have not.
fn errors(stderr: &str) -> BTreeSet<(String, String)> {
    let error = |text: &str| {
        let title = text.lines().next()?.strip_prefix(": ")?;
        let place = text.lines().find_map(|line| line.trim_start().strip_prefix("--> "))?;
        Some((place.to_owned(), title.to_owned()))
    };
    format!("\n{stderr}").split("\nerror").filter_map(error).collect()
}

#[test]
fn it_reports_what_the_compiler_does_for_each_compile_fail_test() {
    let tests = repository().join("tests");
    let entries = ignore::Walk::new(tests.join("ui")).map(|it| it.unwrap().into_path());
    let cases: Vec<_> =
        entries.filter(|it| it.extension().is_some_and(|it| it == "stderr")).collect();
    let recorded: String = cases.iter().map(|it| fs::read_to_string(it).unwrap() + "\n").collect();
    let source =
        |case: &std::path::PathBuf| case.strip_prefix(&tests).unwrap().with_extension("rs");
    let files: Vec<_> = cases.iter().map(|it| source(it).display().to_string()).collect();
    let reported = run(&tests, &format!("check {}", files.join(" ")), "").fails().stderr;

    let (recorded, reported) = (errors(&recorded), errors(&reported));
    let invented: Vec<_> = reported.difference(&recorded).collect();
    assert!(invented.is_empty(), "the compiler does not say {invented:#?}");
    // The rest are the compiler's own, or are about a derive on something that is not an enum.
    let missed: Vec<_> = recorded.difference(&reported).collect();
    assert!(missed.len() * 20 < recorded.len(), "it misses {missed:#?}");
}

#[test]
fn cfg_follows_the_packages_features_and_the_options() {
    let manifest =
        format!("{MANIFEST}[features]\ndefault = [\"full\"]\nfull = [\"push\"]\npush = []\n");
    let source = UNTIDY.replace("on(Push=>Open)", "cfg_attr(feature = \"push\", on(Push => Open))");
    let project = Project::with(&[("Cargo.toml", &manifest), ("src/lib.rs", &source)]);
    project.run("check").succeeds();
    project.run("check --no-default-features").fails().says("`Open`");
    project.run("check --no-default-features --features full").succeeds();

    project.write("src/lib.rs", format!("#[cfg(rare)]\n{UNTIDY}"));
    project.run("check").succeeds().says("skipped `Door`, which `cfg` turns off");
    project.run("check --cfg rare").succeeds().says("checked 1 machine");
}

const LAMP: [(&str, &str); 3] = [
    (
        "lamp.toml",
        "version = 1\ninitial = \"Dark\"\n[states.Dark]\nenter = [\"anything\"]\n\
         transitions = [{ if = \"night\", then = \"Dark\" }]\n",
    ),
    (
        "lamp.json",
        r#"{"version": 1, "initial": "Dark", "states": {"Dark": {"transitions": [{"if": "night", "then": "Dark"}]}}}"#,
    ),
    (
        "lamp.ron",
        "// A lamp's states.\n(version: 1, initial: \"Dark\", states: {\"Dark\": (transitions: [(if: \"night\", then: \"Dark\")])})",
    ),
];

#[test]
fn machine_files_are_found_among_other_files_and_need_no_registry() {
    let project = Project::with(&LAMP);
    project.write("Cargo.toml", MANIFEST);
    project.write("xstate.json", r#"{"initial": "a", "states": {"a": {"version": 1}}}"#);
    project.write("notes.toml", "# version = 1, initial = 2\nstates = 50\n");
    let output =
        project.run("check .").succeeds().says("checked 3 machines, and found no problems");
    output.says("skipped xstate.json, which is like a machine file but has no `version`");
    project.run("check notes.toml").fails().says("`version` is missing");
}

#[test]
fn a_machine_files_mistake_is_shown_however_the_file_was_saved() {
    let misspelt = LAMP[0].1.replace("then = \"Dark\"", "then = \"Drak\"");
    let snippet = "5 | transitions = [{ if = \"night\", then = \"Drak\" }]\n  |                                       ^^^^^^\n";
    for text in [misspelt.clone(), misspelt.replace('\n', "\r\n"), format!("\u{FEFF}{misspelt}")] {
        let output = Project::with(&[("lamp.toml", &text)]).run("check .");
        output.fails().says("did you mean `Dark`?").says("lamp.toml:5:39").says(snippet);
    }
    for (name, text) in LAMP {
        let output =
            Project::with(&[(name, &text.replace("\"night\",", "\"night\""))]).run("check .");
        output.fails().says(&format!("{name}:"));
    }
}

#[test]
fn a_flood_of_mistakes_is_reported_whole_but_only_the_first_get_a_suggestion() {
    let state = |at| format!("#[on(Push => Stage{at}x)]\nStage{at},\n");
    let states: String = (0..150).map(state).collect();
    let source = UNTIDY.replace("    #[on(Push=>Open)]\n", &states);
    let stderr = Project::with(&[("door.rs", &source)]).run("check .").fails().stderr;
    assert_eq!(stderr.matches("error: unknown state").count(), 150);
    assert_eq!(stderr.matches("did you mean").count(), 100);
    assert!(stderr.contains("error: unknown state `Stage149x`\n   --> door.rs:303:14"), "{stderr}");
}

#[test]
fn a_mistake_in_a_very_long_line_has_a_place_and_no_snippet() {
    let padding = " ".repeat(2000);
    let source = UNTIDY.replace("=>Open", &format!("=>{padding}Opne"));
    let file = format!(r#"{{"version":1,"initial":{padding}"B","states":{{"A":{{}}}}}}"#);
    let project = Project::with(&[("door.rs", &source), ("door.json", &file)]);
    let output = project.run("check .").fails();
    output.says("error: door.rs:5:2016: unknown state").says("error: door.json:1:2024: unknown");
}
