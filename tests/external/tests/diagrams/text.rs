//! Users' text is drawn as it was typed, wherever it stands.

use crate::picture::Picture;
use fsm_core::table::{Group, Node, NodeKind, Row, RowKind, State, Table};

const AWKWARD: &[&str] = &[
    "a < b && c > d",
    r#"name == "</script><script>alert(1)</script>""#,
    "<b>bold</b> <br> <img src=x onerror=alert(1)>",
    "x; y: z ::: w",
    "#35; #quot; &amp; &#60; &lt",
    "%% not a comment %%{init: {}}%%",
    r#"\N \G \l \n \\ \" ends in \"#,
    "Point { x, .. } }",
    "two\nlines",
    "巡逻 é ß → 🦀",
    "*a* **b** _c_ __d__ `e` ~~f~~ [g](h) snake_case_name",
    "1. item",
    "- item",
    "$$x^2$$ fa:fa-car www.example.com a@example.com",
    "A --> B -- C || D",
    "direction LR",
    "<<choice>> [[fork]] [*]",
    "style x:#f00; classDef y:#0f0;",
    "ﬂ°°35¶ß",
    "' as x",
];

const KEYWORDS: &[&str] = &[
    "state",
    "State",
    "Note",
    "End",
    "Class",
    "ClassDef",
    "Style",
    "Direction",
    "LR",
    "TBone",
    "Click",
    "Href",
    "Default",
    "Scale",
    "Hide",
    "As",
    "AccTitle",
    "AccDescr",
    "StateDiagram",
    "Root",
    "root_start",
    "Fork",
    "Join",
    "Choice",
    "Node",
    "Edge",
    "Graph",
    "Digraph",
    "Subgraph",
    "Strict",
    "s0",
    "group0",
    "constructor",
    "Notes",
    "Classic",
    "Stated",
];

fn state(index: usize) -> Node {
    Node::__new(NodeKind::State, index, "")
}

/// A ring of states with these names. Each has a row that leaves and one that stays.
fn ring(names: &[&'static str], guards: &[&'static str], grouped: bool) -> Table {
    let (mut states, mut groups, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (name, guard)) in names.iter().zip(guards.iter().cycle()).enumerate() {
        states.push(State::__new(name, grouped.then_some(index), false, &[]));
        groups.extend(grouped.then(|| Group::__new(name, None, vec![state(index)].leak())));
        let next = vec![state((index + 1) % names.len())].leak();
        for targets in [&*next, &[]] {
            rows.push(Row::__new(rows.len(), state(index), RowKind::On, "Go", guard, targets));
        }
    }
    Table::__new(names[0], 0, states.leak(), groups.leak(), rows.leak())
}

fn assert_drawn_as_typed(names: &[&'static str], guards: &[&'static str], grouped: bool) {
    let rows = guards.iter().cycle().take(names.len()).map(|guard| format!("on Go if {guard}"));
    let labels: Vec<String> = rows.collect();
    let boxes: Vec<_> =
        names.iter().zip(&labels).map(|(name, row)| format!("{name}{row}")).collect();
    for picture in Picture::both(&ring(names, guards, grouped)) {
        picture.assert_labels(&labels);
        picture.assert_boxes(&boxes);
        picture.assert_frames(if grouped { names } else { &[] });
    }
}

#[test]
fn guards_and_names_of_states_and_groups_stay_text() {
    assert_drawn_as_typed(AWKWARD, AWKWARD, true);
}

#[test]
fn states_may_be_named_like_keywords() {
    assert_drawn_as_typed(KEYWORDS, &["facing == direction"], false);
}

#[test]
fn groups_may_be_named_like_keywords() {
    assert_drawn_as_typed(KEYWORDS, KEYWORDS, true);
}

#[test]
fn a_very_long_guard_is_drawn_whole() {
    assert_drawn_as_typed(&["Open", "Shut"], &["ready() || ".repeat(1600).leak(), "ok"], false);
}

#[test]
fn control_characters_are_spelled_out() {
    for picture in Picture::both(&ring(&["Open", "Shut"], &["\0\u{1b}\r\t"], false)) {
        picture.assert_labels(&[r"on Go if \0\u{1b}\r\t"; 2]);
    }
}
