//! Files as people save them load the same, or say why not.

use crate::support::*;
use fsm_core::dynamic::Source;

const FILES: [(&str, &str); 3] =
    [("m.toml", SCANNER), ("m.json", SCANNER_JSON), ("m.RON", SCANNER_RON)];

/// What every state does under every set of facts, before and at the time-out.
fn behaviour(brain: &Brain, states: [&str; 3]) -> String {
    let mut trace = Vec::new();
    for state in states {
        for facts in [&[][..], &["sees_target"], &["target_destroyed"]] {
            let mut agent = agent_in(brain, state);
            trace.extend([3999, 1].map(|millis| tick(brain, &mut agent, millis, facts)));
        }
    }
    trace.join("\n")
}

#[track_caller]
fn assert_is_the_scanner(brain: &Brain) {
    let states = ["Patrol", "Chase", "Alert"];
    assert_eq!(behaviour(brain, states), behaviour(&load("m.toml", SCANNER), states));
    assert_eq!(brain.state(&brain.start(&mut Senses { facts: &[], log: &mut vec![] })), "Patrol");
}

#[test]
fn the_version_1_fixtures_load_from_disk() {
    for file in ["scanner.toml", "scanner.json", "scanner.ron", "reordered.toml"] {
        let path = format!("{}/tests/dynamic/fixtures/{file}", env!("CARGO_MANIFEST_DIR"));
        assert_is_the_scanner(&registry().load(&Source::read(path).unwrap()).unwrap());
    }
}

#[test]
fn a_byte_order_mark_line_ends_and_the_spelling_of_a_time_change_nothing() {
    for (name, text) in FILES {
        let times = ["4 s", "4000ms", "4.0s", " 4s ", "4_000_000us"].map(|t| text.replace("4s", t));
        let saves = [format!("\u{FEFF}{text}"), text.replace('\n', "\r\n"), text.trim().to_owned()];
        for variant in times.into_iter().chain(saves) {
            let brain = load(name, variant);
            assert_is_the_scanner(&brain);
            assert_eq!(brain.to_string(), load("m.toml", SCANNER).to_string());
        }
    }
}

#[test]
fn a_fraction_of_a_second_is_exact() {
    let brain = load("m.toml", SCANNER.replace("4s", "0.5s"));
    let mut agent = agent_in(&brain, "Alert");
    assert_eq!(tick(&brain, &mut agent, 499, &[]), "sees_target?");
    assert_eq!(tick(&brain, &mut agent, 1, &[]), "sees_target?, Alert -> Patrol (after 500ms)");
}

#[test]
fn states_may_have_chinese_names() {
    let english = behaviour(&load("m.toml", SCANNER), ["Patrol", "Chase", "Alert"]);
    for (name, text) in FILES {
        let brain = load(name, text.replace(".Alert", ".\"Alert\"").replace("Alert", "警戒"));
        assert_eq!(
            behaviour(&brain, ["Patrol", "Chase", "警戒"]),
            english.replace("Alert", "警戒")
        );
    }
}

#[test]
fn a_machine_can_be_part_of_a_larger_asset() {
    let asset =
        |text: &str| serde_json::from_str::<(u8, Source)>(&format!("[3, {text}]")).unwrap().1;
    let text = SCANNER_JSON.replace(r#", "else": null"#, "");
    assert_is_the_scanner(&registry().load(&asset(&text)).unwrap());
    assert_eq!(
        registry().load(&asset(&text.replace("attack", "atack"))).unwrap_err().to_string(),
        "machine: in `Chase`: unknown action `atack`; did you mean `attack`?"
    );
    let error = registry().load(&asset(&text.replace("attack", "atack")).named("guard"));
    assert!(error.unwrap_err().to_string().starts_with("guard: in `Chase`: "));
    assert!(registry().load(&asset(&text).named("guard")).unwrap().to_string().contains("guard"));
}

#[test]
fn a_renamed_file_keeps_its_format() {
    for (name, text) in FILES {
        let brain = registry().load(&Source::new(name, text).named("guard")).unwrap();
        assert_is_the_scanner(&brain);
        assert!(brain.to_string().starts_with("guard"), "{brain}");
    }
}

#[test]
fn a_bare_number_for_a_time_names_the_cause() {
    for (name, text) in FILES {
        for (bare, number) in [("4", "4"), ("0.5", "0.5"), ("\"4\"", "4")] {
            let found = problems(name, text.replace("\"4s\"", bare));
            let cause = format!("the time `{number}` has no unit; write `{number}s`");
            assert!(matches!(&found[..], [only] if only.contains(&cause)), "{found:?}");
        }
    }
}

#[test]
fn the_wrong_letter_case_names_the_cause() {
    for (right, wrong) in
        [("initial", "Initial"), ("attack", "ATTACK"), ("sees_target", "Sees_Target")]
    {
        let found = problems("m.toml", SCANNER.replacen(right, wrong, 1));
        let cause = format!("`{wrong}`; letter case matters: did you mean `{right}`?");
        assert!(matches!(&found[..], [only] if only.ends_with(&cause)), "{found:?}");
    }
}

#[test]
fn an_empty_file_names_the_cause() {
    for (name, text) in
        [("m.toml", ""), ("m.toml", "# soon"), ("m.json", "\u{FEFF} \r\n"), ("m.ron", "()")]
    {
        let cause = "this file is empty; a machine needs `version`, `initial` and `states`";
        assert_eq!(problems(name, text), [format!("{name}:1:1: {cause}")]);
    }
}

#[test]
fn a_wrong_encoding_names_the_cause() {
    for text in [SCANNER.to_owned(), format!("\u{FEFF}{SCANNER}")] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(
                problems("m.toml", bytes),
                ["m.toml:1:1: this file is UTF-16; save it as UTF-8"]
            );
        }
    }
    assert_eq!(
        problems("m.toml", *b"version = 1\ninitial = \"\xBE\xAF\xBD\xE4\""),
        ["m.toml:2:12: this is not UTF-8; the file may be GBK or Latin-1, so save it as UTF-8"]
    );
}

#[test]
fn the_manual_shows_files_that_load_and_real_output() {
    let manual = include_str!("../../../fsm-core/guide/machine-files.md");
    let block = |language: &str| {
        let (_, rest) = manual.split_once(&format!("```{language}\n")).unwrap();
        rest.split_once("```").unwrap().0
    };
    assert_is_the_scanner(&load("m.toml", block("toml")));
    assert!(load("m.ron", block("ron")).to_string().contains("Done (terminal)"));
    assert!(!block("rust").contains("\n# "), "only rustdoc hides such a line");
    assert_eq!(block("json"), include_str!("fixtures/agent.json"));
    assert!(block("text").lines().all(|line| include_str!("fixtures/mistakes.txt").contains(line)));
}
