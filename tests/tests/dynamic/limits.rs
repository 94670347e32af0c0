//! Inputs at and beyond the limits.

use crate::support::*;
use fsm_core::dynamic::Source;

const MIB: usize = 1 << 20;

/// States `S0`, `S1` and so on, each of which leads to the next of those called `target`.
fn ring(count: usize, target: &str) -> String {
    let state =
        |n| format!(r#""S{n}":{{"transitions":[{{"then":"{target}{}"}}]}}"#, (n + 1) % count);
    let states: Vec<String> = (0..count).map(state).collect();
    format!("{{\"version\":1,\"initial\":\"S0\",\"states\":{{\n{}}}}}", states.join(",\n"))
}

#[test]
fn the_most_states_load_and_run() {
    let brain = load("m.json", ring(65_535, "S"));
    assert_eq!(tick(&brain, &mut agent_in(&brain, "S65534"), 1, &[]), "S65534 -> S0 (when true)");
}

#[test]
fn one_more_state_is_refused() {
    assert_eq!(
        problems("m.json", ring(65_536, "S")),
        ["m.json:65537:1: this machine has 65536 states, over the limit of 65535"]
    );
}

#[test]
fn the_largest_file_loads_and_one_more_byte_is_refused() {
    let mut text = SCANNER_JSON.to_owned() + &" ".repeat(16 * MIB - SCANNER_JSON.len());
    load("m.json", &*text);
    text.push(' ');
    assert_eq!(problems("m.json", text), ["m.json: this file is larger than the limit of 16 MiB"]);
}

#[test]
fn absurd_nesting_is_refused() {
    for (name, start, level) in [
        ("m.toml", "states = ", "["),
        ("m.toml", "states = ", "{a="),
        ("m.toml", "", "a."),
        ("m.toml", "[", "a."),
        ("m.json", "", "["),
        ("m.json", "", "{\"a\":"),
        ("m.ron", "", "["),
        ("m.ron", "", "("),
        ("m.ron", "", "(a:"),
        ("m.ron", "", "Some("),
    ] {
        let found = problems(name, start.to_owned() + &level.repeat(MIB));
        let cause = "nested more than 16 levels deep";
        assert!(matches!(&found[..], [only] if only.contains(cause)), "{level} gave {found:?}");
    }
}

#[test]
fn a_flood_of_problems_is_counted_but_not_all_kept() {
    let error = registry().load(&Source::new("m.json", ring(12_000, "s"))).unwrap_err();
    assert_eq!(error.problems().len(), 10_000);
    assert!(error.problems()[0].message().ends_with("did you mean `S1`?"));
    assert!(error.to_string().ends_with("\nm.json: and 2000 more"));
}
