//! `cfg` and `cfg_attr` on states, fields and rows.

use fsm_core::{Machine, StateMachine};

#[derive(Debug, PartialEq, StateMachine)]
#[cfg_attr(test, fsm(event = u8))]
#[cfg_attr(not(test), fsm(event = Missing))]
enum Build {
    #[cfg(not(test))]
    #[initial]
    #[on(0 => Nowhere)]
    Release,
    #[cfg(test)]
    #[cfg_attr(test, initial)]
    #[cfg_attr(not(test), on(_ => Release))]
    #[cfg_attr(test, on(1 => Done { kept: 1 }), on(2 => Done { kept: 2 }))]
    Testing,
    #[terminal]
    Done {
        #[cfg(not(test))]
        dropped: Missing,
        kept: u8,
    },
}

#[test]
fn only_what_is_configured_in_is_part_of_the_table() {
    assert_eq!((Build::TABLE.states().len(), Build::TABLE.rows().len()), (2, 2));
    let mut build = Machine::<Build>::start(&mut ());
    assert!(build.send(0, &mut ()).is_err());
    build.send(2, &mut ()).unwrap();
    assert_eq!(build.into_state(), Build::Done { kept: 2 });
}
