//! The graph checks, and `allow`.

use crate::support::*;

/// The states fail one check in these words, and load once the file allows it.
#[track_caller]
fn assert_finds(check: &str, states: &str, message: &str) {
    assert_eq!(problems("m.toml", machine(states)), [message]);
    load("m.toml", format!("allow = [\"{check}\"]\n{}", machine(states)));
}

#[test]
fn unreachable() {
    assert_finds(
        "unreachable",
        "A.terminal = true\nB.terminal = true",
        "m.toml:5:1: `B` is unreachable from `A`; add a transition to it, or put \"unreachable\" in `allow`",
    );
}

#[test]
fn dead_end() {
    assert_finds(
        "dead_end",
        r#"A.transitions = [{ if = "sees_target" }]"#,
        "m.toml:4:1: `A` is a dead end; add a transition, make it `terminal`, or put \"dead_end\" in `allow`",
    );
}

#[test]
fn trap() {
    assert_finds(
        "trap",
        "A.transitions = [{ if = 'sees_target', then = 'B', else = 'End' }]\n\
         B.transitions = [{ then = 'C' }]\nC.transitions = [{ then = 'B' }]\nEnd.terminal = true",
        "m.toml:5:1: the loop of `B` and `C` is a trap, with no way to a terminal state; \
         add a transition out, or put \"trap\" in `allow`",
    );
}

#[test]
fn shadowed() {
    for first in [
        "{ then = 'A' }",
        "{ if = 'sees_target', then = 'A', else = 'A' }",
        "{ after = '1s', then = 'A' }",
        "{ after = '2000ms', then = 'A' }",
    ] {
        assert_finds(
            "shadowed",
            &format!("A.transitions = [{first},\n{{ after = '2s', then = 'A' }}]"),
            "m.toml:5:1: transition 2 of `A` is shadowed, as transition 1 always leaves first; \
             move it up, remove it, or put \"shadowed\" in `allow`",
        );
    }
}

#[test]
fn an_exact_copy_is_shadowed_but_a_second_roll_of_the_dice_is_not() {
    let states = |second: &str| {
        format!(
            "A.transitions = [{{ if = 'sees_target', then = 'A' }},\n{{ if = 'sees_target', {second} }}]"
        )
    };
    assert_finds(
        "shadowed",
        &states("then = 'A'"),
        "m.toml:5:1: transition 2 of `A` is shadowed, as transition 1 is the same; \
         remove one, or put \"shadowed\" in `allow`",
    );
    load("m.toml", machine(&(states("then = 'B'") + "\nB.terminal = true")));
}

#[test]
fn a_transition_that_is_allowed_to_be_shadowed_is_no_way_to_its_target() {
    let states = "A = { allow = ['shadowed'], transitions = [{ then = 'A' }, { then = 'B' }] }\n\
                  B.transitions = [{ then = 'A' }]";
    let found = problems("m.toml", machine(states));
    assert!(matches!(&found[..], [only] if only.contains("`B` is unreachable")), "{found:?}");
}

#[test]
fn a_later_timer_or_one_with_a_decision_shadows_nothing() {
    let states = "A.transitions = [{ after = '1s', if = 'sees_target', then = 'A' }, \
                  { after = '3s', then = 'A' }, { after = '2s', then = 'A' }]";
    let brain = load("m.toml", machine(states));
    assert_eq!(
        tick(&brain, &mut agent_in(&brain, "A"), 2000, &[]),
        "sees_target?, A -> A (after 2s)"
    );
}

#[test]
fn a_state_allows_a_check_for_itself_and_what_it_leads_to_counts_as_reached() {
    let states = "A.terminal = true\nB = { allow = ['unreachable'], transitions = [{ then = 'C' }] }\n\
                  C.terminal = true\nD.terminal = true";
    let found = problems("m.toml", machine(states));
    assert!(matches!(&found[..], [only] if only.contains("`D` is unreachable")), "{found:?}");
}

#[test]
fn a_terminal_state_has_only_hooks() {
    let states = "A.terminal = true\nA.enter = ['chase']\nA.actions = ['chase']\nA.transitions = [{ then = 'A' }]";
    let problem = "a terminal state has only `enter` and `exit`";
    assert_eq!(
        problems("m.toml", machine(states)),
        [
            format!("m.toml:6:13: {problem}; remove `actions` or `terminal`"),
            format!("m.toml:7:17: {problem}; remove `transitions` or `terminal`"),
        ]
    );
}
