//! Each mistake is reported once, in its place, with its cause.

use crate::support::*;
use fsm_core::dynamic::Source;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn every_mistake_is_reported_at_once() {
    let expected: Vec<&str> = include_str!("fixtures/mistakes.txt").lines().collect();
    assert_eq!(problems("mistakes.toml", include_str!("fixtures/mistakes.toml")), expected);
}

#[test]
fn a_misspelt_state_raises_no_false_alarm_in_any_format() {
    for (name, text, place) in [
        ("m.toml", SCANNER, "13:34"),
        ("m.json", SCANNER_JSON, "13:40"),
        ("m.ron", SCANNER_RON, "14:43"),
    ] {
        assert_eq!(
            problems(name, text.replacen("\"Alert\"", "\"Alret\"", 1)),
            [format!("{name}:{place}: unknown state `Alret`; did you mean `Alert`?")]
        );
    }
}

#[test]
fn an_unknown_action_does_not_hold_back_the_graph_checks() {
    let found =
        problems("m.toml", machine("A = { terminal = true, exit = ['x'] }\nB.terminal = true"));
    assert!(found[0].contains("unknown action") && found[1].contains("`B` is unreachable"));
}

#[test]
fn a_problem_gives_its_parts_and_columns_count_characters() {
    let file = "\u{FEFF}states = { '巡逻' = { exit = [7], terminal = true } }\r\nversion = 1\r\ninitial = '巡逻'";
    let error = registry().load(&Source::new("ai/m.toml", file)).unwrap_err();
    let [problem] = error.problems() else { panic!("{error}") };
    assert_eq!((error.file(), problem.line(), problem.column()), ("ai/m.toml", Some(1), Some(29)));
    assert_eq!(problem.message(), "expected an action's name in quotes, but found the number `7`");
}

#[test]
fn json_positions_survive_escapes_and_duplicates_are_refused() {
    let file = r#"{"version": 1, "initial": "\u5de1\"", "states": {
"\u5de1\"": {"terminal": true, "terminal": true, "enter": ["\u0078", false]},
"\u5de1\"": {}}}"#;
    assert_eq!(
        problems("m.json", file),
        [
            "m.json:2:32: `terminal` is given twice; remove one",
            "m.json:2:60: unknown action `x`; use `attack`, `chase` or `patrol`",
            "m.json:2:70: expected an action's name in quotes, but found `false`",
            "m.json:3:1: `巡\"` is defined twice; rename or remove one",
        ]
    );
}

#[test]
fn ron_positions_survive_comments_and_a_bare_word_is_not_taken_for_remain() {
    let file = r##"#![enable(implicit_some)]
Machine (version: 1, /* a /* "nested" */ [comment] */ initial: r#"A"#, // "more"
states: { "B": State(), "C": (), "A": (transitions: [(if: Some("sees_target"), then:
    B)]) }, allow: ["dead_end", 'x'])"##;
    let found = problems("m.ron", file);
    assert_eq!(
        found[0],
        "m.ron:4:5: expected a state's name in quotes, but found a word without quotes"
    );
    assert!(found[1].starts_with("m.ron:4:33: unknown check `x`") && found.len() == 2, "{found:?}");
}

#[test]
fn a_syntax_error_has_a_place_in_any_format() {
    for (name, text, start) in [
        ("m.toml", SCANNER, "m.toml:10:19: invalid TOML: "),
        ("m.json", SCANNER_JSON, "m.json:10:26: invalid JSON: "),
        ("m.ron", SCANNER_RON, "m.ron:11:30: invalid RON: "),
    ] {
        let found = problems(name, text.replace("\"chase\",", "\"chase\"，"));
        assert!(found[0].starts_with(start), "{found:?}");
        assert!(found[0].ends_with("replace `，` (U+FF0C) with a plain `,`"), "{found:?}");
    }
}

#[test]
fn toml_reports_each_line_with_a_syntax_error() {
    let found = problems("m.toml", SCANNER.replace("\"Patrol\"", "Patrol"));
    let lines: Vec<_> = found.iter().map(|problem| problem.split(':').nth(1).unwrap()).collect();
    assert_eq!(lines, ["3", "12", "19"]);
    assert!(found.iter().all(|problem| problem.contains("must be quoted")), "{found:?}");
}

#[test]
fn a_newer_version_is_all_that_is_reported() {
    assert_eq!(
        problems("m.toml", "layers = []\nversion = 3"),
        ["m.toml:2:11: this file is version 3, but this program reads 1 and 2; update the program"]
    );
}

#[test]
fn what_is_missing_is_named() {
    assert_eq!(
        problems("m.toml", "allow = []"),
        [
            "m.toml:1:1: `version` is missing; set it to 1 at the top of the file",
            "m.toml:1:1: `initial` is missing; name the first state at the top of the file",
            "m.toml:1:1: this machine has no states; add one under `states`",
        ]
    );
    let error = Source::read("no/such.toml").unwrap_err().to_string();
    assert!(error.starts_with("no/such.toml: cannot read this file: "), "{error}");
}

#[test]
fn a_message_stays_one_short_line() {
    let name = format!("a\\n\\u001b{}", "z".repeat(5000));
    let found = problems("m.toml", SCANNER.replace("\"attack\"", &format!("\"{name}\"")));
    assert!(matches!(&found[..], [one] if one.len() < 200 && one.contains(r"`a\n\u{1b}zz")));
    let found = problems("m.toml", SCANNER.replace("4s", &format!("4{name}")));
    assert!(matches!(&found[..], [one] if one.len() < 1300 && one.contains("unknown time unit")));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_runs_or_is_refused_with_a_place(
        (name, text) in prop::sample::select(&[("m.toml", SCANNER), ("m.json", SCANNER_JSON), ("m.ron", SCANNER_RON)][..]),
        start in any::<prop::sample::Index>(),
        removed in 0..12usize,
        inserted in r##"[\]\[{}()"'\\#/*,:=.r0a \n巡]{0,3}"##,
    ) {
        let start = start.index(text.len());
        let mut damaged = text.to_owned();
        damaged.replace_range(start..text.len().min(start + removed), &inserted);
        match registry().load(&Source::new(name, &*damaged)) {
            Ok(brain) => {
                let mut agent = brain.start(&mut Senses { facts: &[], log: &mut Vec::new() });
                tick(&brain, &mut agent, 5000, &["sees_target"]);
                prop_assert!(brain.to_string().contains(brain.state(&agent)));
            }
            Err(error) => {
                let lines = 1..=damaged.lines().count() + 1;
                let mut places = error.problems().iter().map(|problem| problem.line()).peekable();
                prop_assert!(places.peek().is_some());
                prop_assert!(places.all(|line| line.is_some_and(|line| lines.contains(&line))));
            }
        }
    }
}
