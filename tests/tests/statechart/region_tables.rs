//! `TABLE` leads to the table of each region, however the region's type is written.

use fsm_core::{Machine, StateMachine, Table};
use std::marker::PhantomData;

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Leaf {
    #[initial]
    #[on(0 => Only)]
    Only,
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Borrowing<'a> {
    #[initial]
    #[on(0 => Full(PhantomData))]
    Empty,
    #[on(0 => Empty)]
    Full(PhantomData<&'a str>),
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Counted<const N: usize> {
    #[initial]
    #[on(0 => Full([0; N]))]
    Empty,
    #[on(0 if _0.len() == N => Empty)]
    Full([u8; N]),
}

macro_rules! counted_by_n {
    () => { Counted<N> };
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Mixed<'a, C: fsm_core::Start + fsm_core::Handle<u8, ()>, const N: usize> {
    #[initial]
    #[on(1 => Fixed)]
    Bare,
    #[on(1 => Generic)]
    Fixed(#[region] Machine<Leaf>, #[region] Machine<Borrowing<'a>>, #[region] Machine<Leaf>),
    #[on(1 => Bare)]
    Generic(
        #[region] Machine<C>,
        #[region] Machine<Counted<N>>,
        #[region] Machine<counted_by_n!()>,
    ),
}

fn children(table: &Table) -> Vec<Vec<&str>> {
    let states = table.states().iter();
    states.map(|state| state.regions().iter().map(|it| it.table().name()).collect()).collect()
}

#[test]
fn children_may_depend_on_any_kind_of_parameter() {
    let fixed = vec!["Leaf", "Borrowing", "Leaf"];
    assert_eq!(
        children(Mixed::<Leaf, 1>::TABLE),
        [vec![], fixed.clone(), vec!["Leaf", "Counted", "Counted"]]
    );
    assert_eq!(
        children(Mixed::<Borrowing<'_>, 2>::TABLE),
        [vec![], fixed, vec!["Borrowing", "Counted", "Counted"]]
    );
}

#[test]
fn a_region_debugs_as_its_name_and_table() {
    let region = &Mixed::<Leaf, 1>::TABLE.states()[1].regions()[0];
    let expected = format!("Region {{ name: {:?}, table: {:?} }}", region.name(), Leaf::TABLE);
    assert_eq!(format!("{region:?}"), expected);
}

/// Declares a chain of machines, each with the next as a region in both of its states.
macro_rules! nest {
    ($last:ident) => {};
    ($outer:ident $inner:ident $($rest:ident)*) => {
        #[derive(StateMachine)]
        #[fsm(event = u8)]
        enum $outer {
            #[initial]
            #[on(1 => Right)]
            Left(#[region] Machine<$inner>),
            #[on(1 => Left)]
            Right(#[region] Machine<$inner>),
        }
        nest!($inner $($rest)*);
    };
}

nest!(Top Second Third Fourth Fifth Leaf);

#[test]
fn nested_tables_can_be_read_in_a_constant() {
    const INNERMOST: (usize, &str) = {
        let (mut table, mut depth) = (Top::TABLE, 0);
        while let [.., last] = table.states()[table.states().len() - 1].regions() {
            (table, depth) = (last.table(), depth + 1);
        }
        (depth, table.name())
    };
    assert_eq!(INNERMOST, (5, "Leaf"));
}
