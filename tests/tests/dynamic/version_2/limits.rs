//! A large file is held to the limits before it is read, and a small one after. The two must agree.

use super::support::*;
use fsm_core::dynamic::Source;
use serde::de::IgnoredAny;
use serde_json::{Map, json};
use std::sync::Arc;

/// Asserts that a file loads, or has one problem with this cause, and the same when it is large.
#[track_caller]
fn assert_verdict(name: &str, text: &str, cause: Option<&str>) {
    let registry = registry().decision_with("wild", |_: IgnoredAny| Arc::new(|_| true));
    let problems =
        |text: &str| registry.load(&Source::new(name, text)).err().map(|it| it.to_string());
    let small = problems(text);
    match (&small, cause) {
        (Some(found), Some(cause)) => assert!(found.contains(cause), "{found}"),
        _ => assert_eq!(small.as_deref(), cause),
    }
    assert_eq!(problems(&(text.to_owned() + &" ".repeat(2 << 20))), small);
}

#[test]
fn shared_actions_and_decisions_are_counted_exactly() {
    // Three actions and seven tests. The arguments of `wild` only look like conditions.
    let toml = "
        [groups.G]
        members = [MEMBERS]
        exit = [{ use = 'say', text = 'bye' }]
        actions = ['face', 'face']
        enter = [ENTER]
        transitions = [{ on = 'hit', if = [['sees', { not = 'near' }], { any = [
            { any = ['a', { use = 'b' }], use = 'wild', not = ['c', 'd'] }, 'sees',
        ] }] }]
        [[transitions]]
        on = 'hit'
        [states]
        STATES
        [[transitions]]
        on = 'noise'
        if.not.any = ['a', 'b', 'c']
        if.not.use = 'wild'
        [[transitions]]
        on = 'noise'
        [transitions.if]
        use = 'sees'";
    let names = || (1..1_000).map(|number| format!("S{number}")).chain(["A".to_owned()]);
    let text = |enter: usize| {
        let text = toml
            .replace("MEMBERS", &names().map(|it| format!("'{it}',")).collect::<String>())
            .replace("STATES", &names().map(|it| it + " = {}\n").collect::<String>())
            .replace("ENTER", &"'face',".repeat(enter));
        machine(&format!("allow = ['unreachable', 'dead_end', 'shadowed']\n{text}"))
    };
    let json = |enter: usize| {
        let wild = json!({ "any": ["a", { "use": "b" }], "use": "wild", "not": ["c", "d"] });
        json!({
            "version": 2, "initial": "A", "allow": ["unreachable", "dead_end", "shadowed"],
            "transitions": [{ "on": "hit", "if": null }],
            "groups": { "G": {
                "members": names().collect::<Vec<_>>(),
                "enter": vec!["face"; enter + 5],
                "transitions": [
                    { "on": "hit", "if": [["sees", { "not": "near" }], { "any": [wild, "sees"] }] },
                ],
            } },
            "states": names().map(|name| (name, json!({}))).collect::<Map<_, _>>(),
        })
    };
    for (enter, cause) in [(990, None), (991, Some("over the limit of 1000000"))] {
        assert_verdict("m.toml", &text(enter), cause);
        assert_verdict("m.json", &json(enter).to_string(), cause);
    }
}

#[test]
fn only_timers_that_stay_take_room() {
    let text = |shared: usize, last: &str| {
        let guarded =
            |count| vec![r#"(after: "1s", if: "sees", do: [], then: None)"#; count].join(",");
        format!(
            r#"(version: 2, initial: "A", allow: ["shadowed"], transitions: [{}], states: {{
                "A": (transitions: [{},
                    (after: "1s", if: "near", do: None),
                    (after: "1s", if: "near", do: [], else: "B"),
                    (after: "{last}", do: [], then: Some("B"))]),
                "B": (terminal: true)}})"#,
            guarded(shared),
            guarded(4),
        )
    };
    assert_verdict("m.ron", &text(2, "2s"), None);
    assert_verdict("m.ron", &text(3, "2s"), Some("`A` has more timers that stay"));
    assert_verdict("m.ron", &text(2, "2000h"), Some("its clock stops at 52 days"));
}

#[test]
fn groups_nest_as_deep_in_a_large_file() {
    for (depth, cause) in [(16, None), (17, Some("over the limit of 16 groups deep"))] {
        let group = |number| format!("groups.G{number}.members = ['G{}']\n", number - 1);
        let outer: String = (1..depth).map(group).collect();
        let text = format!("groups.G0.members = ['A']\n{outer}states.A.terminal = true");
        assert_verdict("m.toml", &machine(&text), cause);
    }
}
