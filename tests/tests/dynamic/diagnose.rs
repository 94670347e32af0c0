//! A common mistake gives one problem, whose advice is safe to follow.

use crate::support::*;
use fsm_core::dynamic::Source;

#[track_caller]
fn only_problem(name: &str, text: String) -> String {
    let [only] = problems(name, text).try_into().unwrap();
    only
}

fn with_transition(transition: &str) -> String {
    machine(&format!("A.transitions = [{transition}, {{ then = 'B' }}]\nB.terminal = true"))
}

#[test]
fn a_negated_decision_is_told_to_swap_its_targets() {
    for negated in ["!sees_target", "! sees_target", "not sees_target", "NOT(sees_target)"] {
        assert_eq!(
            only_problem("m.toml", with_transition(&format!("{{ if = '{negated}', then = 'A' }}"))),
            "m.toml:4:25: a decision cannot be negated; write `sees_target`, and swap `then` and `else`"
        );
    }
    let file = Source::new("m.toml", with_transition("{ if = 'not hurt', then = 'A' }"));
    registry().decision("not hurt", |_| true).load(&file).unwrap();
}

#[test]
fn a_suggested_key_is_never_one_that_is_present() {
    for (transition, advice) in [
        ("{ when = 'sees_target', then = 'A' }", "`when`; did you mean `if`?"),
        ("{ when = 'sees_target', else = 'A' }", "`when`; did you mean `if`?"),
        ("{ if = 'sees_target', when = 'A' }", "`when`; did you mean `then`?"),
        ("{ thn = 'B', if = 'sees_target', then = 'A' }", "`thn`; use `after` or `else`"),
    ] {
        let found = only_problem("m.toml", with_transition(transition));
        assert!(found.ends_with(advice), "{found}");
    }
}

#[test]
fn one_misspelt_header_among_good_ones_is_named() {
    let rows = "[[states.A.transitions]]\nthen = 'A'\n[[states.A.transition]]\nthen = 'A'";
    for (text, advice) in [
        (SCANNER.replace("states.Alert", "state.Alert"), "`state`; did you mean `states`?"),
        (
            SCANNER.replace("states.Alert", "States.Alert"),
            "`States`; letter case matters: did you mean `states`?",
        ),
        (machine(rows), "`transition`; did you mean `transitions`?"),
    ] {
        let found = problems("m.toml", text);
        assert!(found.last().unwrap().ends_with(advice), "{found:?}");
    }
}

#[test]
fn an_extra_key_is_not_sent_to_allow() {
    assert_eq!(
        only_problem("m.toml", format!("name = 'Scanner'\n{SCANNER}")),
        "m.toml:1:1: unknown key `name`; remove it"
    );
}

#[test]
fn a_name_that_needs_quotes_is_shown_with_them() {
    for name in ["警戒", "On Alert", "Chase again"] {
        let found = only_problem("m.toml", SCANNER.replace(".Alert", &format!(".{name}")));
        assert!(found.ends_with(&format!("in quotes: `[states.\"{name}\"]`")), "{found}");
    }
    let found = only_problem("m.toml", machine("[[states.警戒.transitions]]"));
    assert!(found.ends_with("`[[states.\"警戒\".transitions]]`"), "{found}");
}

#[test]
fn a_transition_without_a_target_needs_a_decision_to_run() {
    load("m.toml", with_transition("{ if = 'sees_target' }"));
    for idle in ["{}", "{ after = '1s' }"] {
        assert_eq!(
            only_problem("m.toml", with_transition(idle)),
            "m.toml:4:18: this transition leads nowhere; add `then`"
        );
    }
}

#[test]
fn a_ron_struct_is_not_taken_for_remain() {
    let with_target = |target| only_problem("m.ron", SCANNER_RON.replacen("\"Alert\"", target, 1));
    assert!(with_target("Alert").ends_with("but found a word without quotes"));
    for target in ["Alert()", "Alert ( )"] {
        assert_eq!(with_target(target), with_target("Alert"));
    }
}

#[test]
fn any_missing_closer_is_one_problem_at_its_opener() {
    let mut open = Vec::new();
    for (at, mark) in SCANNER.match_indices(['"', '[', ']', '{', '}']) {
        let closes_string = open.last().is_some_and(|&(_, opener)| opener == "\"");
        if !closes_string && "\"[{".contains(mark) {
            open.push((at, mark));
            continue;
        }
        let before = &SCANNER[..open.pop().unwrap().0];
        let line = before.split('\n').count();
        let column = before.rsplit('\n').next().unwrap().len() + 1;
        let what = if closes_string { "string" } else { "bracket" };
        let cause = format!("this {what} is never closed; add the missing `{mark}`");
        assert_eq!(
            problems("m.toml", [&SCANNER[..at], &SCANNER[at + 1..]].concat()),
            [format!("m.toml:{line}:{column}: invalid TOML: {cause}")]
        );
    }
}

#[test]
fn a_mistake_above_an_unclosed_bracket_is_still_reported() {
    let found = problems("m.toml", machine("A.exit = ['\\', \"\\\\\", bare]\nB.exit = [\nC = {}"));
    assert!(found.len() == 2 && found[0].contains("must be quoted"), "{found:?}");
    assert!(found[1].starts_with("m.toml:5:10: invalid TOML: this bracket"), "{found:?}");
}

#[test]
fn a_lookalike_closer_is_named() {
    for (plain, typed) in [("\"attack\"]", "\"attack\"】"), ("attack\"", "attack”")] {
        let found = only_problem("m.toml", SCANNER.replace(plain, typed));
        assert!(found.starts_with("m.toml:10:") && found.contains("; replace `"), "{found}");
    }
}

#[test]
fn a_lookalike_comma_is_not_taken_for_an_unclosed_string() {
    let found = only_problem("m.toml", machine("A.exit = ['chase'，'give up']"));
    assert!(found.contains("replace `，`") && !found.contains("never closed"), "{found}");
}

#[test]
fn a_repeated_state_is_named_once() {
    assert_eq!(
        only_problem("m.toml", SCANNER.replace("[states.Patrol]", "[states.Chase]")),
        "m.toml:9:9: `Chase` is defined twice; rename or remove one"
    );
}

#[test]
fn a_pasted_code_fence_is_named() {
    for (name, text) in [("m.toml", SCANNER), ("m.json", SCANNER_JSON), ("m.ron", SCANNER_RON)] {
        for fenced in [format!("```text\n{text}```\n"), format!("{text}```\n")] {
            let found = problems(name, fenced);
            let advice = "this line is a Markdown code fence, so remove it";
            assert!(found.iter().all(|problem| problem.ends_with(advice)), "{found:?}");
        }
    }
}

#[test]
fn line_ends_of_cr_alone_are_named() {
    let found = only_problem("m.toml", SCANNER.replace('\n', "\r"));
    assert!(found.ends_with("; save the file with LF or CRLF line ends"), "{found}");
}
