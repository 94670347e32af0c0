//! Groups, history, choices and regions are drawn where they belong.

use crate::picture::Picture;
use fsm_core::table::NodeKind::{self, DeepHistory, History};
use fsm_core::table::RowKind::{self, After, Defer, Done, On, Update, When};
use fsm_core::table::{Group, Node, Region, Row, State, Table};

const ANY: Node = Node::__new(NodeKind::Machine, 0, "");

const fn state(index: usize) -> Node {
    Node::__new(NodeKind::State, index, "")
}

const fn group(index: usize) -> Node {
    Node::__new(NodeKind::Group, index, "")
}

const fn row(owner: Node, kind: RowKind, trigger: &'static str, to: &'static [Node]) -> Row {
    Row::__new(0, owner, kind, trigger, "", to)
}

static GUARD: Table = Table::__new(
    "Guard",
    1,
    &[
        State::__new("Idle", None, false, &[]),
        State::__new("Chase", Some(0), false, &[]),
        State::__new("Swing", Some(1), false, &[]),
        State::__new("Block", Some(1), false, &[]),
        State::__new("Dead", Some(0), true, &[]),
    ],
    &[
        Group::__new("Combat", None, &[state(1), group(1), state(4)]),
        Group::__new("Melee", Some(0), &[state(2), state(3)]),
    ],
    &[
        row(ANY, When, "hp == 0", &[state(4)]),
        row(ANY, On, "Ping", &[]),
        row(group(0), On, "Calm", &[state(0)]),
        row(group(0), On, "Reset", &[group(0)]),
        row(group(0), On, "Close", &[group(1)]),
        row(group(1), Update, "pick()", &[state(3), state(0)]),
        row(state(0), On, "Resume", &[Node::__new(History, 0, "")]),
        row(state(0), On, "Recall", &[Node::__new(DeepHistory, 0, "")]),
        row(state(0), On, "Poke", &[state(0)]),
        row(state(0), After, "5s", &[state(0)]),
        row(state(1), Update, "think()", &[group(1), state(0), state(1)]),
        row(state(2), After, "1s", &[state(3)]),
        row(state(3), On, "Again", &[group(1)]),
    ],
);

#[test]
fn groups_nest_and_every_row_is_labelled() {
    for picture in Picture::both(&GUARD) {
        let hubs = ["any state on Ping", "any state in Combat", "any state in Melee"];
        let states = ["Idle", "Chase", "Swing", "Block", "Dead", "H", "H*"];
        picture.assert_boxes(&[&hubs[..], &states].concat());
        picture.assert_frames(&["Combat", "Melee"]);
        picture.assert_labels(&[
            "when hp == 0",
            "on Calm",
            "on Reset",
            "on Close",
            "update pick()",
            "on Resume",
            "on Recall",
            "on Poke after 5s",
            "update think()",
            "after 1s",
            "on Again",
        ]);
        picture.assert_nesting("Idle", &[]);
        for name in ["Chase", "Dead", "H", "H*", "any state in Combat"] {
            picture.assert_nesting(name, &["Combat"]);
        }
        for name in ["Swing", "Block", "any state in Melee"] {
            picture.assert_nesting(name, &["Combat", "Melee"]);
        }
    }
}

static LAMP: Table = Table::__new(
    "Lamp",
    0,
    &[State::__new("Off", None, false, &[]), State::__new("On", None, true, &[])],
    &[],
    &[row(state(0), On, "Flip", &[state(1)])],
);

static ARM: Table = Table::__new(
    "Arm",
    0,
    &[
        State::__new("Reach", Some(0), false, &[]),
        State::__new("Hold", None, true, &[Region::__new("glow", &LAMP)]),
    ],
    &[Group::__new("Moving", None, &[state(0)])],
    &[row(group(0), On, "Grip", &[state(1)])],
);

static ROBOT: Table = Table::__new(
    "Robot",
    0,
    &[
        State::__new(
            "Work",
            None,
            false,
            &[Region::__new("arm", &ARM), Region::__new("light", &LAMP)],
        ),
        State::__new("Rest", None, false, &[]),
    ],
    &[],
    &[
        row(state(0), Done, "", &[state(1)]),
        row(state(0), Defer, "Charge", &[]),
        row(state(0), On, "Redo", &[state(0)]),
        row(state(1), On, "Wake", &[state(0)]),
    ],
);

#[test]
fn regions_nest_in_their_state_and_one_table_may_appear_twice() {
    for picture in Picture::both(&ROBOT) {
        picture.assert_boxes(&["Work defer Charge", "Rest", "Reach", "Off", "On", "Off", "On"]);
        picture.assert_frames(&["Work", "arm: Arm", "light: Lamp", "Moving", "Hold", "glow: Lamp"]);
        picture.assert_labels(&["done", "on Redo", "on Wake", "on Grip", "on Flip", "on Flip"]);
        picture.assert_nesting("Rest", &[]);
        picture.assert_nesting("Work defer Charge", &["Work"]);
        picture.assert_nesting("Reach", &["Work", "arm: Arm", "Moving"]);
    }
}
