//! `TABLE` and the rules understand a whole chart.

use fsm_core::table::{NodeKind, RowKind};
use fsm_core::{Machine, StateMachine, Table};

#[derive(Clone, Debug, StateMachine)]
enum Timer {
    #[initial]
    #[after(1s => Rung)]
    Set,
    #[terminal]
    Rung,
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, queue = 1)]
#[fsm(
    assert(Cooking requires Ready, Paused requires Closed, Served forbids Closed, _ reaches Served)
)]
#[group(Closed = [Ready, Cooking], on('o' => Paused))]
#[group(Cooking = [Heating], defer('s'))]
enum Oven {
    #[initial]
    #[on('s' => Cooking)]
    Ready,
    #[done(Served)]
    Heating {
        #[region]
        timer: Machine<Timer>,
    },
    #[on('c' => deep_history(Closed))]
    #[on('r' => history(Closed))]
    Paused,
    #[terminal]
    Served,
}

const TABLE: &Table = Oven::TABLE;

#[test]
fn it_lists_the_groups_and_who_is_in_them() {
    let [closed, cooking] = [OvenGroup::Closed, OvenGroup::Cooking].map(|group| group as usize);
    let members = TABLE.groups()[closed].members().iter().map(|node| (node.kind(), node.name()));
    assert!(members.eq([(NodeKind::State, "Ready"), (NodeKind::Group, "Cooking")]));
    assert_eq!(TABLE.groups()[cooking].group(), Some(closed));

    let homes: Vec<_> = TABLE.states().iter().map(|state| state.group()).collect();
    assert_eq!(homes, [Some(closed), Some(cooking), None, None]);
}

#[test]
fn it_leads_to_the_table_of_a_region() {
    let [region] = TABLE.states()[OvenTag::Heating as usize].regions() else {
        panic!("`Heating` has one region")
    };
    assert_eq!((region.name(), region.table().name()), ("timer", "Timer"));
}

#[test]
fn it_lists_each_row_once_under_its_owner() {
    let rows: Vec<String> = TABLE.rows().iter().map(ToString::to_string).collect();
    let expected = [
        "Closed: on 'o' => Paused",
        "Cooking: defer 's'",
        "Ready: on 's' => Cooking",
        "Heating: done => Served",
        "Paused: on 'c' => deep_history(Closed)",
        "Paused: on 'r' => history(Closed)",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_step_names_the_shared_row_that_fired() {
    let mut oven = Machine::<Oven>::start(&mut ());
    let rows = ['s', 's', 'o'].map(|key| oven.send(key, &mut ()).unwrap().row().unwrap());
    let expected = [(RowKind::On, "Ready"), (RowKind::Defer, "Cooking"), (RowKind::On, "Closed")];
    assert_eq!(rows.map(|row| (row.kind(), row.owner().name())), expected);
}
