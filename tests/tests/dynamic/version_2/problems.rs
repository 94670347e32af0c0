//! Each mistake that version 2 makes possible is one problem, with its place and its mend.

use super::support::*;
use fsm_core::dynamic::Source;

/// Makes one edit to the guard. A `§` in the new text marks where the problem should be.
#[track_caller]
fn assert_edit(old: &str, new: &str, message: &str) {
    assert!(GUARD.contains(old), "{old}");
    assert_problem(&registry(), "m.toml", &GUARD.replacen(old, new, 1), message);
}

#[track_caller]
fn assert_toml(rest: &str, message: &str) {
    assert_problem(&registry(), "m.toml", &machine(rest), message);
}

#[test]
fn a_wrong_name_is_placed_in_each_format() {
    for (name, text) in GUARDS {
        for (old, new, message) in [
            ("hit", "hti", "unknown event `hti`; did you mean `hit`?"),
            ("hit", "explode", "unknown event `explode`; use `hit` or `noise`"),
            ("hit", "sees", "`sees` is a decision, not an event; use `if` in place of `on`"),
            ("near", "hit", "`hit` is an event, not a decision; use `on` in place of `if`"),
            ("near", "!near", "a name cannot be negated; write a table with `not` set to `near`"),
            ("say", "sya", "unknown action `sya`; did you mean `say`?"),
            ("Shoot", "Shot", "unknown state or group `Shot`; did you mean `Shoot`?"),
            ("Shoot", "Chase", "`Chase` is listed twice; remove one"),
            (
                "Shoot",
                "Fight",
                "the group `Fight` contains itself; remove it from its own `members`",
            ),
        ] {
            let marked = text.replacen(&format!("\"{old}\""), &format!("§\"{new}\""), 1);
            assert_problem(&registry(), name, &marked, message);
        }
    }
}

#[test]
fn groups_must_form_a_tree() {
    let state = "states.A.terminal = true";
    assert_toml(
        &format!("groups.G.members = ['A', 'H']\ngroups.H.members = [§'G']\n{state}"),
        "the group `G` contains itself, through `H`; remove it from the `members` of `H`",
    );
    assert_toml(
        &format!("groups.G.members = ['A']\ngroups.H.members = [§'A']\n{state}"),
        "`A` is already in the group `G`, and cannot also be in `H`; \
         list it once, or nest one group in the other",
    );
    assert_toml(
        &format!("groups.G.members = §[]\n{state}"),
        "this group is empty; list its states in `members`, or remove it",
    );
    assert_toml(
        &format!("groups.§A.members = ['A']\n{state}"),
        "`A` is already the name of a state; rename this group",
    );
}

#[test]
fn groups_nest_16_deep() {
    let nest = |depth: usize, mark: &str| {
        let outer: String = (1..depth)
            .map(|n| {
                format!("groups.G{n}.members = [{}'G{}']\n", if n == 1 { mark } else { "" }, n - 1)
            })
            .collect();
        format!("groups.G0.members = ['A']\n{outer}states.A.terminal = true")
    };
    Run::of(&nest(16, ""));
    assert_toml(
        &nest(17, "§"),
        "`G0` is nested over the limit of 16 groups deep; merge some of them",
    );
}

#[test]
fn a_group_has_no_clock_and_no_end() {
    assert_edit(
        r#"{ on = "noise", do"#,
        r#"{ after = §"1s", do"#,
        "a group has no clock, so it cannot use `after`; move this transition to a state",
    );
    assert_edit(
        r#"actions = ["face"]"#,
        "terminal = §true",
        "a group cannot be terminal; put `terminal` on its states",
    );
}

#[test]
fn a_shared_transition_of_a_tick_needs_a_target() {
    let message = "a shared transition with no `on` or `after` needs a target, or it would keep the \
                   states' own from being tried; add `then`, or move the work to a group's `actions`";
    let state = "states.A.transitions = [{ if = 'near', then = 'A' }]";
    for owner in ["", "groups.G.members = ['A']\ngroups.G."] {
        for keys in ["if = 'sees', do = ['face']", "do = ['face']", "if = 'sees'"] {
            assert_toml(&format!("{owner}transitions = [§{{ {keys} }}]\n{state}"), message);
        }
        for keys in ["on = 'hit', do = ['face']", "if = 'sees', else = 'A'"] {
            Run::of(&format!("{owner}transitions = [{{ {keys} }}]\n{state}"));
        }
    }
}

#[test]
fn another_word_for_a_key_is_one_problem() {
    for (key, word, rest) in [
        ("then", "to", "states.A.transitions = [{ on = 'hit', KEY = 'A' }]"),
        ("then", "target", "states.A.transitions = [{ KEY = 'A' }]"),
        ("on", "event", "states.A.transitions = [{ KEY = 'hit', then = 'A' }]"),
        ("do", "actions", "states.A.transitions = [{ KEY = ['face'], then = 'A' }]"),
        ("any", "or", "states.A.transitions = [{ if = { KEY = ['sees'] }, then = 'A' }]"),
        ("members", "states", "groups.G = { KEY = ['A'] }\nstates.A.terminal = true"),
    ] {
        let message = format!("unknown key `{word}`; did you mean `{key}`?");
        assert_toml(&rest.replace("KEY", &format!("§{word}")), &message);
    }
}

#[test]
fn a_ron_variant_is_not_taken_for_a_plain_condition() {
    let file = r#"(version: 2, initial: "A", states: {"A": (transitions: [(if: IF, then: "A")])})"#;
    for (name, rest) in
        [("Not", r#""sees""#), ("Not", r#"use: "sees""#), ("Any", r#""sees", "near""#)]
    {
        let advice = "write `(not: ..)`, `(any: [..])`, or a plain list for all of them";
        let message = format!("`{name}(..)` is not a condition; {advice}");
        assert_problem(
            &registry(),
            "m.ron",
            &file.replace("IF", &format!("§{name}({rest})")),
            &message,
        );
    }
    Run::new("m.ron", &file.replace("IF", r#"Not(not: Decision(use: "sees"))"#));
}

#[test]
fn a_malformed_transition_or_condition_says_what_to_write() {
    assert_edit(
        r#"on = "noise", then"#,
        r#"on = "noise", after = §"1s", then"#,
        "a transition cannot have both `on` and `after`; make it two transitions",
    );
    assert_edit(
        r#"do = ["face"]"#,
        r#"do = §"face""#,
        "expected a list of actions in square brackets, but found the text `face`",
    );
    assert_edit(
        r#"{ use = "say", text"#,
        "§{ text",
        "`use` is missing; set it to an action's name in quotes",
    );
    for (condition, message) in [
        ("§[]", "this list has no conditions; add one, or remove the list"),
        ("§{}", "this condition is empty; give it `use`, `not` or `any`"),
        (
            "{ §all = ['sees'] }",
            "unknown key `all`; a plain list of conditions holds if all of them do",
        ),
        ("{ §nto = 'sees' }", "unknown key `nto`; did you mean `not`?"),
        (
            "{ any = §'sees' }",
            "expected a list of conditions in square brackets, but found the text `sees`",
        ),
        (
            "§{ not = 'sees', any = ['near'] }",
            "this has both `not` and `any`; give each a table of its own, in a list",
        ),
    ] {
        assert_edit(r#"{ not = "sees" }"#, condition, message);
    }
}

#[test]
fn each_addition_in_a_file_of_version_1_asks_for_version_2() {
    let state = |row: &str| format!("states.A.transitions = [{{ {row}, then = 'A' }}]");
    for (rest, addition) in [
        (format!("§groups.G.members = ['A']\n{}", state("if = 'sees'")), "`groups`"),
        (
            "§transitions = [{ if = 'sees', then = 'B' }]\nstates = { A = {}, B.terminal = true }"
                .to_owned(),
            "`transitions` at the top of a file",
        ),
        (state("§on = 'hit'"), "`on`"),
        (state("§do = ['face']"), "`do`"),
        (state("if = §['sees']"), "a list of conditions"),
        (state("if = { §not = 'sees' }"), "`not`"),
        (state("if = { §any = ['sees'] }"), "`any`"),
        (state("if = { §use = 'health_below', points = 1 }"), "`use`"),
    ] {
        let file = machine(&rest).replace("version = 2", "version = 1");
        let message =
            format!("{addition} needs version 2; set `version` to 2 at the top of the file");
        assert_problem(&registry(), "m.toml", &file, &message);
    }
}

#[test]
fn a_name_with_a_dot_is_told_to_use_quotes() {
    let advice = "a dot splits this name; put the name in quotes:";
    let start = "states.A.transitions = [{ then = 'Phase.1' }]\n";
    for version in ["version = 1", "version = 2"] {
        let file = machine(
            "[states.A]\ntransitions = [{ then = 'Phase.1' }]\n[states.Phase.§1]\nterminal = true",
        );
        let message = format!("{advice} `[states.\"Phase.1\"]`");
        assert_problem(&registry(), "m.toml", &file.replace("version = 2", version), &message);
    }
    assert_toml(
        &format!("{start}states.B.terminal = true\n[groups.Phase.§1]\nmembers = ['B']"),
        &format!("{advice} `[groups.\"Phase.1\"]`"),
    );
}

#[test]
fn a_row_that_can_never_fire_is_shadowed() {
    let allow = "or put \"shadowed\" in `allow`";
    assert_toml(
        "states.A.transitions = [{ on = 'hit', then = 'A' }, §{ on = 'hit', if = 'sees' }]",
        &format!(
            "transition 2 of `A` is shadowed, as transition 1 takes `hit` first; move it up, remove it, {allow}"
        ),
    );
    let shared = "transitions = [§{ on = 'hit', do = ['face'] }]
        states.A.transitions = [{ on = 'hit', then = 'B' }]
        states.B.transitions = [{ on = 'hit', then = 'A' }]";
    assert_toml(
        shared,
        &format!(
            "shared transition 1 is shadowed, as each of its states takes `hit` first, \
             as in transition 1 of `A`; remove it, {allow}"
        ),
    );
    Run::of(&shared.replace('§', "").replace("'hit', then = 'A'", "'noise', then = 'A'"));
}

#[test]
fn a_row_that_stays_is_no_way_out() {
    assert_toml(
        "states.§A.transitions = [{ on = 'hit', do = ['face'] }]",
        "`A` is a dead end; add a transition, make it `terminal`, or put \"dead_end\" in `allow`",
    );
}

#[test]
fn the_new_mistakes_are_all_reported_at_once() {
    let file = GUARD
        .replace("\"hit\"", "\"hti\"")
        .replace("points = 3", "pints = 3")
        .replace("\"bang\"", "7");
    let error = registry().load(&Source::new("m.toml", file)).unwrap_err();
    assert_eq!(Vec::from_iter(error.problems().iter().map(|it| it.line().unwrap())), [3, 20, 26]);
}

#[test]
fn no_deletion_from_a_file_panics_or_gives_a_problem_without_a_place() {
    let registry = registry();
    for (name, text) in GUARDS {
        for (start, _) in text.match_indices(['"', '{', '[', '(']) {
            let closer = text[start + 1..].find(['"', '}', ']', ')']).unwrap_or(0);
            let mut cut = text.to_owned();
            cut.replace_range(start + 1..start + 1 + closer, "");
            if let Err(error) = registry.load(&Source::new(name, cut)) {
                assert!(error.problems().iter().all(|it| it.line().is_some()), "{error}");
            }
        }
    }
}
